import type { Size } from "../grid.js";
import { Frontier } from "./frontier.js";
import { Space, type State } from "./space.js";

export type { State };

/** Where a search begins and how it may move. */
export interface Rules<Field extends string = never> {
  /** The state beyond the cell: each field's name, and how many values it takes, from 0. */
  readonly state?: Readonly<Record<Field, number>>;
  /** The states that cost nothing to reach. */
  readonly starts: readonly NoInfer<State<Field>>[];
  /** Calls `go` for each move. A cost is 0 or more, 1 if left out. Moves off the grid are dropped. */
  moves(from: NoInfer<State<Field>>, go: (to: NoInfer<State<Field>>, cost?: number) => void): void;
  /** States that cost more than this count as out of reach. */
  readonly maxCost?: number;
}

/** Where a search ends. */
export interface Goal<Field extends string = never> {
  goal(state: State<Field>): boolean;
  /** A lower bound on the cost still to pay, which turns the search into A*. */
  estimate?(state: State<Field>): number;
}

/** A least-cost route. Each step is a state with the total cost so far; the first is a start. */
export interface Path<Field extends string = never> {
  readonly cost: number;
  readonly steps: (State<Field> & { readonly cost: number })[];
}

/** The least cost of a state, or null if it is out of reach. */
export type LeastCosts<Field extends string = never> = (state: State<Field>) => number | null;

/**
 * A least-cost route from any start to any goal, or null if there is none.
 * Time is linear in the moves tried while costs are whole numbers below 256, and gains a
 * logarithm otherwise. Throws a RangeError for a negative or NaN cost, a field out of its range,
 * a start off the grid, or more than 2^27 states.
 */
export function search<Field extends string = never>(
  grid: Size,
  rules: Rules<Field> & NoInfer<Goal<Field>>,
): Path<Field> | null {
  const space = new Space(grid, rules.state);
  const { found, costs, parents } = explore(space, rules, rules);
  if (found === NONE) return null;
  const steps: Path<Field>["steps"] = [];
  for (let at = found; at !== NONE; at = parents[at]!) {
    steps.push(Object.assign(space.stateAt(at), { cost: costs[at]! }));
  }
  return { cost: costs[found]!, steps: steps.reverse() };
}

/** The least cost from the starts to every state. It costs and refuses what `search` does. */
export function leastCosts<Field extends string = never>(
  grid: Size,
  rules: Rules<Field>,
): LeastCosts<Field> {
  const space = new Space(grid, rules.state);
  const { costs, status } = explore(space, rules, { goal: () => false });
  return (state) => {
    const index = space.indexOf(state);
    return index === NONE || status[index] === UNSEEN ? null : costs[index]!;
  };
}

const NONE = -1;
const UNSEEN = 0;
const QUEUED = 1;
const EXPANDED = 2;

interface Exploration {
  readonly found: number;
  readonly costs: Float64Array;
  readonly parents: Int32Array;
  readonly status: Uint8Array;
}

function explore<Field extends string>(
  space: Space<Field>,
  rules: Rules<Field>,
  end: Goal<Field>,
): Exploration {
  const maxCost = checkedCost("maxCost", rules.maxCost ?? Infinity);
  // Zero means unseen, so nothing is filled, and a short search touches little of this memory.
  const status = new Uint8Array(space.size);
  const costs = new Float64Array(space.size);
  const parents = new Int32Array(space.size);
  const frontier = new Frontier();
  let from = NONE;

  const go = (to: State<Field>, price = 1): void => {
    const cost = checkedCost("a move's cost", price) + (from === NONE ? 0 : costs[from]!);
    const index = space.indexOf(to);
    if (index === NONE || (status[index] !== UNSEEN && cost >= costs[index]!)) return;
    const priority = end.estimate ? cost + checkedCost("an estimate", end.estimate(to)) : cost;
    if (cost > maxCost || priority === Infinity) return;
    // A cheaper way reopens an expanded state, so an estimate need not be consistent.
    status[index] = QUEUED;
    costs[index] = cost;
    parents[index] = from;
    frontier.push(index, priority);
  };

  for (const start of rules.starts) {
    if (space.indexOf(start) === NONE) {
      throw new RangeError(`the start at row ${start.row}, col ${start.col} is off the grid`);
    }
    go(start, 0);
  }
  for (let index = frontier.pop(); index !== undefined; index = frontier.pop()) {
    if (status[index] === EXPANDED) continue;
    status[index] = EXPANDED;
    const state = space.stateAt(index);
    if (end.goal(state)) return { found: index, costs, parents, status };
    from = index;
    rules.moves(state, go);
  }
  return { found: NONE, costs, parents, status };
}

function checkedCost(name: string, cost: number): number {
  if (typeof cost === "number" && cost >= 0) return cost;
  throw new RangeError(`${name} must be a number from 0 up, but is ${cost}`);
}
