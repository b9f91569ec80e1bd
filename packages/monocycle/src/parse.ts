import { type Cell, InputError } from "@gridwalk/grid-core";
import {
  Alphabet,
  gridFromRows,
  type Lines,
  openInput,
  readGrid,
  refuseExtraRow,
  type Scan,
  withOwnStore,
} from "@gridwalk/grid-core/internal";
import { GLYPHS, type Puzzle } from "./puzzle.js";

const alphabet = new Alphabet({ glyphs: GLYPHS, marks: "STst", othersAreFloor: true });

// Digits are open cells, but a line of two numbers is always a header.
const FORMAT = { alphabet, followsGrid: (lines: Lines): boolean => lines.numbers()?.length === 2 };

/**
 * The cases of an input in the judge's format, each of up to 2^24 cells.
 * Time and memory are linear in the input. Throws an InputError for a malformed one.
 */
export function parse(input: string | Uint8Array): Puzzle[] {
  return Array.from(readPuzzles(input), withOwnStore);
}

/** A maze from a rectangle of rows with one `S` and one `T`. Throws an InputError otherwise. */
export function fromRows(rows: readonly string[]): Puzzle {
  return withOwnStore(toPuzzle(gridFromRows(rows, alphabet), "the grid", 1));
}

/** As `parse`, but one case at a time. Small puzzles from here share a buffer, so do not clone them. */
export function* readPuzzles(input: string | Uint8Array): Generator<Puzzle> {
  const lines = openInput(input);
  let last: Puzzle | undefined;
  for (let count = 0; count === 0 || !lines.done; count++) {
    const name = `case ${count + 1}`;
    const header = lines.numbers();
    if (header?.length !== 2) {
      if (last) refuseExtraRow(lines, last, alphabet, `case ${count}`);
      const hint = 'expected two numbers, the rows and the columns, or "0 0" to end';
      throw lines.error("bad-header", `${name} does not begin with its size`, hint, ["size", 2]);
    }
    if (header[0] === 0 && header[1] === 0) {
      lines.next();
      if (lines.done) return;
      throw lines.error("trailing-text", 'there is text after "0 0"', "expected nothing more");
    }
    const { line } = lines;
    const size = { rows: header[0]!, cols: header[1]! };
    last = toPuzzle(readGrid(lines, size, FORMAT, name), name, line);
    yield last;
  }
}

function toPuzzle(scan: Scan, name: string, line: number): Puzzle {
  const findEnd = (capital: string, small: string): Cell => {
    const glyph = scan.marks.some((mark) => mark.glyph === capital) ? capital : small;
    const [first, second] = scan.marks.filter((mark) => mark.glyph === glyph);
    if (first && !second) return { row: first.row, col: first.col };
    const hint = `expected exactly one ${capital}`;
    if (second)
      throw new InputError("extra-end", `${name} has a second ${glyph}`, second, hint, [
        "mark",
        glyph,
        1,
      ]);
    throw new InputError("missing-end", `${name} has no ${capital}`, { line, column: 1 }, hint, [
      "mark",
      capital,
      1,
      0,
    ]);
  };
  const { rows, cols, store } = scan;
  const start = findEnd("S", "s");
  return { problem: "monocycle", rows, cols, start, goal: findEnd("T", "t"), store };
}
