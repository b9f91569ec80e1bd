import { type Board, boardRows, requirePuzzle } from "@gridwalk/grid-core/internal";

/** A maze of `rows` by `cols` cells, with the rider on `start` and the target on `goal`. */
export interface Puzzle extends Board {
  readonly problem: "monocycle";
}

export const GLYPHS = "#.";

/** The cells, as `fromRows` takes them. Every open cell but `S` and `T` is a dot. */
export function toRows(puzzle: Puzzle): string[] {
  requirePuzzle(puzzle, "monocycle");
  return boardRows(puzzle, GLYPHS, "ST");
}
