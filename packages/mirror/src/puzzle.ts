import { type Board, boardRows, requirePuzzle } from "@gridwalk/grid-core/internal";

/** A house of `rows` by `cols` cells. `start` is the first door in reading order, `goal` the other. */
export interface Puzzle extends Board {
  readonly problem: "mirror";
}

export const GLYPHS = "*.!";

/** The cells, as `fromRows` takes them: `#` door, `!` spot, `*` wall, `.` empty. */
export function toRows(puzzle: Puzzle): string[] {
  requirePuzzle(puzzle, "mirror");
  return boardRows(puzzle, GLYPHS, "##");
}
