import { FLOOR } from "../board.js";

export const NO_CELL = -1;
/** Above any cell's bits, as an alphabet is ASCII and so has fewer than 128 glyphs. */
export const KNOWN_PAIR = 0x8000;

export interface AlphabetOptions {
  /** The character for each kind of cell, in order: wall, floor, special and any others. */
  readonly glyphs: string;
  /** Characters that are floor, and whose places the caller wants to know. */
  readonly marks?: string;
  /** Whether every other visible character is floor too. */
  readonly othersAreFloor?: boolean;
  /** Whether the cells are numbers, which the judge writes with a space between them. */
  readonly spaced?: boolean;
}

/** How a problem spells its cells. Glyphs and marks are visible ASCII: rows are read as bytes. */
export class Alphabet {
  readonly options: AlphabetOptions;
  /** For two glyphs, read as one 16-bit number: their two cells, plus KNOWN_PAIR. Otherwise 0. */
  readonly pairs = new Uint16Array(1 << 16);

  constructor(options: AlphabetOptions) {
    if (/[^!-~]/.test(options.glyphs + (options.marks ?? ""))) {
      throw new RangeError("glyphs and marks must be visible ASCII characters");
    }
    this.options = options;
    const bytes = [...options.glyphs].map((glyph) => glyph.charCodeAt(0));
    for (const [low, first] of bytes.entries()) {
      for (const [high, second] of bytes.entries()) {
        this.pairs[first | (second << 8)] = low | (high << 8) | KNOWN_PAIR;
      }
    }
  }

  isMark(char: string): boolean {
    return this.options.marks?.includes(char) ?? false;
  }

  /** The cell that a character stands for, or NO_CELL if it is none. */
  cellFor(char: string): number {
    const cell = this.options.glyphs.indexOf(char);
    if (cell !== NO_CELL) return cell;
    return this.isMark(char) || (this.options.othersAreFloor && isVisible(char)) ? FLOOR : NO_CELL;
  }

  /** The characters of a row, or nothing if any visible one will do. */
  get listed(): string {
    const { glyphs, marks = "", othersAreFloor } = this.options;
    return othersAreFloor ? "" : [...glyphs, ...marks].sort().join(" ");
  }

  get hint(): string {
    return `expected ${this.listed ? `one of ${this.listed}` : "a visible character, in UTF-8"}`;
  }
}

function isVisible(char: string): boolean {
  return !/[\p{C}\p{M}\p{Z}\ufffd]/u.test(char);
}

/** A character as a message may show it. */
export function describe(char: string): string {
  if (isVisible(char)) return `"${char}"`;
  return `U+${char.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}
