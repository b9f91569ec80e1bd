import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/javascript";
import {
  ancestorsOf,
  betweenCommas,
  childrenOf,
  type Definition,
  descendantsOf,
  type Grammar,
  Script,
} from "./script.js";

const FUNCTIONS = [
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunction",
  "MethodDeclaration",
];
const NAMED = ["FunctionDeclaration", "ClassDeclaration"];
const BLOCKS = ["Block", "ForStatement", "CatchClause", "SwitchBody"];

export const JAVASCRIPT: Grammar = {
  parser,
  functions: FUNCTIONS,
  roleOf({ name, parent, nextSibling }) {
    if (name === "VariableDefinition") return "declares";
    // `{ a }` is short for `{ a: a }`.
    if (name === "PropertyDefinition" && parent!.name === "Property" && !nextSibling) return "uses";
    if (name !== "VariableName" || parent!.name === "ImportGroup") return undefined;
    const isSet = parent!.name === "AssignmentExpression" && nextSibling?.name === "Equals";
    return isSet ? "sets" : "uses";
  },
  scopeOf(name) {
    // The name of a function is outside it.
    const around = ancestorsOf(name).slice(NAMED.includes(name.parent!.name) ? 1 : 0);
    const isVar = name.name === "VariableDefinition" && name.parent!.getChild("var");
    const scopes = ["Script", ...FUNCTIONS, ...(isVar ? [] : BLOCKS)];
    return around.find((each) => scopes.includes(each.name))!;
  },
  definitionsIn(node) {
    const children = childrenOf(node);
    if (NAMED.includes(node.name)) {
      return [{ parts: [node], names: node.getChildren("VariableDefinition"), value: node }];
    }
    if (node.name === "ImportGroup") return betweenCommas(children.slice(1, -1)).map(definitionOf);
    if (node.name === "VariableDeclaration") return declaratorsIn(node).map(definitionOf);
    const [name, sign, value] = children;
    const isPlain = name?.name === "VariableName" && sign?.name === "Equals";
    return node.name === "AssignmentExpression" && isPlain
      ? [{ parts: [node], names: [name], value }]
      : [];
  },
  isComment: ({ name }) => name === "LineComment" || name === "BlockComment",
};

/** `const a = 1, b = 2` has the declarators `a = 1` and `b = 2`. */
export function declaratorsIn(declaration: SyntaxNode): SyntaxNode[][] {
  return betweenCommas(childrenOf(declaration).slice(1));
}

function definitionOf(parts: readonly SyntaxNode[]): Definition {
  const value = parts.at(-2)?.name === "Equals" ? parts.at(-1) : undefined;
  const targets = (value ? parts.slice(0, -2) : parts).flatMap(descendantsOf);
  return { parts, names: targets.filter(({ name }) => name === "VariableDefinition"), value };
}

/** Whether a file has `import` or `export`, and so must be loaded as a module. */
export function hasModuleSyntax(text: string): boolean {
  const { top } = new Script(JAVASCRIPT, text);
  return !!(top.getChild("ImportDeclaration") ?? top.getChild("ExportDeclaration"));
}
