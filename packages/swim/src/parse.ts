import { type Cell, InputError } from "@gridwalk/grid-core";
import {
  Alphabet,
  gridFromRows,
  indexOf,
  type Lines,
  openInput,
  readGrid,
  refuseExtraRow,
  type Scan,
  WALL,
  withOwnStore,
} from "@gridwalk/grid-core/internal";
import { GLYPHS, type Puzzle } from "./puzzle.js";

const alphabet = new Alphabet({ glyphs: GLYPHS, spaced: true });
const FORMAT = { alphabet, followsGrid: areEnds };
const END_HINT = "expected the row and column, counted from 0, of a cell that is not a rock";

/**
 * The cases of an input in the judge's format, each of up to 2^24 cells.
 * Time and memory are linear in the input. Throws an InputError for a malformed one.
 */
export function parse(input: string | Uint8Array): Puzzle[] {
  return Array.from(readPuzzles(input), withOwnStore);
}

/** A sea from a rectangle of rows, and two ends that are not rocks. Throws an InputError otherwise. */
export function fromRows(
  rows: readonly string[],
  ends: { readonly start: Cell; readonly goal: Cell },
): Puzzle {
  const scan = gridFromRows(rows, alphabet);
  const checked = (role: "start" | "goal"): Cell => {
    const cell = ends?.[role];
    const place = { line: 1, column: 1 };
    if (!cell) throw new InputError("missing-end", `the sea has no ${role}`, place, END_HINT);
    const fault = faultOfEnd(scan, cell);
    const { row, col } = cell;
    if (!fault) return { row, col };
    throw new InputError("bad-end", `the ${role} (${row}, ${col}) ${fault}`, place, END_HINT);
  };
  return withOwnStore(toPuzzle(scan, checked("start"), checked("goal")));
}

/** As `parse`, but one case at a time. Small puzzles from here share a buffer, so do not clone them. */
export function* readPuzzles(input: string | Uint8Array): Generator<Puzzle> {
  const lines = openInput(input);
  const count = oneNumber(lines, "the input", "the number of cases", "count");
  const [announced] = lines.numerals();
  lines.next();
  for (let done = 0; done < count; done++) {
    if (lines.done) {
      const message = `the input has ${done} of its ${announced} cases`;
      throw lines.error("missing-case", message, "expected another case", [
        "cases",
        announced,
        done,
      ]);
    }
    yield readCase(lines, `case ${done + 1}`);
  }
  if (lines.numbers()?.length === 1) {
    const message = `the input has more cases than the ${announced} announced`;
    throw lines.error("extra-case", message, "remove this case, or correct the first number", [
      "extra case",
      announced,
    ]);
  }
  if (!lines.done) {
    throw lines.error(
      "trailing-text",
      "there is text after the last case",
      "expected nothing more",
    );
  }
}

function oneNumber(lines: Lines, name: string, meaning: string, key: string): number {
  const numbers = lines.numbers();
  if (numbers?.length === 1 && numbers[0]! >= 0) return numbers[0]!;
  throw lines.error("bad-header", `${name} does not begin with ${meaning}`, "expected one number", [
    key,
    1,
  ]);
}

/** In a sea of side 2 or 4, a row and an end can be written alike, which makes faults harder to name. */
function readCase(lines: Lines, name: string): Puzzle {
  const side = oneNumber(lines, name, "its size", "size");
  const scan = readGrid(lines, { rows: side, cols: side }, FORMAT, name);
  const numbers = lines.numbers();
  const onOneLine = numbers?.length === 4;
  /** The end whose row is the number at index `first` among those of the current line. */
  const readEnd = (role: string, found: number[] | null, first: number): Cell => {
    if (found?.length !== (onOneLine ? 4 : 2)) {
      if (role === "start") refuseExtraRow(lines, scan, alphabet, name);
      const doubt = side === 2 || side === 4 ? "; a row may be missing" : "";
      throw lines.error("missing-end", `${name} has no ${role}${doubt}`, END_HINT, [
        "no end",
        role,
        doubt,
      ]);
    }
    const cell = { row: found[first]!, col: found[first + 1]! };
    const fault = faultOfEnd(scan, cell);
    if (!fault) return cell;
    const [row, col] = lines.numerals().slice(first);
    throw lines.error("bad-end", `the ${role} of ${name} (${row}, ${col}) ${fault}`, END_HINT, [
      "end",
      role,
      row,
      col,
      side,
    ]);
  };
  // Only what follows gives away an extra row that looks like an end.
  if (numbers?.length === side && !areEnds(lines) && areEnds(after(lines))) {
    refuseExtraRow(lines, scan, alphabet, name);
  }
  const start = readEnd("start", numbers, 0);
  if (!onOneLine) lines.next();
  const goal = readEnd("goal", lines.numbers(), onOneLine ? 2 : 0);
  lines.next();
  return toPuzzle(scan, start, goal);
}

/** Whether the lines from here are a start and a goal, with the next case or nothing after them. */
function areEnds(lines: Lines): boolean {
  const count = lines.numbers()?.length;
  if (count !== 2 && count !== 4) return false;
  const scout = after(lines);
  if (count === 2) {
    if (scout.numbers()?.length !== 2) return false;
    scout.next();
  }
  return scout.done || scout.numbers()?.length === 1;
}

function after(lines: Lines): Lines {
  const scout = lines.fork();
  scout.next();
  return scout;
}

function faultOfEnd(scan: Scan, cell: Cell): string | undefined {
  const { row, col } = cell;
  const whole = Number.isInteger(row) && Number.isInteger(col);
  if (!whole || row < 0 || row >= scan.rows || col < 0 || col >= scan.cols) {
    return `is off the ${scan.rows} by ${scan.cols} grid`;
  }
  return scan.store[indexOf(scan, cell)] === WALL ? "is on a rock" : undefined;
}

function toPuzzle({ rows, cols, store }: Scan, start: Cell, goal: Cell): Puzzle {
  return { problem: "swim", rows, cols, start, goal, store };
}
