import { EAST, SOUTH } from "@gridwalk/grid-core";
import { strideOf } from "@gridwalk/grid-core/internal";
import { Bits, type Distances } from "./distances.js";
import type { Puzzle } from "./puzzle.js";

/** Four steps away and back, and four turns. */
const LONGEST_DETOUR = 12;

/**
 * A lower bound on the time still to ride, modulo 4096: the greater of the time with no colours and
 * the time with no walls. No move lowers it by more than the move takes, so A* settles each state
 * the first time.
 */
export class Bound {
  readonly #cells: Uint16Array;
  readonly #stride: number;
  readonly #lastRow: number;
  readonly #lastCol: number;
  readonly #goalRow: number;
  readonly #goalCol: number;
  /** Whether times near the route exceed the straight distance by less than the modulus. */
  readonly #fairlyOpen: boolean;

  constructor(puzzle: Puzzle, { cells, fromStart }: Distances) {
    const { start, goal } = puzzle;
    this.#cells = cells;
    this.#stride = strideOf(puzzle);
    this.#lastRow = puzzle.rows - 1;
    this.#lastCol = puzzle.cols - 1;
    this.#goalRow = goal.row;
    this.#goalCol = goal.col;
    const straight = Math.abs(goal.row - start.row) + Math.abs(goal.col - start.col);
    this.#fairlyOpen = fromStart - straight < Bits.Time / 2;
  }

  at(cell: number, heading: number, colour: number): number {
    const entry = this.#cells[cell]!;
    const time = entry & (Bits.Heading << heading) ? entry : entry + 1;
    if (!this.#fairlyOpen) return time & Bits.Time;

    const row = ((cell / this.#stride) | 0) - 1;
    const col = cell - (row + 1) * this.#stride;
    const straight = Math.abs(this.#goalRow - row) + Math.abs(this.#goalCol - col);
    const excess = (time - straight) & Bits.Time;
    if (excess >= LONGEST_DETOUR) return time & Bits.Time;
    // Each step away from the target adds two cells to the ride, and the colour says how many.
    const stepsAway = (2 * (colour + straight)) % 5;
    const detour = 2 * stepsAway + this.#turns(row, col, heading, stepsAway);
    return (straight + Math.max(excess, detour)) & Bits.Time;
  }

  /**
   * The turns that a detour needs on open ground. The steps away are cheapest in the margins round
   * the box that the rider and the target span: two turns for the margin ahead, three with one side
   * margin as well. A zigzag inside the box takes four.
   */
  #turns(row: number, col: number, heading: number, stepsAway: number): number {
    const across = heading & 1;
    const at = across ? col : row;
    const goal = across ? this.#goalCol : this.#goalRow;
    const last = across ? this.#lastCol : this.#lastRow;
    const rising = heading === EAST || heading === SOUTH;
    if (stepsAway === 0) return (rising ? goal < at : goal > at) ? 2 : 0;
    const ahead = rising ? last - Math.max(at, goal) : Math.min(at, goal);
    if (ahead >= stepsAway) return 2;
    const beside = across
      ? widerMargin(row, this.#goalRow, this.#lastRow)
      : widerMargin(col, this.#goalCol, this.#lastCol);
    return ahead + beside >= stepsAway ? 3 : 4;
  }
}

function widerMargin(at: number, goal: number, last: number): number {
  return Math.max(Math.min(at, goal), last - Math.max(at, goal));
}
