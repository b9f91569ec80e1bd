import { shown } from "./engine/numbers.js";

/** A place on a grid. Rows and columns count from 0, from the top left. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** How many rows and columns a grid has. */
export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A string, an array or a typed array. */
export interface Row<Value> extends ArrayLike<Value> {
  indexOf(value: NoInfer<Value>): number;
}

/** A rectangle of characters, one code point to a cell, or of other values, such as numbers. */
export class Grid<Value = string> implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly #lines: readonly Row<Value>[];

  /** Throws a RangeError unless the lines make a rectangle of at least one cell. */
  constructor(lines: readonly Row<Value>[]) {
    if (!lines?.map) throw new RangeError('a grid needs a list of rows, such as text.split("\\n")');
    // A string indexes by code point already, unless it holds a surrogate pair.
    this.#lines = lines.map((line) =>
      typeof line === "string" && /[\ud800-\udbff]/.test(line) ? Array.from<Value>(line) : line,
    );
    this.rows = lines.length;
    this.cols = this.#lines[0]?.length ?? 0;
    if (this.cols === 0) throw new RangeError("a grid needs at least one cell");
    this.#lines.forEach(({ length }, row) => {
      if (length !== this.cols) {
        throw new RangeError(`row ${row} has ${length} cells, but row 0 has ${this.cols}`);
      }
    });
  }

  /** The value in a cell, or undefined off the grid. */
  at({ row, col }: Cell): Value | undefined {
    // Checked here, because one read out of bounds makes V8 slow down every later one.
    const inside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return inside ? this.#lines[row]?.[col] : undefined;
  }

  /** The first cell, in reading order, that holds `glyph`. Throws a RangeError if none does. */
  find(glyph: Value): Cell {
    const row = this.#lines.findIndex((line) => line.indexOf(glyph) >= 0);
    if (row < 0) throw new RangeError(`the grid has no ${shown(glyph)}`);
    return { row, col: this.#lines[row]!.indexOf(glyph) };
  }

  /** Every cell that holds `glyph`, in reading order. */
  findAll(glyph: Value): Cell[] {
    const cells: Cell[] = [];
    this.#lines.forEach((line, row) => {
      for (let col = 0; col < this.cols; col++) if (line[col] === glyph) cells.push({ row, col });
    });
    return cells;
  }
}
