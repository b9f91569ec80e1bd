// What Python and JavaScript share: a parsed file, and which names in it are one variable.
import type { Parser, SyntaxNode } from "@lezer/common";
import { blanking, type Edit } from "../code.js";

/** The nodes that give names a meaning: a function, a class, an import or a plain assignment. */
export interface Definition {
  readonly parts: readonly SyntaxNode[];
  readonly names: readonly SyntaxNode[];
  /** The function or class itself, or what is assigned. An import has none. */
  readonly value?: SyntaxNode | undefined;
}

/** What differs between the languages. */
export interface Grammar {
  readonly parser: Parser;
  /** The kinds of node that are a function. */
  readonly functions: readonly string[];
  /** Whether a node is a variable's name, and if so whether it gives the variable a value. */
  roleOf(node: SyntaxNode, script: Script): "sets" | "declares" | "uses" | undefined;
  /** The scope in which a name is declared, or from which it is looked up. */
  scopeOf(name: SyntaxNode, script: Script): SyntaxNode;
  /** The definitions that this node makes itself. */
  definitionsIn(node: SyntaxNode): Definition[];
  isComment(node: SyntaxNode): boolean;
}

/** A name in one scope. One that the file never declares, such as `print`, has no scope. */
export interface Variable {
  readonly name: string;
  readonly scope: SyntaxNode | undefined;
  readonly uses: SyntaxNode[];
}

export class Script {
  readonly grammar: Grammar;
  readonly text: string;
  readonly top: SyntaxNode;
  /** Every node, in the order of the text. */
  readonly nodes: readonly SyntaxNode[];
  #variables: Map<number, Variable> | undefined;

  constructor(grammar: Grammar, text: string) {
    this.grammar = grammar;
    this.text = text;
    this.top = grammar.parser.parse(text).topNode;
    this.nodes = descendantsOf(this.top);
  }

  textOf({ from, to }: SyntaxNode): string {
    return this.text.slice(from, to);
  }

  /** Edits that blank the comments. */
  comments(): Edit[] {
    const comments = this.nodes.filter((node) => this.grammar.isComment(node));
    return comments.map(({ from, to }) => blanking(this.text, from, to));
  }

  /** The variable that a node names, if it names one. */
  variableOf(node: SyntaxNode): Variable | undefined {
    if (!this.grammar.roleOf(node, this)) return undefined;
    this.#variables ??= this.#resolve();
    return this.#variables.get(node.from);
  }

  /** Whether a node names something that the file does not declare, such as `print`. */
  isOutside(node: SyntaxNode): boolean {
    const variable = this.variableOf(node);
    return variable !== undefined && variable.scope === undefined;
  }

  /** The variable of each name, by the name's position. */
  #resolve(): Map<number, Variable> {
    const { grammar } = this;
    const names = this.nodes.filter((node) => grammar.roleOf(node, this));
    const known = new Map<string, Variable>();
    const keyOf = (name: string, scope?: SyntaxNode): string =>
      `${name} ${scope?.name} ${scope?.from}`;
    const add = (name: string, scope?: SyntaxNode): Variable => {
      const key = keyOf(name, scope);
      if (!known.has(key)) known.set(key, { name, scope, uses: [] });
      return known.get(key)!;
    };
    for (const node of names) {
      if (grammar.roleOf(node, this) !== "declares") continue;
      add(this.textOf(node), grammar.scopeOf(node, this));
    }
    const variables = new Map<number, Variable>();
    for (const node of names) {
      const [name, start] = [this.textOf(node), grammar.scopeOf(node, this)];
      const scope = [start, ...ancestorsOf(start)].find((each) => known.has(keyOf(name, each)));
      const variable = add(name, scope);
      if (grammar.roleOf(node, this) === "uses") variable.uses.push(node);
      variables.set(node.from, variable);
    }
    return variables;
  }
}

/** From the inside out. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let at = node.parent; at; at = at.parent) ancestors.push(at);
  return ancestors;
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let at = node.firstChild; at; at = at.nextSibling) children.push(at);
  return children;
}

/** The node and all that is in it, in the order of the text. */
export function descendantsOf(node: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  node.cursor().iterate((each) => void nodes.push(each.node));
  return nodes;
}

/** The items of a list that has no node for each, such as `a = 1, b = 2`. */
export function betweenCommas(nodes: readonly SyntaxNode[]): SyntaxNode[][] {
  const items: SyntaxNode[][] = [[]];
  for (const node of nodes) {
    if (node.name === ",") items.push([]);
    else if (!node.type.isSkipped && node.name !== ";") items.at(-1)!.push(node);
  }
  return items.filter((item) => item.length > 0);
}

export function holds(outer: SyntaxNode, inner: SyntaxNode): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}
