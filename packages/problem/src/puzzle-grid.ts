import type { Cell } from "@gridwalk/grid-core";
import { glyphGridOf } from "./glyphs.js";
import type { Layout } from "./layout.js";
import { cellsAt } from "./marked.js";
import type { Grid } from "./problem-file.js";
import { cellAt, type Puzzle } from "./puzzle.js";

/**
 * The grid as a problem file's code sees it. Rules ask for a cell at every move, and a number that
 * picks one of the file's own glyphs is read and compared much sooner than a character of a row.
 * It is made of closures, since V8 compiles what a closure holds as constants.
 */
export function gridOf(layout: Layout, puzzle: Puzzle): Grid & { find(glyph: string): Cell } {
  const { rows, cols } = puzzle;
  const { codes, glyphs } = glyphGridOf(layout, puzzle);
  // Most cells are of the first two kinds. As constants, these are compared with no call.
  const [first, second] = glyphs;
  return {
    rows,
    cols,
    at({ row, col }) {
      const isCell =
        row >= 0 && row < rows && col >= 0 && col < cols && (row | 0) === row && (col | 0) === col;
      if (!isCell) return undefined;
      const code = codes[row * cols + col]!;
      return code === 0 ? first : code === 1 ? second : glyphs[code];
    },
    find(glyph) {
      const index = codes.indexOf(glyphs.indexOf(glyph));
      if (index < 0) throw new RangeError(`the grid has no ${JSON.stringify(glyph)}`);
      return cellAt(puzzle, index);
    },
    findAll(glyph) {
      const code = glyphs.indexOf(glyph);
      const indices: number[] = [];
      for (let index = 0; index < codes.length; index++)
        if (codes[index] === code) indices.push(index);
      return cellsAt(puzzle, indices);
    },
  };
}
