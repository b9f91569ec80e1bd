import type { InputError, Size } from "@gridwalk/grid-core";
import { BLANKS, describe, type Lines, SPACE } from "@gridwalk/grid-core/internal";
import type { Layout } from "../layout.js";
import type { Marked } from "../marked.js";
import { FLOOR, type Terrain } from "../puzzle.js";
import { counted } from "../words.js";
import { glyphsOf } from "./assemble.js";
import { type GlyphRule, Marks, spellingsOf } from "./marks.js";

/** A grid as read, with the places that its characters mark. */
export interface ReadGrid extends Terrain {
  readonly marked: Marked;
  /** The line that each row stands on. */
  readonly rowLines: readonly number[];
}

const WORD_OR_BLANK = /[!-~]+|./gsu;

/** Reads the grids of one layout, forgiving blanks. Time and memory are linear in the bytes read. */
export class GridReader {
  readonly #layout: Layout;
  readonly #kinds: ReadonlyMap<string, number>;
  readonly #marks: ReadonlyMap<string, GlyphRule>;
  /** For each byte, the kind that it stands for by itself, or -1; and the rule of its mark. */
  readonly #kindOfByte = new Int8Array(256).fill(-1);
  readonly #ruleOfByte = new Array<GlyphRule | undefined>(256).fill(undefined);

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#kinds = new Map(layout.kinds.map(({ glyph }, kind) => [glyph, kind]));
    this.#marks = spellingsOf(layout);
    for (const [glyph, kind] of this.#kinds) {
      if (glyph.length === 1) this.#kindOfByte[glyph.charCodeAt(0)] = kind;
    }
    for (const [glyph, rule] of this.#marks) {
      if (glyph.length > 1) continue;
      this.#kindOfByte[glyph.charCodeAt(0)] = FLOOR;
      this.#ruleOfByte[glyph.charCodeAt(0)] = rule;
    }
  }

  /** `follows` tells whether the current line looks like what comes after the grid. */
  read(lines: Lines, { rows, cols }: Size, name: string, follows: () => boolean): ReadGrid {
    // A grid that cannot fit in what is left is read only to find its fault, into no memory.
    const cells = new Uint8Array(rows * cols <= lines.end - lines.at ? rows * cols : 0);
    const marks = new Marks(this.#layout, name);
    const rowLines: number[] = [];
    for (let row = 0; row < rows; row++) {
      if (lines.done || (follows() && !this.#isSurelyRow(lines, cols))) {
        const message = `${name} has ${row} of its ${rows} rows`;
        throw lines.error("missing-row", message, `expected a row of ${counted(cols, "cell")}`, [
          "rows",
          rows,
          row,
          cols,
        ]);
      }
      if (this.#readPlainRow(lines, cells.subarray(row * cols, (row + 1) * cols)))
        this.#markPlainRow(lines, row * cols, cols, marks);
      else this.#readRow(lines, { rows, cols, cells }, row, marks, `row ${row + 1} of ${name}`);
      rowLines.push(lines.line);
      lines.next();
    }
    return { rows, cols, cells, rowLines, marked: marks.marked(rowLines[0]!) };
  }

  /** Whether the current line would do for a row of this length. */
  isRow(lines: Lines, cols: number): boolean {
    const cells = this.#cells(lines);
    return cells.length === cols && cells.every((cell) => this.#kindOf(cell) !== undefined);
  }

  /** Whether the current line may be such a row with a fault in it, and so is never a title. */
  mayBeRow(lines: Lines, cols: number): boolean {
    const cells = this.#cells(lines);
    const isKnown = (cell: string): boolean => this.#kinds.has(cell) || this.#marks.has(cell);
    return cells.every(isKnown) || (cells.length === cols && this.#hasOwnSpacing(lines, cols));
  }

  /** Where any character is floor, a line of numbers would pass for a row but for its blanks. */
  #isSurelyRow(lines: Lines, cols: number): boolean {
    const { othersAreFloor } = this.#layout;
    return this.isRow(lines, cols) && (!othersAreFloor || this.#hasOwnSpacing(lines, cols));
  }

  #hasOwnSpacing(lines: Lines, cols: number): boolean {
    const words = lines.text(true).split(BLANKS).filter(Boolean);
    return words.length === (this.#layout.spaced ? cols : 1);
  }

  #cells(lines: Lines): string[] {
    return [...this.#pieces(lines.text(true))].filter((piece) => piece.search(BLANKS) !== 0);
  }

  /** A row's cells, and the blanks between them. */
  #pieces(text: string): Iterable<string> {
    return this.#layout.wide ? (text.match(WORD_OR_BLANK) ?? []) : text;
  }

  #kindOf(char: string): number | undefined {
    const kind = this.#kinds.get(char);
    if (kind !== undefined) return kind;
    const isOther = (): boolean => /^[^\p{C}\p{M}\p{Z}\ufffd]$/u.test(char);
    return this.#marks.has(char) || (this.#layout.othersAreFloor && isOther()) ? FLOOR : undefined;
  }

  /** Most rows of a large grid are tidy. Those need not be decoded. */
  #readPlainRow(lines: Lines, row: Uint8Array): boolean {
    const { bytes, at } = lines;
    const stride = this.#layout.spaced ? 2 : 1;
    if (lines.lineEnd() - at !== stride * (row.length - 1) + 1) return false;
    const kindOfByte = this.#kindOfByte;
    for (let col = 0; col < row.length; col++) {
      const kind = kindOfByte[bytes[at + stride * col]!]!;
      if (kind < 0 || (stride === 2 && col > 0 && bytes[at + 2 * col - 1] !== SPACE)) return false;
      row[col] = kind;
    }
    return true;
  }

  #markPlainRow({ bytes, at, line }: Lines, first: number, cols: number, marks: Marks): void {
    const stride = this.#layout.spaced ? 2 : 1;
    for (let col = 0; col < cols && this.#marks.size > 0; col++) {
      const byte = bytes[at + stride * col]!;
      const rule = this.#ruleOfByte[byte];
      if (rule) marks.note(rule, String.fromCharCode(byte), first + col, line, stride * col + 1);
    }
  }

  #readRow(lines: Lines, grid: Terrain, row: number, marks: Marks, where: string): void {
    const { cols, cells } = grid;
    const text = lines.text(true);
    const unknown = (cell: string, column: number): InputError => {
      const listed = this.#layout.othersAreFloor ? "" : glyphsOf(this.#layout).join(" ");
      const hint = `expected ${listed ? `one of ${listed}` : "a visible character, in UTF-8"}`;
      return lines.error(
        "unknown-cell",
        `${where} has an unknown cell, ${cell}`,
        hint,
        ["cell", cell, listed],
        column,
      );
    };
    let [col, column, endColumn] = [0, 0, 0];
    let next = 1;
    for (const char of this.#pieces(text)) {
      column = next;
      next += this.#layout.wide ? char.length : 1;
      if (char === " ") continue;
      const kind = this.#kindOf(char);
      if (kind === undefined) {
        if (char.search(BLANKS) === 0) continue;
        const isWord = /^[!-~]{2,}$/.test(char);
        throw unknown(isWord ? `"${char.slice(0, 20)}"` : describe(char), column);
      }
      const rule = this.#marks.get(char);
      if (rule) marks.note(rule, char, row * cols + col, lines.line, column);
      if (col < cols) cells[row * cols + col] = kind;
      if (col++ <= cols) endColumn = column;
    }
    const hint = `expected a row of ${counted(cols, "cell")}`;
    const values = ["cells", row, col, cols];
    if (col < cols) {
      const message = `${where} has ${col} of its ${cols} cells`;
      throw lines.error("short-row", message, hint, values, endColumn + 1);
    }
    if (col > cols) {
      throw lines.error(
        "long-row",
        `${where} has ${col} cells, not ${cols}`,
        hint,
        values,
        endColumn,
      );
    }
    // Among spaced numbers, "10" is one unknown cell, even where two cells would fit.
    const joined =
      this.#layout.spaced && !this.#layout.wide && /\d\s+\d/.test(text) ? /\d\d+/.exec(text) : null;
    if (joined) throw unknown(`"${joined[0].slice(0, 20)}"`, joined.index + 1);
  }
}
