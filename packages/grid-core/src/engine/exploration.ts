import type { Size } from "../grid.js";
import { Frontier } from "./frontier.js";
import { checkedAmount, checkedCount, withMargin } from "./numbers.js";
import type { Goal, Path, Rules, State, Step } from "./rules.js";
import { NONE, Space } from "./space.js";
import { Tree } from "./tree.js";

/** What `run` gives when it has used up its expansions. */
export const PAUSED = -2;

/** The last tree that was given back is kept for the next search, unless it holds more than this. */
const MAX_SPARE_BYTES = 2 ** 24;
let spareTree: Tree | undefined;

export function borrowTree(): Tree {
  const tree = spareTree ?? new Tree();
  spareTree = undefined;
  return tree;
}

/** One run of Dijkstra's algorithm or A*, which can stop and go on. Every search is built on it. */
export class Exploration<Field extends string> {
  readonly space: Space<Field>;
  readonly tree: Tree;
  /** The node with the least estimate, and the cheapest of those; or NONE if there is no node. */
  closest = NONE;
  #leastEstimate = Infinity;
  readonly #rules: Rules<Field>;
  readonly #end: Goal<Field> | undefined;
  readonly #frontier = new Frontier();
  #maxCost = Infinity;
  #maxPriority = Infinity;
  readonly #maxStates: number = 0;
  #states = 0;
  /** The node being expanded. */
  #from = NONE;
  readonly #actions: (string | undefined)[] = [undefined];
  #actionNumbers: Map<string, number> | undefined;

  constructor(grid: Size, rules: Rules<Field>, end: Goal<Field> | undefined, tree: Tree) {
    this.space = new Space(grid, rules.state);
    this.tree = tree;
    this.#rules = rules;
    this.#end = end;
    this.limitCost(checkedAmount("maxCost", rules.maxCost ?? Infinity));
    const maxStates = rules.maxStates ?? (this.space.size > 2 ** 27 ? 2 ** 24 : Infinity);
    this.#maxStates = maxStates === Infinity ? maxStates : checkedCount("maxStates", maxStates);
    tree.reset(this.space.size);
    for (const start of rules.starts) {
      if (this.space.keyOf(start) === NONE) {
        throw new RangeError(`the start at row ${start.row}, col ${start.col} is off the grid`);
      }
      this.#go(start, 0);
    }
  }

  /** From now on, drops the moves that cannot lead to a route of at most this cost. */
  limitCost(maxCost: number): void {
    this.#maxCost = Math.min(maxCost, Number.MAX_VALUE);
    this.#maxPriority = Math.min(withMargin(maxCost), Number.MAX_VALUE);
  }

  /** Expands nodes until it meets a goal, and gives that node; or NONE at the end, or PAUSED. */
  run(maxExpansions: number): number {
    const { tree, space } = this;
    for (let expansions = 1; expansions <= maxExpansions; ) {
      const node = this.#frontier.pop();
      if (node === NONE) return NONE;
      if (tree.expanded[node] === 1) continue;
      tree.expanded[node] = 1;
      const state = space.stateOf(tree.keys[node]!);
      if (this.#end?.goal(state)) return node;
      this.#from = node;
      this.#rules.moves(state, this.#go);
      expansions++;
    }
    return PAUSED;
  }

  /** Tries the moves from a goal, where `run` stopped short. */
  expand(node: number): void {
    this.#from = node;
    this.#rules.moves(this.stateAt(node), this.#go);
  }

  stateAt(node: number): State<Field> {
    return this.space.stateOf(this.tree.keys[node]!);
  }

  stateWithCostAt(node: number): State<Field> & { cost: number; action?: unknown } {
    const state = this.stateAt(node) as State<Field> & { cost: number };
    state.cost = this.tree.costs[node]!;
    return state;
  }

  pathTo(end: number): Path<Field> | null {
    if (end === NONE) return null;
    const { actions, costs, parents } = this.tree;
    const steps: Step<Field>[] = [];
    for (let node = end; node !== NONE; node = parents[node]!) {
      const step = this.stateWithCostAt(node);
      if (actions[node] !== 0) step.action ??= this.#actions[actions[node]!];
      steps.push(step as Step<Field>);
    }
    return { cost: costs[end]!, steps: steps.reverse() };
  }

  /** Gives the tree to the next search. A `go` that the rules have kept does nothing after this. */
  close(): void {
    this.#maxCost = -1;
    if (this.tree.bytes <= MAX_SPARE_BYTES) spareTree = this.tree;
  }

  readonly #go = (to: State<Field>, price = 1, action?: string): void => {
    const key = this.space.keyOf(to);
    if (key === NONE) return;
    const { tree } = this;
    const from = this.#from;
    const cost = checkedAmount("a move's cost", price) + (from === NONE ? 0 : tree.costs[from]!);
    if (!(cost <= this.#maxCost)) return;
    const slot = tree.slotOf(key);
    const known = tree.nodeIn(slot);
    if (known !== NONE && tree.costs[known]! <= cost) return;
    const estimate = this.#end?.estimate ? checkedAmount("an estimate", this.#end.estimate(to)) : 0;
    this.#reach(slot, key, cost, estimate, action);
  };

  #reach(slot: number, key: number, cost: number, estimate: number, action?: string): void {
    const { tree } = this;
    let node = tree.nodeIn(slot);
    if (node === NONE && ++this.#states > this.#maxStates) this.#refuseMoreStates();
    // A cheaper way reopens an expanded state, so an estimate need not be consistent. It gets a new
    // node, so that the costs along the routes through the old one still add up.
    if (node === NONE || tree.expanded[node] === 1) node = tree.add(slot, key);
    tree.link(node, this.#from, cost, action === undefined ? 0 : this.#numberOf(action));
    if (cost + estimate <= this.#maxPriority) this.#frontier.push(node, cost + estimate);
    const least = this.#leastEstimate;
    if (estimate > least) return;
    if (estimate < least || this.closest === NONE || cost < tree.costs[this.closest]!) {
      this.#leastEstimate = estimate;
      this.closest = node;
    }
  }

  #numberOf(action: string): number {
    this.#actionNumbers ??= new Map();
    let number = this.#actionNumbers.get(action);
    if (number === undefined) {
      number = this.#actions.push(action) - 1;
      this.#actionNumbers.set(action, number);
    }
    return number;
  }

  #refuseMoreStates(): never {
    throw new RangeError(
      `the search reached more than ${this.#maxStates} states (of ${this.space}). Raise maxStates, or narrow the search with maxCost, an estimate or fewer values in a field`,
    );
  }
}
