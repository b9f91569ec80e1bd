// A line is a grid of one row. Its puzzles end at their last place, so that small numbers make a small
// puzzle. The rules, and every right answer, still have the whole line.

import { remembered } from "./lazy.js";
import type { Range } from "./problem-file.js";
import type { Place, Puzzle } from "./puzzle.js";

/** What a line needs of its `Layout`. */
interface Extent {
  readonly isLine: boolean;
  readonly cols: Range;
}

const floorOf = remembered(({ cols }: Extent) => new Uint8Array(cols[1]));

function withLength(
  layout: Extent,
  puzzle: Omit<Puzzle, "rows" | "cols" | "cells">,
  length: number,
): Puzzle {
  const cells = floorOf(layout).subarray(0, length);
  return { ...puzzle, rows: 1, cols: cells.length, cells, isLine: true };
}

export function lineWith(
  layout: Extent,
  places: readonly Place[],
  numbers: Puzzle["numbers"],
): Puzzle {
  return withLength(layout, { places, numbers }, Math.max(0, ...places.map(({ col }) => col)) + 1);
}

/** The puzzle with every cell that a route may use. */
export function inFull(layout: Extent, puzzle: Puzzle): Puzzle {
  return layout.isLine ? withLength(layout, puzzle, layout.cols[1]) : puzzle;
}

/** The same as far as a wrong solver looks, which is well past the places but seldom the whole line. */
export function withRoom(layout: Extent, puzzle: Puzzle): Puzzle {
  return layout.isLine ? withLength(layout, puzzle, 2 * puzzle.cols + 8) : puzzle;
}
