import type { Cell, Size } from "@gridwalk/grid-core";
import {
  type Answer,
  type CheckedRules,
  cellAt,
  contains,
  indexAt,
  type State,
} from "@gridwalk/problem";
import type { Field } from "../fields.js";
import { figuresOf } from "../figures.js";
import { CostQueue } from "./cost-queue.js";

/** About as many as a browser can search in a few seconds. A monocycle at side 250 has fewer. */
const MOST_STATES = 1_500_000;
/** How many states are searched between two pauses. */
export const STATES_AT_ONCE = 30_000;
const NONE = -1;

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
 * It yields now and then, so that a page stays alive, and gives undefined for too many states.
 *
 * The order of ties then decides the answer. The engine promises no order, so this is a search of
 * its own, which takes them first in, first out, as a learner's queue does.
 */
export function* spreading(
  size: Size,
  rules: CheckedRules,
  fields: readonly Field[],
  leftOut: readonly string[] = [],
): Generator<void, Spread | undefined> {
  const cells = size.rows * size.cols;
  const marked = fields.filter(({ name }) => !leftOut.includes(name));
  const keyOf = (state: State, by: readonly Field[]): number =>
    variantOf(by, state) * cells + indexAt(size, state);
  const marks = new Set<number>();
  const queue = new CostQueue<{ readonly key: number; readonly parent: number }>();
  for (const key of new Set(rules.starts.map((start) => keyOf(start, fields)))) {
    queue.push(0, { key, parent: NONE });
  }

  const arrivals: Arrival[][] = new Array(cells);
  const counts = new Map<number, number>();
  /** The cell of each state that went on, and the state that it came from. */
  const tree = { cells: [] as number[], parents: [] as number[] };
  let end: { readonly node: number; readonly cost: number } | undefined;
  for (const [cost, { key, parent }] of queue) {
    const [index, variant] = [key % cells, Math.floor(key / cells)];
    const state = Object.assign(valuesOf(fields, variant), cellAt(size, index));
    const mark = keyOf(state, marked);
    if (marks.has(mark) && parent !== NONE) continue;
    if (marks.add(mark).size > MOST_STATES) return undefined;
    const node = tree.cells.push(index) - 1;
    tree.parents.push(parent);
    if (tree.cells.length % STATES_AT_ONCE === 0) yield;
    arrivals[index] ??= [];
    arrivals[index].push({ variant, cost });
    counts.set(cost, (counts.get(cost) ?? 0) + 1);
    if (!end && rules.goal(state)) end = { node, cost };
    rules.moves(state, (to, price = 1) => {
      if (!contains(size, to) || marks.has(keyOf(to, marked))) return;
      const total = tidied(cost + price);
      if (total > (rules.maxCost ?? Number.MAX_VALUE)) return;
      checkMove(fields, to, price);
      queue.push(total, { key: keyOf(to, fields), parent: node });
    });
  }
  const route: Cell[] = [];
  for (let node = end?.node ?? NONE; node !== NONE; node = tree.parents[node]!) {
    route.push(cellAt(size, tree.cells[node]!));
  }
  return { arrivals, counts, answer: end?.cost ?? null, route: route.reverse() };
}

/** The engine has checked the moves only as far as the goal. */
function checkMove(fields: readonly Field[], to: State, price: number): void {
  if (!(price >= 0)) throw new RangeError(`a move costs ${price}`);
  for (const { name, count } of fields) {
    const value = to[name]!;
    if (Number.isInteger(value) && value >= 0 && value < count) continue;
    throw new RangeError(`${name} must be a whole number from 0 to ${count - 1}, but is ${value}`);
  }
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
  for (let at = fields.length - 1; at >= 0; at--) {
    const { name, count } = fields[at]!;
    values[name] = rest % count;
    rest = Math.floor(rest / count);
  }
  return values;
}

/** Sums of fractions that differ only by rounding are one cost. */
function tidied(cost: number): number {
  return Number.isInteger(cost) ? cost : Number(figuresOf(cost));
}
