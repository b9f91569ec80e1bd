import type { SyntaxNode } from "@lezer/common";
import { PYTHON } from "../syntax/python.js";
import { ancestorsOf, childrenOf, descendantsOf, Script } from "../syntax/script.js";
import harness from "./assets/call.py?raw";
import type { Caller } from "./caller.js";
import { endOf, firstNeeded, type Statement, solutionIn, withoutOwnCalls } from "./script.js";

const READERS = ["input", "open", "fileinput", "io.open", "io.FileIO", "os.read", "os.fdopen"];

/** Their statements are looked at one by one. A loop is not: it may need a call to end. */
const BRANCHING = ["IfStatement", "TryStatement", "WithStatement"];

export const pythonCaller: Caller = {
  outline(text) {
    const script = new Script(PYTHON, text);
    const isMethod = ({ parent }: SyntaxNode): boolean =>
      parent?.name === "FunctionDefinition" &&
      ancestorsOf(parent).some(({ name }) => name === "ClassDefinition");
    const reads = script.nodes.filter((node) => readsInput(script, node));
    return {
      readsAt: firstNeeded(script, reads),
      solution: solutionIn(script, isMethod),
      prints: script.nodes.some(
        (node) => !node.firstChild && ["print", "write", "stdout"].includes(script.textOf(node)),
      ),
    };
  },
  signature: ({ parameter }) => `def solution(${parameter}):`,
  withoutOwnCalls(text) {
    const script = new Script(PYTHON, text);
    // Where the grammar is behind the language, a function's lines can come out at the top level.
    const atMargin = childrenOf(script.top).filter(({ from }) => (text[from - 1] ?? "\n") === "\n");
    return withoutOwnCalls(
      script,
      atMargin.flatMap((node) => statementsIn(script, node)),
    );
  },
  harness,
};

function readsInput(script: Script, node: SyntaxNode): boolean {
  if (node.name !== "VariableName" && node.name !== "PropertyName") return false;
  const [word, parent] = [script.textOf(node), node.parent!];
  const isProperty = node.name === "PropertyName";
  const isLibrary =
    script.isOutside(node) || parent.name === "ImportStatement" || callsInput(script, node);
  const name = isProperty ? script.textOf(parent) : isLibrary && word;
  const isStdin = (isProperty || isLibrary) && ["stdin", "__stdin__"].includes(word);
  if (!isStdin && !READERS.includes(name || "")) return false;
  // `sys.stdin = open("in.txt")` reads nothing yet, and `open("log.txt", "w")` never does.
  const target = ancestorsOf(node).find((each) => each.name === "AssignStatement")?.firstChild;
  if (target && script.textOf(target) === "sys.stdin") return false;
  const mode = word === "open" && node.nextSibling?.getChildren("String", ",")[0];
  return !(mode && /^["'][wax]/.test(script.textOf(mode)));
}

/** A global `input` that no `def` gave may still be Python's own, as in `input = input().split()`. */
function callsInput(script: Script, node: SyntaxNode): boolean {
  const isInput = (name: SyntaxNode | null): boolean => !!name && script.textOf(name) === "input";
  if (!isInput(node) || node.nextSibling?.name !== "ArgList") return false;
  const functions = script.top.getChildren("FunctionDefinition");
  const isGlobal = !script.variableOf(node)?.scope?.parent;
  return isGlobal && !functions.some((each) => isInput(each.getChild("VariableName")));
}

function statementsIn(script: Script, node: SyntaxNode): Statement[] {
  const inside = (each: SyntaxNode): Statement[] => statementsIn(script, each);
  if (node.name === "StatementGroup" || node.name === "Body") {
    return childrenOf(node).flatMap(inside);
  }
  if (!node.name.endsWith("Statement") || node.name === "DecoratedStatement") return [];
  const bodies = node.getChildren("Body");
  const heads = childrenOf(node).filter(({ name }) => name !== "Body");
  const words = heads.flatMap(descendantsOf).map((each) => script.textOf(each));
  const isForHome =
    node.name === "IfStatement" && words.includes("__name__") && words.includes("==");
  // Brackets hold the lines together, for a statement that follows a semicolon on the last one.
  const lines = script.text.slice(node.from, endOf(script, [node])).split("\n");
  const whole = { filler: `(${"\n".repeat(lines.length - 1)})`, isForHome };
  if (!BRANCHING.includes(node.name) || isForHome) return [{ ...whole, parts: [node] }];
  return [{ ...whole, parts: [node], heads }, ...bodies.flatMap(inside)];
}
