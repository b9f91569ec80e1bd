import { SPACE } from "@gridwalk/grid-core/internal";
import { glyphGridOf } from "./glyphs.js";
import { faceOf } from "./layers.js";
import { type Layout, type Slot, valueIn } from "./layout.js";
import { chunks } from "./lazy.js";
import type { Puzzle } from "./puzzle.js";

const decoder = /* @__PURE__ */ new TextDecoder();

/** The grid with one character for each cell, and no spaces. A longer glyph is cut to its first. */
export function rowsOf(layout: Layout, puzzle: Puzzle): string[] {
  return writtenRows(layout, puzzle, false);
}

/** The glyph of each cell, row by row. */
export function glyphRowsOf(layout: Layout, puzzle: Puzzle): string[][] {
  return writtenRows(layout, puzzle, true).map((row) => row.split(" "));
}

/** Glyphs are ASCII, so a million of them can be copied as bytes and decoded once. */
function writtenRows(layout: Layout, puzzle: Puzzle, spaced: boolean): string[] {
  const { rows, cols } = puzzle;
  const { codes, glyphs } = glyphGridOf(layout, puzzle);
  const firsts = glyphs.map((glyph) => glyph.charCodeAt(0));
  const lengths = glyphs.map(({ length }) => (spaced ? length : 1));
  const gap = Number(spaced);
  const bytes = new Uint8Array(codes.length * (Math.max(...lengths) + gap)).fill(SPACE);
  const ends = [0];
  for (let index = 0, at = 0; ends.length <= rows; ends.push(at)) {
    for (const end = index + cols; index < end; index++) {
      const code = codes[index]!;
      bytes[at++] = firsts[code]!;
      for (let more = 1; more < lengths[code]!; more++)
        bytes[at++] = glyphs[code]!.charCodeAt(more);
      at += gap;
    }
  }
  const text = decoder.decode(bytes);
  return ends.slice(1).map((end, row) => text.slice(ends[row], end - gap));
}

/** The lines of one case, each made when it is asked for. */
export function* linesOf(layout: Layout, puzzle: Puzzle): Generator<string> {
  const line = (slots: readonly Slot[]): string =>
    slots.map((slot) => valueIn(puzzle, slot)).join(" ");
  yield* layout.before.map(line);
  const rows = layout.hasGrid ? writtenRows(layout, puzzle, layout.spaced) : [];
  for (const layer of chunks(rows, faceOf(puzzle).rows)) {
    yield* layer;
    if (layout.blankAfterLayer) yield "";
  }
  yield* layout.after.map(line);
}

/** A file of `count` cases in the judge's exact format, piece by piece. */
export function* writeInput(
  layout: Layout,
  puzzles: Iterable<Puzzle>,
  count: number,
): Generator<string> {
  if (layout.counted) yield `${count}\n`;
  for (const puzzle of puzzles) {
    for (const line of linesOf(layout, puzzle)) yield `${line}\n`;
  }
  if (layout.until !== undefined) yield `${layout.until}\n`;
}
