import type { Size } from "../grid.js";
import type { Frontier } from "./frontier.js";
import { Node } from "./lookup.js";
import { checkedAmount, checkedCount, refuse, TooManyStates, withMargin } from "./numbers.js";
import type { Goal, Path, Rules, State, Step } from "./rules.js";
import { Key, Space } from "./space.js";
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
  /** The node with the least estimate, and the cheapest of those. */
  #closest = 0;
  #leastEstimate = Infinity;
  readonly #rules: Rules<Field>;
  readonly #end: Goal<Field> | undefined;
  /**
   * Absent while there is no estimate and every move has cost 1. The search is then breadth-first:
   * the first way to a state is the best, and the nodes of one cost lie side by side in the tree.
   */
  #frontier: Frontier | undefined;
  /** Breadth-first, the nodes from `levelStart` to `levelEnd` are expanded, last to first. */
  #levelStart = 0;
  #levelEnd = 0;
  #maxCost = Infinity;
  readonly #maxStates: number = 0;
  #reached = 0;
  /** The node being expanded. */
  #from: number = Node.None;
  /** Its cost. The starts are one move from nowhere. */
  #fromCost = -1;
  readonly #actions: (string | undefined)[] = [undefined];
  #actionNumbers: Map<string, number> | undefined;

  constructor(grid: Size, rules: Rules<Field>, end: Goal<Field> | undefined, tree: Tree) {
    if (!rules.starts?.[Symbol.iterator]) refuse("starts", "a list of states", rules.starts);
    if (end && typeof end.goal !== "function") refuse("goal", "a function of a state", end.goal);
    this.space = new Space(grid, rules.state);
    this.tree = tree;
    this.#rules = rules;
    this.#end = end;
    this.limitCost(checkedAmount("maxCost", rules.maxCost ?? Infinity));
    const maxStates = rules.maxStates ?? (this.space.size > 2 ** 27 ? 2 ** 24 : Infinity);
    this.#maxStates = maxStates === Infinity ? maxStates : checkedCount("maxStates", maxStates);
    tree.reset(this.space.size);
    if (end?.estimate) this.#startFrontier();
    for (const start of rules.starts) {
      if (this.space.keyOf(start) === Key.OffGrid) {
        throw new RangeError(`the start at row ${start.row}, col ${start.col} is off the grid`);
      }
      this.#go(start);
    }
  }

  /** From now on, drops the moves that cannot lead to a route of at most this cost, but for rounding. */
  limitCost(maxCost: number): void {
    this.#maxCost = Math.min(withMargin(maxCost), Number.MAX_VALUE);
  }

  /** Expands nodes until it meets a goal, and gives that node; or none at the end, or PAUSED. */
  run(maxExpansions: number): number {
    const { tree, space } = this;
    for (let expansions = 1; expansions <= maxExpansions; expansions++) {
      const node = this.#frontier === undefined ? this.#nextInLevel() : this.#nextInFrontier();
      if (node === Node.None) return node;
      tree.expanded[node] = 1;
      this.#from = node;
      this.#fromCost = tree.costs[node]!;
      const state = space.stateOf(tree.keys[node]!);
      if (this.#end?.goal(state)) return node;
      this.#rules.moves(state, this.#go, this.#fromCost);
    }
    return PAUSED;
  }

  /** Tries the moves from the goal that `run` has just given. */
  expandGoal(): void {
    this.#rules.moves(this.stateAt(this.#from), this.#go, this.#fromCost);
  }

  /** The newest node of a state. It takes `tree.lookup.allowFind()` first. */
  nodeOf(state: State<Field>): number {
    const key = this.space.keyOf(state);
    return key === Key.OffGrid ? Node.None : this.tree.lookup.find(key);
  }

  pathToClosest(): Path<Field> | null {
    return this.tree.count > 0 ? this.pathTo(this.#closest) : null;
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
    if (end === Node.None) return null;
    const { actions, costs, parents } = this.tree;
    const steps: Step<Field>[] = [];
    for (let node = end; node !== Node.None; node = parents[node]!) {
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

  // Kept short, so that V8 inlines it into `moves` and need not allocate `to`.
  readonly #go = (to: State<Field>, price = 1, action?: string): void => {
    const key = this.space.keyOf(to);
    if (key === Key.OffGrid) return;
    if (price !== 1 || this.#frontier !== undefined) this.#relax(to, key, price, action);
    else if (!this.tree.lookup.has(key)) this.#addToNextLevel(key, action);
  };

  #nextInLevel(): number {
    if (this.#from > this.#levelStart) return this.#from - 1;
    if (this.#levelEnd === this.tree.count) return Node.None;
    this.#levelStart = this.#levelEnd;
    this.#levelEnd = this.tree.count;
    return this.#levelEnd - 1;
  }

  #addToNextLevel(key: number, action: string | undefined): void {
    const cost = this.#fromCost + 1;
    if (cost <= this.#maxCost) this.#link(this.#reach(key), cost, action);
  }

  #startFrontier(): void {
    const { tree } = this;
    tree.lookup.allowFind();
    this.#frontier = tree.emptyFrontier(Math.max(this.#fromCost, 0));
    for (let node = this.#levelStart; node < tree.count; node++) {
      if (tree.expanded[node] === 0) this.#frontier.push(node, tree.costs[node]!);
    }
  }

  #nextInFrontier(): number {
    for (;;) {
      const node = this.#frontier!.pop();
      if (node === Node.None) return node;
      // The limit may have fallen since the node was queued.
      if (this.tree.expanded[node] === 0 && this.tree.costs[node]! <= this.#maxCost) return node;
    }
  }

  #relax(to: State<Field>, key: number, price: number, action: string | undefined): void {
    if (!(typeof price === "number" && price >= 0)) checkedAmount("a move's cost", price);
    const cost = this.#fromCost + price;
    if (cost > this.#maxCost) return;
    if (this.#frontier === undefined) this.#startFrontier();
    const { tree } = this;
    const known = tree.lookup.find(key);
    if (known === Node.None || cost < tree.costs[known]!)
      this.#improve(to, key, known, cost, action);
  }

  #improve(to: State<Field>, key: number, known: number, cost: number, action?: string): void {
    const { tree } = this;
    const end = this.#end;
    let node = known;
    if (known === Node.None) {
      node = this.#reach(key);
    } else if (end?.estimate && withMargin(cost) >= tree.costs[known]!) {
      // A* would expand the state again, and all that lies beyond it, to gain only rounding.
      return;
    } else if (tree.expanded[known] === 1) {
      // A cheaper way reopens an expanded state, so an estimate need not be consistent. It gets a
      // new node, so that the costs along the routes through the old one still add up.
      node = tree.add(key);
    }
    this.#link(node, cost, action);
    if (end?.estimate)
      this.#queueGuided(node, cost, checkedAmount("an estimate", end.estimate(to)));
    else this.#frontier!.push(node, cost);
  }

  #queueGuided(node: number, cost: number, estimate: number): void {
    const frontier = this.#frontier!;
    const { last } = frontier;
    const priority = cost + estimate;
    // An exact tie lets the newest node go first, so the search runs on down the route it is on.
    const isTied = priority <= withMargin(last) && last <= withMargin(priority);
    if (priority <= this.#maxCost) frontier.push(node, isTied ? last : priority);
    const least = this.#leastEstimate;
    if (estimate < least || (estimate === least && cost < this.tree.costs[this.#closest]!)) {
      this.#leastEstimate = estimate;
      this.#closest = node;
    }
  }

  /** Gives a node to a state that has had none. */
  #reach(key: number): number {
    if (this.#reached++ === this.#maxStates) this.#refuseMoreStates();
    return this.tree.add(key);
  }

  #link(node: number, cost: number, action: string | undefined): void {
    this.tree.link(node, this.#from, cost, action === undefined ? 0 : this.#numberOf(action));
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
    throw new TooManyStates(
      `the search reached more than ${this.#maxStates} states (of ${this.space})`,
    );
  }
}
