import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import { ancestorsOf, betweenCommas, childrenOf, type Grammar } from "./script.js";

const FUNCTIONS = ["FunctionDefinition", "LambdaExpression"];
const NAMED = ["FunctionDefinition", "ClassDefinition"];
const GROUPS = ["TupleExpression", "ArrayExpression", "ParenthesizedExpression"];

export const PYTHON: Grammar = {
  parser,
  functions: FUNCTIONS,
  roleOf(node) {
    if (node.name !== "VariableName") return undefined;
    const { parent, nextSibling } = node;
    if (parent!.name === "ImportStatement") {
      const isImported = importsIn(parent!).some((item) => nameIn(item).from === node.from);
      return isImported ? "declares" : undefined;
    }
    const isKeyword = parent!.name === "ArgList" && nextSibling?.name === "AssignOp";
    if (isKeyword || parent!.name === "ScopeStatement") return undefined;
    return isTarget(node) ? "declares" : "uses";
  },
  scopeOf(name, script) {
    // The name of a function is outside it.
    const around = ancestorsOf(name).slice(NAMED.includes(name.parent!.name) ? 1 : 0);
    const scope = around.find(isScope)!;
    const statements = scope.getChild("Body")?.getChildren("ScopeStatement") ?? [];
    const isGlobal = statements
      .flatMap((statement) => (statement.getChild("global") ? childrenOf(statement) : []))
      .some((each) => script.textOf(each) === script.textOf(name));
    return isGlobal ? script.top : scope;
  },
  definitionsIn(node) {
    if (NAMED.includes(node.name)) {
      return [{ parts: [node], names: node.getChildren("VariableName"), value: node }];
    }
    if (node.name === "ImportStatement") {
      return importsIn(node).map((parts) => ({ parts, names: [nameIn(parts)] }));
    }
    const [name, sign, value, more] = childrenOf(node).filter((each) => each.name !== "TypeDef");
    const isPlain = name?.name === "VariableName" && sign?.name === "AssignOp" && !more;
    return node.name === "AssignStatement" && isPlain
      ? [{ parts: [node], names: [name], value }]
      : [];
  },
  // A string that stands alone is how a block is commented out.
  isComment: ({ name, parent, prevSibling, nextSibling }) =>
    name === "Comment" ||
    (name === "String" && parent!.name === "ExpressionStatement" && !prevSibling && !nextSibling),
};

function isScope({ name }: SyntaxNode): boolean {
  return ["Script", ...FUNCTIONS, ...NAMED].includes(name) || name.includes("Comprehension");
}

/** `from sys import stdin as s, argv` has the items `stdin as s` and `argv`. */
function importsIn(statement: SyntaxNode): SyntaxNode[][] {
  const after = statement.getChild("import")?.to ?? statement.to;
  const parts = childrenOf(statement).filter(({ from, name }) => from >= after && name !== "(");
  return betweenCommas(parts.filter(({ name }) => name !== ")"));
}

function nameIn(item: readonly SyntaxNode[]): SyntaxNode {
  return item.at(-2)?.name === "as" ? item.at(-1)! : item[0]!;
}

/** Whether a name, or a group of them, is given a value where it stands. */
function isTarget(node: SyntaxNode): boolean {
  const parent = node.parent!;
  const before = node.prevSibling?.name;
  if (NAMED.includes(parent.name) || before === "as") return true;
  if (parent.name === "ParamList") return before !== "AssignOp";
  if (GROUPS.includes(parent.name)) return isTarget(parent);
  if (parent.name === "AssignStatement" || parent.name === "NamedExpression") {
    return parent.getChildren("AssignOp").some(({ from }) => from > node.from);
  }
  let keyword = node.prevSibling;
  while (keyword && keyword.name !== "for" && keyword.name !== "in") keyword = keyword.prevSibling;
  return keyword?.name === "for";
}
