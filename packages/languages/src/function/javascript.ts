import type { SyntaxNode } from "@lezer/common";
import { declaratorsIn, JAVASCRIPT } from "../syntax/javascript.js";
import { betweenCommas, childrenOf, Script } from "../syntax/script.js";
import harness from "./assets/call.cjs?raw";
import type { Caller } from "./caller.js";
import { firstNeeded, type Statement, solutionIn, withoutOwnCalls } from "./script.js";

const READERS = ["stdin", "readFile", "readFileSync", "readSync", "createReadStream"];
const WRITERS = ["console", "stdout", "writeSync", "writeFile", "writeFileSync"];

/** Their statements are looked at one by one. A loop is not: it may need a call to end. */
const BRANCHING = ["IfStatement", "TryStatement", "CatchClause", "FinallyClause", "Block"];

/** The line below the source, which hands its function to the harness. */
export const JAVASCRIPT_CALL = ";gridwalkCall(solution);\n";

export const javascriptCaller: Caller = {
  outline(text) {
    const script = new Script(JAVASCRIPT, text);
    const isLibrary = (node: SyntaxNode): boolean =>
      node.name === "PropertyName" ||
      ["PatternProperty", "ImportGroup"].includes(node.parent?.name ?? "") ||
      script.isOutside(node);
    const named = (words: readonly string[]): SyntaxNode[] =>
      script.nodes.filter((node) => isLibrary(node) && words.includes(script.textOf(node)));
    return {
      readsAt: firstNeeded(script, named(READERS)),
      solution: solutionIn(script, ({ parent }) => parent?.name === "MethodDeclaration"),
      prints: named(WRITERS).length > 0,
    };
  },
  signature: ({ parameter }) => `function solution(${parameter})`,
  withoutOwnCalls(text) {
    const script = new Script(JAVASCRIPT, text);
    return withoutOwnCalls(script, childrenOf(script.top).flatMap(statementsIn));
  },
  harness,
};

function statementsIn(node: SyntaxNode): Statement[] {
  const children = childrenOf(node);
  if (node.name === "ExportDeclaration") return children.flatMap(statementsIn);
  if (node.name === "VariableDeclaration") {
    return declaratorsIn(node).map((parts) => ({ parts, filler: "{}=0" }));
  }
  const sequence = node.name === "ExpressionStatement" && node.getChild("SequenceExpression");
  if (sequence) return betweenCommas(childrenOf(sequence)).map((parts) => ({ parts, filler: "0" }));
  if (!BRANCHING.includes(node.name)) {
    return node.name.endsWith("Statement") ? [{ parts: [node], filler: ";" }] : [];
  }
  const heads = node.getChildren("ParenthesizedExpression");
  return [{ parts: [node], heads, filler: ";" }, ...children.flatMap(statementsIn)];
}
