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

/** A rectangle of characters, one code point to a cell. */
export class Grid implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly #lines: readonly (string | readonly string[])[];

  /** Throws a RangeError unless the lines make a rectangle of at least one cell. */
  constructor(lines: readonly string[]) {
    // A string indexes by code point already, unless it holds a surrogate pair.
    this.#lines = lines.map((line) => (/[\ud800-\udbff]/.test(line) ? [...line] : line));
    this.rows = lines.length;
    this.cols = this.#lines[0]?.length ?? 0;
    if (this.cols === 0) throw new RangeError("a grid needs at least one cell");
    this.#lines.forEach(({ length }, row) => {
      if (length !== this.cols) {
        throw new RangeError(`row ${row} has ${length} cells, but row 0 has ${this.cols}`);
      }
    });
  }

  /** The character in a cell, or undefined off the grid. */
  at({ row, col }: Cell): string | undefined {
    // Checked here, because one read out of bounds makes V8 slow down every later one.
    const inside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return inside ? this.#lines[row]?.[col] : undefined;
  }

  /** The first cell, in reading order, that holds `glyph`. Throws a RangeError if none does. */
  find(glyph: string): Cell {
    const row = this.#lines.findIndex((line) => line.includes(glyph));
    if (row < 0) throw new RangeError(`the grid has no ${JSON.stringify(glyph)}`);
    return { row, col: this.#lines[row]!.indexOf(glyph) };
  }

  /** Every cell that holds `glyph`, in reading order. */
  findAll(glyph: string): Cell[] {
    const cells: Cell[] = [];
    this.#lines.forEach((line, row) => {
      for (let col = 0; col < this.cols; col++) if (line[col] === glyph) cells.push({ row, col });
    });
    return cells;
  }
}
