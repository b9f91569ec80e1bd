import { allocateStore, indexOf, MAX_CELLS, viewOf } from "../board.js";
import type { Size } from "../grid.js";
import { type Alphabet, describe, NO_CELL } from "./alphabet.js";
import { toBytes } from "./encoding.js";
import { InputError } from "./error.js";
import { BLANKS, countCodePoints, Lines } from "./lines.js";
import { readPlainRow } from "./plain-row.js";
import { noteMark, type Scan } from "./scan.js";

export interface GridFormat {
  readonly alphabet: Alphabet;
  /** Whether the current line is what comes after a grid, so that a row must be missing. */
  followsGrid?(lines: Lines): boolean;
}

/**
 * Reads the grid that the current line, a header, announces. `name` is what messages call it.
 * Time and memory are linear in the bytes read, whatever the header says.
 */
export function readGrid(lines: Lines, size: Size, format: GridFormat, name: string): Scan {
  if (size.rows < 1 || size.cols < 1) {
    throw lines.error("bad-header", `${name} has no cells`, "expected a size of 1 or more", [
      "no cells",
    ]);
  }
  if (size.rows * size.cols > MAX_CELLS) {
    const [rows = "", cols = rows] = lines.numerals();
    throw gridTooLarge(lines, `${name} is ${rows} by ${cols}`);
  }
  lines.next();
  return readRows(lines, size, format, name);
}

/** A grid from its rows alone. An error's line is the row's index plus one. */
export function gridFromRows(rows: readonly string[], alphabet: Alphabet): Scan {
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string")) {
    throw new TypeError("the rows must be an array of strings");
  }
  const cellsOf = (row: string): string =>
    alphabet.options.spaced ? row.replaceAll(" ", "") : row;
  if (!cellsOf(rows[0] ?? "")) {
    throw new InputError("empty", "the grid is empty", { line: 1, column: 1 }, "expected a row");
  }
  // With no header to check a row against, dropping a blank would be a guess: it may mean floor.
  for (const [index, row] of rows.entries()) {
    const blank = cellsOf(row).match(BLANKS)?.[0][0];
    const column = blank ? countCodePoints(row.slice(0, row.indexOf(blank))) + 1 : 1;
    const place = { line: index + 1, column };
    if (blank) throw new InputError("unknown-cell", "a blank is not a cell", place, alphabet.hint);
    if (!cellsOf(row)) {
      throw new InputError("short-row", `row ${index + 1} is empty`, place, "expected cells");
    }
  }
  const size = { rows: rows.length, cols: countCodePoints(cellsOf(rows[0]!)) };
  const lines = new Lines(toBytes(`${rows.join("\n")}\n`));
  if (size.rows * size.cols > MAX_CELLS) {
    throw gridTooLarge(lines, `the grid is ${size.rows} by ${size.cols}`);
  }
  return readRows(lines, size, { alphabet }, "the grid");
}

/** Throws if the current line, where something else is due, would be one more row of the grid. */
export function refuseExtraRow(lines: Lines, size: Size, alphabet: Alphabet, name: string): void {
  const cells = [...lines.text().replace(BLANKS, "")];
  if (cells.length === size.cols && cells.every((char) => alphabet.cellFor(char) !== NO_CELL)) {
    const message = `${name} has an extra row, after its ${size.rows}`;
    throw lines.error("extra-row", message, "remove this row, or correct the size", [
      "extra row",
      size.rows,
    ]);
  }
}

function gridTooLarge(lines: Lines, fact: string): InputError {
  const message = `${fact}, past the limit of ${MAX_CELLS} cells`;
  return lines.error("too-large", message, "expected no more cells than 4096 by 4096");
}

function readRows(lines: Lines, size: Size, format: GridFormat, name: string): Scan {
  const { rows, cols } = size;
  // A grid that cannot fit in what is left is read only to find its fault, into no memory.
  const fits = rows * cols <= lines.end - lines.at;
  const scan = { rows, cols, store: fits ? allocateStore(size) : new Uint8Array(), marks: [] };
  const target = viewOf(scan.store);
  for (let row = 0; row < rows; row++) {
    if (fits && readPlainRow(lines, scan, row, format.alphabet, target)) continue;
    if (lines.done || format.followsGrid?.(lines)) {
      const message = `${name} has ${row} of its ${rows} rows`;
      throw lines.error("missing-row", message, `expected a row of ${cols} cells`, [
        "rows",
        rows,
        row,
        cols,
      ]);
    }
    readAnyRow(lines, scan, row, format.alphabet, name);
  }
  return scan;
}

function readAnyRow(lines: Lines, scan: Scan, row: number, alphabet: Alphabet, name: string): void {
  const { store, cols } = scan;
  const first = indexOf(scan, { row, col: 0 });
  const text = lines.text(true);
  const where = `row ${row + 1} of ${name}`;
  let col = 0;
  let column = 0;
  let cellColumn = 0;
  let surplusColumn = 0;
  for (const char of text) {
    column++;
    const cell = alphabet.cellFor(char);
    if (cell === NO_CELL) {
      if (char === " " || char.search(BLANKS) === 0) continue;
      const message = `${where} has an unknown cell, ${describe(char)}`;
      throw lines.error(
        "unknown-cell",
        message,
        alphabet.hint,
        ["cell", describe(char), alphabet.listed],
        column,
      );
    }
    if (alphabet.isMark(char)) noteMark(scan, { glyph: char, row, col, line: lines.line, column });
    if (col < cols) store[first + col] = cell;
    else surplusColumn ||= column;
    cellColumn = column;
    col++;
  }
  const hint = `expected a row of ${cols} cells`;
  const values = ["cells", row, col, cols];
  if (col < cols) {
    throw lines.error(
      "short-row",
      `${where} has ${col} of its ${cols} cells`,
      hint,
      values,
      cellColumn + 1,
    );
  }
  if (col > cols) {
    throw lines.error(
      "long-row",
      `${where} has ${col} cells, not ${cols}`,
      hint,
      values,
      surplusColumn,
    );
  }
  // Among spaced numbers, "10" is one unknown cell, even where two cells would fit.
  const joined = alphabet.options.spaced && /\d\s+\d/.test(text) ? /\d\d+/.exec(text) : null;
  if (joined) {
    const cell = `"${joined[0].slice(0, 20)}"`;
    const message = `${where} has an unknown cell, ${cell}`;
    throw lines.error(
      "unknown-cell",
      message,
      alphabet.hint,
      ["cell", cell, alphabet.listed],
      joined.index + 1,
    );
  }
  lines.next();
}
