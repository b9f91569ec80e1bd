import type { Size } from "@gridwalk/grid-core";
import { contains, type Rules, type State } from "@gridwalk/problem";

/** The direction of a move that stays on its cell. The others are the four headings. */
export const ON_THE_SPOT = 4;

/** What one search knows of a state or a mark. It is out of date unless `search` is that search. */
export interface Note {
  search: number;
  cost: number;
}

export interface Node extends Note {
  readonly state: State;
  /** Its place among all states: the cell's index, then each field as a digit. */
  readonly key: number;
  readonly cell: number;
  readonly isGoal: boolean;
  moves: readonly Move[] | undefined;
  /** Its mark under each scheme that has been used; null where it is never marked. */
  readonly marks: (Note | null | undefined)[];
}

export interface Move {
  readonly to: Node;
  readonly cost: number;
  readonly direction: number;
}

/** A way of marking states as seen: those with one key share a mark. */
export interface MarkScheme {
  /** Small, and different for each scheme that is used on one graph. */
  readonly index: number;
  keyOf(node: Node, graph: StateGraph): number | undefined;
}

/**
 * One puzzle's states and moves, remembered as they are met. The rules run once for each state,
 * however many searches follow, which makes a search after the first some twenty times cheaper.
 */
export class StateGraph {
  readonly starts: readonly Node[];
  readonly maxCost: number;
  /** How many states a cell can hold. */
  readonly perCell: number;
  readonly fields: readonly (readonly [name: string, values: number])[];
  readonly #size: Size;
  readonly #rules: Rules;
  readonly #nodes = new Map<number, Node>();
  readonly #marks: Map<number, Note>[] = [];

  constructor(size: Size, rules: Rules) {
    this.#size = size;
    this.#rules = rules;
    this.maxCost = rules.maxCost ?? Infinity;
    this.fields = Object.entries(rules.state ?? {});
    this.perCell = this.fields.reduce((product, [, values]) => product * values, 1);
    this.starts = rules.starts.map((start) => this.#nodeOf(start));
  }

  movesFrom(node: Node): readonly Move[] {
    if (node.moves) return node.moves;
    const moves: Move[] = [];
    this.#rules.moves(node.state, (to, cost = 1) => {
      if (!contains(this.#size, to)) return;
      moves.push({ to: this.#nodeOf(to), cost, direction: directionOf(node.state, to) });
    });
    node.moves = moves;
    return moves;
  }

  markOf(node: Node, scheme: MarkScheme): Note | null {
    const known = node.marks[scheme.index];
    if (known !== undefined) return known;
    const key = scheme.keyOf(node, this);
    this.#marks[scheme.index] ??= new Map();
    const marks = this.#marks[scheme.index]!;
    const mark = key === undefined ? null : (marks.get(key) ?? { search: 0, cost: 0 });
    if (mark) marks.set(key!, mark);
    node.marks[scheme.index] = mark;
    return mark;
  }

  #nodeOf(given: State): Node {
    const cell = given.row * this.#size.cols + given.col;
    let key = cell;
    for (const [field, values] of this.fields) key = key * values + given[field]!;
    let node = this.#nodes.get(key);
    if (!node) {
      // The rules may use one object for every move, so it is copied.
      const state = { ...given };
      const isGoal = this.#rules.goal(state);
      node = { state, key, cell, isGoal, moves: undefined, marks: [], search: 0, cost: 0 };
      this.#nodes.set(key, node);
    }
    return node;
  }
}

/** The heading that a move mostly follows. */
export function directionOf(from: State, to: State): number {
  const [down, right] = [to.row - from.row, to.col - from.col];
  if (Math.abs(down) > Math.abs(right)) return down < 0 ? 0 : 2;
  return right === 0 ? ON_THE_SPOT : right > 0 ? 1 : 3;
}
