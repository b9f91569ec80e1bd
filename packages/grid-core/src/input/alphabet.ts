import { FLOOR } from "../board.js";

/** In place of a cell's code: a character that the quick way of reading a row cannot take. */
export const UNUSUAL = 0x80;

export interface AlphabetOptions {
  /** The characters for wall, floor and special, in that order. */
  readonly glyphs: string;
  /** Characters that are floor, and whose places the caller wants to know. */
  readonly marks?: string;
  /** Whether every other visible character is floor too. */
  readonly othersAreFloor?: boolean;
  /** Whether the cells are numbers, which the judge writes with a space between them. */
  readonly spaced?: boolean;
}

/** How a problem spells its cells. */
export class Alphabet {
  readonly options: AlphabetOptions;
  /** The cell for each byte, or UNUSUAL. */
  readonly codes = new Uint8Array(256).fill(UNUSUAL);

  constructor(options: AlphabetOptions) {
    this.options = options;
    if (options.othersAreFloor) this.codes.fill(FLOOR, 0x21, 0x7f);
    for (const [code, glyph] of [...options.glyphs].entries()) {
      this.codes[glyph.charCodeAt(0)] = code;
    }
    for (const mark of options.marks ?? "") this.codes[mark.charCodeAt(0)] = UNUSUAL;
  }

  isMark(char: string): boolean {
    return this.options.marks?.includes(char) ?? false;
  }

  /** The cell that a character stands for, or UNUSUAL if it is none. */
  cellFor(char: string): number {
    if (this.isMark(char)) return FLOOR;
    if (char < "\x80") return this.codes[char.charCodeAt(0)]!;
    return this.options.othersAreFloor && isVisible(char) ? FLOOR : UNUSUAL;
  }

  get hint(): string {
    const { glyphs, marks = "", othersAreFloor } = this.options;
    if (othersAreFloor) return "expected a visible character, in UTF-8";
    return `expected one of ${[...glyphs, ...marks].sort().join(" ")}`;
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
