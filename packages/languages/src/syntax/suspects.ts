// Slips that can be seen in a source. Any of them may stand in a right program, so each is only a suspect.
import type { SyntaxNode } from "@lezer/common";
import { lineAt } from "../warnings.js";
import { JAVASCRIPT } from "./javascript.js";
import { PYTHON } from "./python.js";
import { ancestorsOf, childrenOf, Script, type Variable } from "./script.js";

export type SuspectKind =
  "shared-rows" | "slow-dequeue" | "list-search" | "stack-pop" | "prompt" | "few-indices";

export interface Suspect {
  readonly kind: SuspectKind;
  readonly line: number;
}

const GRAMMARS = new Map([
  ["python", PYTHON],
  ["javascript", JAVASCRIPT],
]);
const LOOPS = ["WhileStatement", "ForStatement", "DoStatement"];

/** A call such as `queue.pop(0)`. */
interface MethodCall {
  readonly node: SyntaxNode;
  readonly on: Variable | undefined;
  readonly method: string;
  readonly args: readonly SyntaxNode[];
}

/** Only Python and JavaScript are parsed, so another language has none. */
export function suspectsIn(text: string, language: string): Suspect[] {
  const grammar = GRAMMARS.get(language);
  if (!grammar) return [];
  const source = new Source(new Script(grammar, text));
  const found: Record<SuspectKind, SyntaxNode[]> = {
    "shared-rows": source.sharedRows(),
    "slow-dequeue": source.slowDequeues(),
    "list-search": source.listSearches(),
    "stack-pop": source.stackPops(),
    prompt: source.prompts(),
    "few-indices": source.flatVisitedArray(),
  };
  return Object.entries(found).flatMap(([kind, nodes]) =>
    nodes.map(({ from }) => ({ kind: kind as SuspectKind, line: lineAt(text, from) })),
  );
}

class Source {
  readonly #script: Script;
  readonly #calls: readonly MethodCall[];
  /** What each variable is given, wherever that is. */
  readonly #values: readonly (readonly [Variable, SyntaxNode])[];
  /** Each assignment to an entry, such as `seen[row][col] = 1`, with its number of indices. */
  readonly #stores: readonly { on: Variable | undefined; indices: number; node: SyntaxNode }[];

