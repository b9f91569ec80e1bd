import type { Layout } from "./layout.js";
import { indicesOf } from "./marked.js";
import type { Puzzle } from "./puzzle.js";

/** A grid as it is written: its kinds of cell, with the marks laid over them. */
export interface GlyphGrid {
  readonly glyphs: readonly string[];
  /** For each cell, an index into the glyphs. */
  readonly codes: Uint8Array | Uint16Array;
}

export function glyphGridOf(layout: Layout, puzzle: Puzzle): GlyphGrid {
  const marks = layout.places.filter((rule) => rule.by === "glyph");
  const glyphs = [...layout.kinds, ...marks].map(({ glyph }) => glyph);
  // A search waits on reads of these more than on anything else, so they are as narrow as can be.
  const codes = new (glyphs.length > 2 ** 8 ? Uint16Array : Uint8Array)(puzzle.cells);
  for (const { name, glyph } of marks) {
    const code = glyphs.indexOf(glyph);
    for (const index of indicesOf(puzzle, name)) codes[index] = code;
  }
  return { glyphs, codes };
}
