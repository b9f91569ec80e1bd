import { glyphOfPlace, type Layout, type Slot } from "./layout.js";
import { indexAt, type Puzzle } from "./puzzle.js";

const decoder = /* @__PURE__ */ new TextDecoder();

/** The grid as the input spells it, with no spaces. Every glyph is one ASCII character. */
export function rowsOf(layout: Layout, puzzle: Puzzle): string[] {
  const { rows, cols, cells } = puzzle;
  const codes = layout.kinds.map(({ glyph }) => glyph.charCodeAt(0));
  const bytes = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) bytes[index] = codes[cells[index]!]!;
  for (const place of puzzle.places) {
    const glyph = glyphOfPlace(layout, place);
    if (glyph) bytes[indexAt(puzzle, place)] = glyph.charCodeAt(0);
  }
  const text = decoder.decode(bytes);
  const lines: string[] = [];
  for (let row = 0; row < rows; row++) lines.push(text.slice(row * cols, (row + 1) * cols));
  return lines;
}

/** A file of `count` cases in the judge's exact format, piece by piece. */
export function* writeInput(
  layout: Layout,
  puzzles: Iterable<Puzzle>,
  count: number,
): Generator<string> {
  if (layout.counted) yield `${count}\n`;
  for (const puzzle of puzzles) {
    const line = (slots: readonly Slot[]): string =>
      `${slots.map((slot) => valueIn(puzzle, slot)).join(" ")}\n`;
    yield* layout.before.map(line);
    for (const row of rowsOf(layout, puzzle)) yield `${layout.spaced ? [...row].join(" ") : row}\n`;
    yield* layout.after.map(line);
  }
  if (layout.until !== undefined) yield `${layout.until}\n`;
}

function valueIn(puzzle: Puzzle, slot: Slot): number {
  if ("place" in slot) {
    return puzzle.places.find(({ name }) => name === slot.place)![slot.holds] + slot.from;
  }
  if (slot.holds === "number") return puzzle.numbers[slot.name]!;
  return slot.name === "cols" ? puzzle.cols : puzzle.rows;
}
