import { InputError } from "@gridwalk/grid-core";
import {
  Alphabet,
  gridFromRows,
  openInput,
  readGrid,
  refuseExtraRow,
  type Scan,
  withOwnStore,
} from "@gridwalk/grid-core/internal";
import { GLYPHS, type Puzzle } from "./puzzle.js";

const alphabet = new Alphabet({ glyphs: GLYPHS, marks: "#" });

/**
 * The one house of an input in the judge's format, of up to 2^24 cells.
 * Time and memory are linear in the input. Throws an InputError for a malformed one.
 */
export function parse(input: string | Uint8Array): Puzzle[] {
  return Array.from(readPuzzles(input), withOwnStore);
}

/** A house from a rectangle of rows with two doors. Throws an InputError otherwise. */
export function fromRows(rows: readonly string[]): Puzzle {
  return withOwnStore(toPuzzle(gridFromRows(rows, alphabet), 1));
}

/** As `parse`, but one case at a time. Small puzzles from here share a buffer, so do not clone them. */
export function* readPuzzles(input: string | Uint8Array): Generator<Puzzle> {
  const lines = openInput(input);
  const header = lines.numbers();
  if (header?.length !== 1) {
    const message = "the house does not begin with its size";
    throw lines.error("bad-header", message, "expected one number, the length of a side", [
      "size",
      1,
    ]);
  }
  const { line } = lines;
  const scan = readGrid(lines, { rows: header[0]!, cols: header[0]! }, { alphabet }, "the house");
  if (!lines.done) {
    refuseExtraRow(lines, scan, alphabet, "the house");
    throw lines.error("trailing-text", "there is text after the house", "expected one house only");
  }
  yield toPuzzle(scan, line);
}

function toPuzzle({ rows, cols, store, marks }: Scan, line: number): Puzzle {
  const [first, second, third] = marks;
  const hint = "expected exactly two doors (#)";
  if (third)
    throw new InputError("extra-end", "the house has a third door", third, hint, ["mark", "#", 2]);
  if (!first || !second) {
    const message = `the house has ${first ? "only one door" : "no door"}`;
    throw new InputError("missing-end", message, first ?? { line, column: 1 }, hint, [
      "mark",
      "#",
      2,
      marks.length,
    ]);
  }
  const start = { row: first.row, col: first.col };
  const goal = { row: second.row, col: second.col };
  return { problem: "mirror", rows, cols, start, goal, store };
}
