import type { Cell, Size } from "@gridwalk/grid-core";
import { type CheckedRules, cellAt, type Field, rounded, StateGraph } from "@gridwalk/problem";
import { arrivalsOf, CHEAPEST_FIRST } from "./faulty-search.js";
import type { Arrival } from "./queue.js";
import { visitedWithout } from "./visited.js";

/** About as many as a browser can search in a few seconds. A monocycle at side 250 has fewer. */
const MOST_STATES = 1_500_000;
/** How many states are searched between two pauses. */
export const STATES_AT_ONCE = 30_000;

/** A state that a search has reached. `variant` tells it from the other states of its cell. */
export interface Reached {
  readonly variant: number;
  readonly cost: number;
}

/** A whole search, kept so that it can be shown as it stood at any cost. */
export interface SearchRun {
  /** By the index of the cell, and cheapest first. A cell out of reach has none. */
  readonly reached: readonly (readonly Reached[] | undefined)[];
  /** How many states there are at each cost that occurs. */
  readonly counts: ReadonlyMap<number, number>;
  readonly answer: number | null;
  /** The cells of the route that gives the answer. */
  readonly route: readonly Cell[];
}

/**
 * Searches every state within reach. With fields `leftOut`, it is the search of a program whose
 * visited array lacks them. It yields now and then, so that a page stays alive, and gives undefined
 * for too many states.
 */
export function* spreading(
  size: Size,
  rules: CheckedRules,
  leftOut: readonly Field[] = [],
): Generator<void, SearchRun | undefined> {
  const graph = new StateGraph(size, withMovesChecked(rules));
  const visited = leftOut.length > 0 ? visitedWithout(graph, leftOut) : undefined;
  const reached: Reached[][] = new Array(size.rows * size.cols);
  const counts = new Map<number, number>();
  // A start's own cost is part of each move that leaves it, so a search begins at 0.
  const costOf = ({ cost }: Arrival): number => rounded(cost || (rules.startCost ?? 0));
  let end: Arrival | undefined;
  let states = 0;
  for (const arrival of arrivalsOf(graph, CHEAPEST_FIRST, visited)) {
    if (++states > MOST_STATES) return undefined;
    if (states % STATES_AT_ONCE === 0) yield;
    const { cell, variant, isGoal } = arrival.node;
    const cost = costOf(arrival);
    reached[cell] ??= [];
    reached[cell].push({ variant, cost });
    counts.set(cost, (counts.get(cost) ?? 0) + 1);
    if (isGoal) end ??= arrival;
  }
  const route: Cell[] = [];
  for (let at = end; at; at = at.from) route.push(cellAt(size, at.node.cell));
  return { reached, counts, answer: end ? costOf(end) : null, route: route.reverse() };
}

/** The engine has checked the moves only as far as the goal. */
function withMovesChecked(rules: CheckedRules): CheckedRules {
  const fields = Object.entries(rules.state);
  const moves: CheckedRules["moves"] = (from, go, soFar) =>
    rules.moves(
      from,
      (to, cost = 1, action) => {
        if (!(cost >= 0)) throw new RangeError(`a move costs ${cost}`);
        for (const [name, count] of fields) {
          const value = to[name]!;
          if (Number.isInteger(value) && value >= 0 && value < count) continue;
          throw new RangeError(
            `${name} must be a whole number from 0 to ${count - 1}, but is ${value}`,
          );
        }
        go(to, cost, action);
      },
      soFar,
    );
  return { ...rules, moves };
}
