import { type Cell, leastCosts, type Size } from "@gridwalk/grid-core";
import { type Answer, type CheckedRules, indexAt, type State } from "@gridwalk/problem";
import type { Field } from "../fields.js";
import { figuresOf } from "../figures.js";

/** About as many as a browser can search in a few seconds. A monocycle at side 250 has fewer. */
const MOST_STATES = 1_500_000;

/** A state that a search has reached. `variant` tells it from the other states of its cell. */
export interface Arrival {
  readonly variant: number;
  readonly cost: number;
}

/** A whole search, kept so that it can be shown as it stood at any cost. */
export interface Spread {
  /** By the index of the cell, and cheapest first. A cell out of reach has none. */
  readonly arrivals: readonly (readonly Arrival[] | undefined)[];
  /** How many states there are at each cost that occurs. */
  readonly counts: ReadonlyMap<number, number>;
  readonly answer: Answer;
  /** The cells of the route that gives the answer. */
  readonly route: readonly Cell[];
}

/**
 * Searches every state within reach. With fields `leftOut`, it is the search of a program whose
 * marks lack them: of the states that then look alike, only the first goes on. Every start goes on.
 * It gives undefined if there are too many states to show.
 */
export function spreadOf(
  size: Size,
  rules: CheckedRules,
  fields: readonly Field[],
  leftOut: readonly string[] = [],
): Spread | undefined {
  const marked = fields.filter(({ name }) => !leftOut.includes(name));
  const keyOf = (state: State, by: readonly Field[]): number =>
    variantOf(by, state) * size.rows * size.cols + indexAt(size, state);
  const starts = new Set(rules.starts.map((start) => keyOf(start, fields)));
  const firstWithMark = new Map(rules.starts.map((at) => [keyOf(at, marked), keyOf(at, fields)]));
  const goesOn = (state: State): boolean => {
    if (leftOut.length === 0) return true;
    const [key, mark] = [keyOf(state, fields), keyOf(state, marked)];
    if (!firstWithMark.has(mark)) firstWithMark.set(mark, key);
    return firstWithMark.get(mark) === key || starts.has(key);
  };
  let expanded = 0;
  const costs = leastCosts(size, {
    ...rules,
    moves(from, go) {
      if (++expanded <= MOST_STATES && goesOn(from)) rules.moves(from, go);
    },
  });
  if (expanded > MOST_STATES) return undefined;

  const arrivals: Arrival[][] = new Array(size.rows * size.cols);
  const counts = new Map<number, number>();
  let end: (State & { readonly cost: number }) | undefined;
  for (const state of costs.reached()) {
    if (!goesOn(state)) continue;
    const cost = tidied(state.cost);
    const index = indexAt(size, state);
    arrivals[index] ??= [];
    arrivals[index].push({ variant: variantOf(fields, state), cost });
    counts.set(cost, (counts.get(cost) ?? 0) + 1);
    if (state.cost < (end?.cost ?? Infinity) && rules.goal(state)) end = state;
  }
  for (const list of arrivals) list?.sort((a, b) => a.cost - b.cost);
  const route = end ? costs.pathTo(end)!.steps : [];
  return { arrivals, counts, answer: end ? tidied(end.cost) : null, route };
}

/** Numbers the values of some fields as one, with the first field the most significant. */
export function variantOf(
  fields: readonly Field[],
  values: Readonly<Record<string, number>>,
): number {
  let variant = 0;
  for (const { name, count } of fields) variant = variant * count + values[name]!;
  return variant;
}

export function valuesOf(fields: readonly Field[], variant: number): Record<string, number> {
  const values: Record<string, number> = {};
  let rest = variant;
  for (const { name, count } of fields.toReversed()) {
    values[name] = rest % count;
    rest = Math.floor(rest / count);
  }
  return values;
}

/** Sums of fractions that differ only by rounding are one cost. */
function tidied(cost: number): number {
  return Number.isInteger(cost) ? cost : Number(figuresOf(cost));
}
