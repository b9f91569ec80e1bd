// The lexer compiles itself as it loads, so this is kept out of index.ts, which every command loads.
import { initSync, parse } from "es-module-lexer";
import { Failure } from "./failure.js";
import type { Origin } from "./problem.js";

/** How the lexer flags `import.meta`, which loads nothing. */
const IMPORT_META = -2;

/**
 * Refuses a problem file that cannot be copied into a `holder`, such as "a page", where there is
 * nothing to import. `advice` ends the message.
 */
export function checkStandsAlone({ path, code }: Origin, holder: string, advice: string): void {
  initSync();
  const [imports, exports] = parse(code);
  const [first] = imports.filter(({ d }) => d !== IMPORT_META);
  if (first) {
    const line = code.slice(0, first.ss).split("\n").length;
    const cause = `${holder} holds only the problem file, so that file cannot import anything`;
    throw new Failure("bad-problem", `${path}:${line}: ${cause}. Copy the code in. ${advice}`);
  }
  if (!exports.some(({ n }) => n === "default")) {
    const cause = `${holder} needs "export default" in place of "module.exports"`;
    throw new Failure("bad-problem", `${path}: ${cause}. ${advice}`);
  }
}
