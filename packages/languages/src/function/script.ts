// Python and JavaScript files run from the top as they load, so both are read in the same way.
import type { SyntaxNode } from "@lezer/common";
import { type Edit, withEdits } from "../code.js";
import {
  ancestorsOf,
  type Definition,
  descendantsOf,
  holds,
  type Script,
  type Variable,
} from "../syntax/script.js";

/** Code that runs as the file loads, and can be taken out alone. */
export interface Statement {
  readonly parts: readonly SyntaxNode[];
  /** For a statement that holds others: its conditions. It goes whole only because of these. */
  readonly heads?: readonly SyntaxNode[];
  /** What takes its place: code that does nothing. */
  readonly filler: string;
  /** Set for what is meant only for runs at home, such as `if __name__ == "__main__":`. */
  readonly isForHome?: boolean;
}

/** A value of one of these kinds may be a function, as in `solution = bfs`. */
const ALIASES = ["VariableName", "MemberExpression"];

/** What the file's `solution` is. `isMethod` says whether a name is that of a method. */
export function solutionIn(
  script: Script,
  isMethod: (node: SyntaxNode) => boolean,
): "function" | "method" | undefined {
  const hasMethod = script.nodes.some(
    (node) => isMethod(node) && script.textOf(node) === "solution",
  );
  const takesGrid = ({ names, value }: Definition): boolean => {
    if (!value || !names.some((name) => isSolution(script.variableOf(name)))) return false;
    // Beside such a method, a call makes its object: `solution = Solution()`.
    if (value.name === "CallExpression") return !hasMethod;
    const parameters = value.getChild("ParamList");
    if (!parameters) return ALIASES.includes(value.name);
    return descendantsOf(parameters).some((node) => script.variableOf(node));
  };
  if (definitionsOf(script).some(takesGrid)) return "function";
  return hasMethod ? "method" : undefined;
}

/**
 * The position of the first of these nodes that a run may need. One in a function or a variable that
 * nothing uses, such as `input = sys.stdin.readline`, is not needed.
 */
export function firstNeeded(script: Script, nodes: readonly SyntaxNode[]): number | undefined {
  const seen = new Set<Variable>();
  const isUsed = (name: SyntaxNode): boolean => {
    const variable = script.variableOf(name);
    if (!variable || seen.has(variable)) return false;
    seen.add(variable);
    const result = isSolution(variable) || variable.uses.some(isNeeded);
    if (result) seen.clear();
    return result;
  };
  const isNeeded = (node: SyntaxNode): boolean => {
    const around = ancestorsOf(node)
      .flatMap((each) => script.grammar.definitionsIn(each))
      .filter(({ parts }) => parts.some((part) => holds(part, node)));
    return around.every((each) => mayRunCode(each) || each.names.some(isUsed));
  };
  const callables = new Set(
    definitionsOf(script).flatMap((each) =>
      isCallable(script, each) ? variablesOf(script, each) : [],
    ),
  );
  // `answer = main()` does its work even if nothing uses `answer`, and a method has no uses to find.
  const mayRunCode = (definition: Definition): boolean => {
    const { value, names } = definition;
    if (names.some((name) => script.variableOf(name)?.scope?.name.startsWith("Class"))) return true;
    if (!value || isCallable(script, definition)) return false;
    return descendantsOf(value).some(
      (node) =>
        script.grammar.functions.includes(node.name) || callables.has(script.variableOf(node)!),
    );
  };
  return nodes.find(isNeeded)?.from;
}

/**
 * Takes out the statements that try `solution` on a sample, and those that use their results. Such a
 * call could leave the globals changed, or crash on a case that is not the one being judged.
 */
export function withoutOwnCalls(script: Script, statements: readonly Statement[]): string {
  const definitions = definitionsOf(script);
  const callers = callersIn(script, definitions);
  const results = new Set<Variable>();
  const edits: Edit[] = [];
  for (const { parts, heads = parts, filler, isForHome } of statements) {
    if (parts[0]!.from < (edits.at(-1)?.to ?? 0)) continue;
    const own = definitions.find((each) => each.parts[0]!.from === parts[0]!.from);
    if (own && (isCallable(script, own) || variablesOf(script, own).some(isSolution))) continue;
    const namesIn = (nodes: readonly SyntaxNode[]): SyntaxNode[] =>
      nodes.flatMap(descendantsOf).filter((node) => script.variableOf(node));
    const isUse = (node: SyntaxNode): boolean => script.grammar.roleOf(node, script) === "uses";
    const set = namesIn(parts)
      .filter((node) => !isUse(node))
      .map((node) => script.variableOf(node)!);
    const triesSolution = (node: SyntaxNode): boolean => {
      const variable = script.variableOf(node)!;
      if (results.has(variable)) return true;
      // `helper = cache(helper)` only wraps it.
      if (!callers.has(variable) || set.includes(variable)) return false;
      return ancestorsOf(node).some(({ name }) => /^(Call|New)Expression$/.test(name));
    };
    const goes =
      !set.some(isSolution) && (isForHome || namesIn(heads).filter(isUse).some(triesSolution));
    if (!goes && heads !== parts) continue;
    for (const variable of set) results[goes ? "add" : "delete"](variable);
    if (goes) edits.push({ from: parts[0]!.from, to: endOf(script, parts), text: filler });
  }
  return withEdits(script.text, edits);
}

/** Where code ends. A Python block takes in the line break after it. */
export function endOf({ text }: Script, parts: readonly SyntaxNode[]): number {
  return text.slice(0, parts.at(-1)!.to).trimEnd().length;
}

/** `solution`, and the functions and classes that lead to it. */
function callersIn(script: Script, definitions: readonly Definition[]): Set<Variable> {
  const named = definitions.flatMap((each) => variablesOf(script, each));
  const callables = definitions.filter((each) => isCallable(script, each));
  const callers = new Set(named.filter(isSolution));
  // A set's loop reaches what is added during it.
  for (const { uses } of callers) {
    for (const each of callables) {
      if (!uses.some((use) => holds(each.value!, use))) continue;
      for (const variable of variablesOf(script, each)) callers.add(variable);
    }
  }
  return callers;
}

function definitionsOf({ nodes, grammar }: Script): Definition[] {
  return nodes.flatMap((node) => grammar.definitionsIn(node));
}

function variablesOf(script: Script, { names }: Definition): Variable[] {
  return names.flatMap((name) => script.variableOf(name) ?? []);
}

function isCallable({ grammar }: Script, { value }: Definition): boolean {
  return !!value && (grammar.functions.includes(value.name) || value.name.startsWith("Class"));
}

function isSolution(variable: Variable | undefined): boolean {
  return variable?.name === "solution" && !variable.scope?.parent;
}
