import { glyphOfPlace, type Layout } from "./layout.js";
import { indexAt, type Puzzle } from "./puzzle.js";

/** A grid as it is written: its kinds of cell, with the marks laid over them. */
export interface GlyphGrid {
  readonly glyphs: readonly string[];
  /** For each cell, an index into the glyphs. */
  readonly codes: Uint8Array | Uint16Array;
}

export function glyphGridOf(layout: Layout, puzzle: Puzzle): GlyphGrid {
  const marks = layout.places.flatMap((rule) => (rule.by === "glyph" ? [rule.glyph] : []));
  const glyphs = [...layout.kinds.map(({ glyph }) => glyph), ...marks];
  // A search waits on reads of these more than on anything else, so they are as narrow as can be.
  const codes = new (glyphs.length > 2 ** 8 ? Uint16Array : Uint8Array)(puzzle.cells);
  let name: string | undefined;
  let code = -1;
  for (const place of puzzle.places) {
    // Places of one name lie side by side.
    if (place.name !== name) code = glyphs.indexOf(glyphOfPlace(layout, place)!);
    name = place.name;
    if (code >= 0) codes[indexAt(puzzle, place)] = code;
  }
  return { glyphs, codes };
}
