import type { Cell, Size } from "../grid.js";

/** Where a marked character stands, in the grid and in the input. */
export interface Mark extends Cell {
  readonly glyph: string;
  readonly line: number;
  readonly column: number;
}

/** A grid as read. `marks` has the first three of each marked character, in reading order. */
export interface Scan extends Size {
  readonly store: Uint8Array;
  readonly marks: Mark[];
}

export function noteMark({ marks }: Scan, mark: Mark): void {
  if (marks.filter(({ glyph }) => glyph === mark.glyph).length < 3) marks.push(mark);
}
