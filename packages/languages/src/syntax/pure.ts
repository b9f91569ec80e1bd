import type { SyntaxNode } from "@lezer/common";
import { JAVASCRIPT } from "./javascript.js";
import { Script } from "./script.js";

/** The globals that are the same in every run. `console` only takes things in. */
const STEADY = new Set(
  `undefined NaN Infinity arguments console Math JSON Object Array String Number Boolean BigInt Symbol
  RegExp Map Set WeakMap WeakSet Error RangeError TypeError parseInt parseFloat isNaN isFinite
  structuredClone ArrayBuffer DataView Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray
  Uint16Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array`.split(/\s+/),
);

/** The properties that lead to the locale, to the file's path, or by `Function` to every global. */
const UNSTEADY = /^(toLocale\w+|localeCompare|stack|constructor)$/;

/**
 * Whether a module does the same in every run: it can reach no other file, and neither the
 * environment, the clock nor `Math.random`. Where that is in doubt, it is not pure.
 */
export function isPure(code: string): boolean {
  const script = new Script(JAVASCRIPT, code);
  const reachesOut = (node: SyntaxNode): boolean => {
    const { name, type, parent } = node;
    if (type.isError || name === "import" || name === "from") return true;
    const text = script.textOf(node);
    if (name === "PropertyName") return UNSTEADY.test(text);
    if (!script.isOutside(node)) return false;
    if (text !== "Math") return !STEADY.has(text);
    // `Math.abs`, or `const { abs } = Math`.
    const taken = parent!.getChild("PropertyName") ?? node.prevSibling?.prevSibling;
    const isPlain = taken?.name === "PropertyName" || taken?.name === "ObjectPattern";
    return !isPlain || script.textOf(taken).includes("random");
  };
  return !script.nodes.some(reachesOut);
}
