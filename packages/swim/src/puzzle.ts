import { type Board, boardRows, requirePuzzle } from "@gridwalk/grid-core/internal";

/** A sea of `rows` by `cols` cells, to be crossed from `start` to `goal`. */
export interface Puzzle extends Board {
  readonly problem: "swim";
}

export const GLYPHS = "102";

/** A whirlpool can be entered only by a move that arrives at a multiple of this many seconds. */
export const PERIOD = 3;

/** The cells, as `fromRows` takes them: `0` water, `1` rock, `2` whirlpool. */
export function toRows(puzzle: Puzzle): string[] {
  requirePuzzle(puzzle, "swim");
  return boardRows(puzzle, GLYPHS);
}