  constructor(script: Script) {
    this.#script = script;
    this.#calls = this.#named("CallExpression").flatMap((node) => {
      const [callee, list] = childrenOf(node);
      if (callee?.name !== "MemberExpression" || callee.lastChild?.name !== "PropertyName" || !list)
        return [];
      return {
        node,
        on: script.variableOf(callee.firstChild!),
        method: script.textOf(callee.lastChild),
        args: itemsOf(list),
      };
    });
    this.#values = script.nodes
      .flatMap((node) => script.grammar.definitionsIn(node))
      .flatMap(({ names: [name], value }) => {
        const variable = name && script.variableOf(name);
        return variable && value ? [[variable, value] as const] : [];
      });
    this.#stores = this.#named("AssignStatement", "AssignmentExpression").flatMap((node) => {
      let [target, indices] = [node.firstChild!, 0];
      for (
        ;
        target.name === "MemberExpression" && target.lastChild?.name !== "PropertyName";
        indices++
      )
        target = target.firstChild!;
      return indices > 0 ? { on: script.variableOf(target), indices, node } : [];
    });
  }

  /** `[[0] * m] * n` or `Array(n).fill(Array(m))`, whose entries are then set. */
  sharedRows(): SyntaxNode[] {
    const isRepeat = (node: SyntaxNode): boolean =>
      node.name === "BinaryExpression" && this.#operatorOf(node) === "*";
    const isRow = (node: SyntaxNode): boolean =>
      node.name.startsWith("Array") ||
      (isRepeat(node) && childrenOf(node).some(isRow)) ||
      /^(new\s+)?Array\b/.test(this.#script.textOf(node));
    const repeated = this.#named("BinaryExpression").filter(
      (node) =>
        isRepeat(node) &&
        childrenOf(node).some(
          (side) => side.name === "ArrayExpression" && itemsOf(side).some(isRow),
        ),
    );
    const filled = this.#calls.filter(
      ({ node, method, args }) =>
        method === "fill" && args.some(isRow) && node.parent?.name !== "MemberExpression",
    );
    const isSet = (node: SyntaxNode): boolean =>
      this.#values.some(
        ([variable, { from, to }]) =>
          from <= node.from &&
          node.to <= to &&
          this.#stores.some(({ on, indices }) => on === variable && indices > 1) &&
          !this.#stores.some(({ on, indices }) => on === variable && indices === 1),
      );
    return [...repeated, ...filled.map(({ node }) => node)].filter(isSet);
  }

  /** `shift()` or `pop(0)`, in a loop, on a list that grows. */
  slowDequeues(): SyntaxNode[] {
    return this.#onGrowingList(
      ({ method, args }) =>
        method === "shift" ||
        (method === "pop" && args.map((each) => this.#script.textOf(each)).join() === "0"),
    );
  }

  /** `pop()`, in a loop, on a list that grows and that nothing takes from the front. */
  stackPops(): SyntaxNode[] {
    return this.#onGrowingList(
      ({ on, method, args }) =>
        method === "pop" &&
        args.length === 0 &&
        !this.#isCalled(on, "popleft", "shift", "appendleft", "unshift"),
    );
  }

  /** `in` or `includes`, in a loop, on a list that grows. */
  listSearches(): SyntaxNode[] {
    const tests = this.#named("BinaryExpression").filter(
      (node) =>
        node.getChild("in") &&
        isInLoop(node) &&
        this.#isCalled(this.#script.variableOf(node.lastChild!), "append"),
    );
    return [
      ...tests,
      ...this.#onGrowingList(({ method }) => ["includes", "indexOf", "some"].includes(method)),
    ];
  }

  /** `input("Size?")`. */
  prompts(): SyntaxNode[] {
    return this.#named("CallExpression").filter(({ firstChild, lastChild }) => {
      const isInput =
        this.#script.textOf(firstChild!) === "input" && this.#script.isOutside(firstChild!);
      return isInput && itemsOf(lastChild!).some((each) => each.to - each.from > 2);
    });
  }

  /** The one array that the search sets by row and column, where it sets none with a third index. */
  flatVisitedArray(): SyntaxNode[] {
    const inSearch = this.#stores.filter(({ node }) =>
      ancestorsOf(node).some(({ name }) => name === "WhileStatement"),
    );
    const arrays = new Set(inSearch.filter(({ indices }) => indices === 2).map(({ on }) => on));
    if (arrays.size !== 1 || this.#stores.some(({ indices }) => indices > 2)) return [];
    const made = this.#values.filter(([variable]) => arrays.has(variable));
    return made.length === 1 ? [made[0]![1]] : [];
  }

  #onGrowingList(holds: (call: MethodCall) => boolean): SyntaxNode[] {
    const grows = ({ on }: MethodCall): boolean =>
      this.#calls.some(
        (call) =>
          on && call.on === on && ["append", "push"].includes(call.method) && isInLoop(call.node),
      );
    return this.#calls
      .filter((call) => holds(call) && isInLoop(call.node) && grows(call))
      .map(({ node }) => node);
  }

  #isCalled(variable: Variable | undefined, ...methods: string[]): boolean {
    return this.#calls.some(
      ({ on, method }) => variable && on === variable && methods.includes(method),
    );
  }

  #operatorOf(node: SyntaxNode): string {
    return this.#script.textOf(childrenOf(node)[1] ?? node);
  }

  #named(...names: string[]): SyntaxNode[] {
    return this.#script.nodes.filter(({ name }) => names.includes(name));
  }
}

/** The items between a list's brackets. */
function itemsOf(list: SyntaxNode): SyntaxNode[] {
  return childrenOf(list).filter(({ name }) => /^\w/.test(name));
}

function isInLoop(node: SyntaxNode): boolean {
  return ancestorsOf(node).some(({ name }) => LOOPS.includes(name));
}
