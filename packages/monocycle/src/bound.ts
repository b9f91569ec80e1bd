import { EAST, NORTH, SOUTH } from "@gridwalk/grid-core";
import { strideOf } from "@gridwalk/grid-core/internal";
import { Bits, type Distances } from "./distances.js";
import type { Puzzle } from "./puzzle.js";

/**
 * A lower bound on the time still to ride, modulo 4096. No move lowers it by more than the move
 * takes, so A* settles each state the first time.
 */
export class Bound {
  readonly #cells: Uint16Array;
  readonly #stride: number;
  readonly #goalRow: number;
  readonly #goalCol: number;
  /** Whether times near the route exceed the straight distance by less than the modulus. */
  readonly #fairlyOpen: boolean;

  constructor(puzzle: Puzzle, { cells, fromStart }: Distances) {
    const { start, goal } = puzzle;
    this.#cells = cells;
    this.#stride = strideOf(puzzle);
    this.#goalRow = goal.row + 1;
    this.#goalCol = goal.col;
    const straight = Math.abs(goal.row - start.row) + Math.abs(goal.col - start.col);
    this.#fairlyOpen = fromStart - straight < Bits.Time / 2;
  }

  at(cell: number, heading: number, colour: number): number {
    const entry = this.#cells[cell]!;
    const time = entry & (Bits.Heading << heading) ? entry : entry + 1;
    return (this.#fairlyOpen ? this.#withDetour(time, cell, heading, colour) : time) & Bits.Time;
  }

  /**
   * On open ground the colour forces a detour, which the times know nothing of. A ride is longer than
   * the straight distance by an even number of cells, and the colour fixes that number modulo 10. A
   * detour, like a target behind the rider, means facing two opposite ways: two turns at least.
   */
  #withDetour(time: number, cell: number, heading: number, colour: number): number {
    const row = (cell / this.#stride) | 0;
    const south = this.#goalRow - row;
    const east = this.#goalCol - (cell - row * this.#stride);
    const straight = Math.abs(south) + Math.abs(east);
    const detour = 2 * ((2 * (colour + straight)) % 5);
    const ahead =
      heading === NORTH ? -south : heading === SOUTH ? south : heading === EAST ? east : -east;
    if (detour === 0 && ahead >= 0) return time;
    return straight + Math.max((time - straight) & Bits.Time, detour + 2);
  }
}
