import type { Cell, Size } from "@gridwalk/grid-core";
import { Heap } from "@gridwalk/grid-core/internal";
import type { CheckedRules } from "./check/rules.js";
import { type Field, statesPerCell, variantOf } from "./fields.js";
import type { State } from "./problem-file.js";
import { contains, indexAt } from "./puzzle.js";

/** A state that has been met. */
export interface Node {
  /** From 0, in the order that the states were met. */
  readonly id: number;
  readonly state: State;
  /** The index of its cell, and its number among the states of that cell. */
  readonly cell: number;
  readonly variant: number;
  readonly isGoal: boolean;
}

export interface Move {
  readonly from: Node;
  readonly to: Node;
  readonly cost: number;
  readonly action: string | undefined;
}

/** States, and the moves between them. */
export interface Graph {
  readonly starts: readonly Node[];
  readonly maxCost: number;
  /** Set where the answer comes from the cost of every cell. */
  readonly whole?:
    | { readonly cells: number; readonly answer: NonNullable<CheckedRules["answer"]> }
    | undefined;
  movesFrom(node: Node): readonly Move[];
}

/** A graph with more states than this is searched once or twice, and its moves would fill memory. Past it, a state has the moves of the least cost met so far. */
const MOST_REMEMBERED = 100_000;

/**
 * One puzzle's states and moves, found as they are asked for. The rules run once for each state,
 * however many searches follow, which makes a search after the first some twenty times cheaper.
 */
export class StateGraph implements Graph {
  readonly starts: readonly Node[];
  readonly maxCost: number;
  readonly fields: readonly Field[];
  readonly perCell: number;
  readonly whole: Graph["whole"];
  readonly #size: Size;
  readonly #rules: CheckedRules;
  readonly #nodes = new Map<number, Node>();
  readonly #byId: Node[] = [];
  readonly #moves: (Move[] | undefined)[] = [];
  /** Moves may depend on the cost so far, so a right search runs just ahead of what is asked for. */
  readonly #frontier = new Heap();
  readonly #costs: number[] = [];

  constructor(size: Size, rules: CheckedRules) {
    this.#size = size;
    this.#rules = rules;
    this.maxCost = rules.maxCost ?? Number.MAX_VALUE;
    this.fields = Object.entries(rules.state).map(([name, count]) => ({ name, count }));
    this.perCell = statesPerCell(this.fields);
    this.whole = rules.answer && { cells: size.rows * size.cols, answer: rules.answer };
    this.starts = [...new Set(rules.starts.map((start) => this.#nodeOf(start)))];
    for (const start of this.starts) this.#reach(start, 0);
  }

  /** A state has the moves of its least cost, in every search. */
  movesFrom(from: Node): readonly Move[] {
    const moves = this.#moves;
    while (!moves[from.id] && this.#frontier.size > 0 && this.#byId.length < MOST_REMEMBERED) {
      const id = this.#frontier.pop();
      moves[id] ??= this.#findMoves(this.#byId[id]!);
    }
    return moves[from.id] ?? this.#findMoves(from);
  }

  #findMoves(from: Node): Move[] {
    const moves: Move[] = [];
    const soFar = this.#costs[from.id] ?? 0;
    this.#rules.moves(
      from.state,
      (state, cost = 1, action) => {
        if (!contains(this.#size, state)) return;
        const to = this.#nodeOf(state);
        moves.push({ from, to, cost, action });
        this.#reach(to, soFar + cost);
      },
      soFar,
    );
    return moves;
  }

  #reach({ id }: Node, cost: number): void {
    if (cost >= (this.#costs[id] ?? Infinity)) return;
    this.#costs[id] = cost;
    // Of equal costs the older goes first, so the rules are asked in the order of a plain queue.
    this.#frontier.push(id, cost + id * 2 ** -40);
  }

  #nodeOf(given: State): Node {
    const cell = indexAt(this.#size, given);
    const variant = variantOf(this.fields, given);
    const key = cell * this.perCell + variant;
    let node = this.#nodes.get(key);
    if (!node) {
      // The rules may use one object for every move, so it is copied.
      const state = { ...given };
      node = { id: this.#nodes.size, state, cell, variant, isGoal: this.#rules.goal(state) };
      this.#nodes.set(key, node);
      this.#byId.push(node);
    }
    return node;
  }
}

/** The direction of a move that stays on its cell. The others are the four headings. */
export const ON_THE_SPOT = 4;

/** The heading that mostly leads from one cell to another. */
export function directionOf(from: Cell, to: Cell): number {
  const down = to.row - from.row;
  const right = to.col - from.col;
  if (Math.abs(down) > Math.abs(right)) return down < 0 ? 0 : 2;
  return right === 0 ? ON_THE_SPOT : right > 0 ? 1 : 3;
}
