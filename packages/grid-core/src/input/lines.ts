import { viewOf } from "../board.js";
import { decodeLine, toBytes } from "./encoding.js";
import { InputError, type InputErrorCode } from "./error.js";

export const LF = 10;
export const CR = 13;
export const SPACE = 32;
const TAB = 9;
const ZERO = 48;

/** Blanks, with the no-break, ideographic and zero-width ones that web pages hold. */
export const BLANKS = /[\s\u200b-\u200f\u2060]+/gu;

/** Text is cut here when it serves only to tell what kind of line this is, or to show it. */
const GLANCE_BYTES = 1 << 16;

/** A message quotes no more of a number than this. */
const QUOTED_DIGITS = 40;

/** A cursor over the lines of an input. It always rests on a line that is not blank, or at the end. */
export class Lines {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  /** Where the current line begins. */
  at: number;
  /** The current line's number, from 1. */
  line = 1;
  /** Where the input ends: short of the last byte if a code fence closes there. */
  end: number;
  #previousAt = 0;
  #previousLine = 1;
  /** The end of the current line, where it is known already. */
  #knownEnd = -1;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
    this.view = viewOf(bytes);
    this.end = bytes.length;
    this.#skipBlankLines();
  }

  get done(): boolean {
    return this.at >= this.end;
  }

  /** Where the current line's text ends. */
  lineEnd(): number {
    if (this.#knownEnd < this.at) this.#knownEnd = endOfLine(this.bytes, this.at);
    return this.#knownEnd;
  }

  /** Moves on to the next line that is not blank. A caller that knows `lineEnd` saves a scan. */
  next(lineEnd: number = this.lineEnd()): void {
    this.#previousAt = this.at;
    this.#previousLine = this.line;
    this.#cross(lineEnd);
    this.#skipBlankLines();
  }

  /** A second cursor at the same place, for looking ahead. It reads nothing before that place. */
  fork(): Lines {
    const { at, line, end } = this;
    return Object.assign(new Lines(this.bytes, at), { at, line, end });
  }

  /** The current line; only its beginning, if it is very long and `whole` is not set. */
  text(whole = false): string {
    const end = whole ? this.lineEnd() : Math.min(this.lineEnd(), this.at + GLANCE_BYTES);
    return this.done ? "" : decodeLine(this.bytes.subarray(this.at, end));
  }

  /** The whole numbers that make up the current line, or null if it holds anything else. */
  numbers(): number[] | null {
    if (this.done) return null;
    const end = this.lineEnd();
    const numbers: number[] = [];
    for (let at = this.at; at < end && numbers.length <= 4; at++) {
      let value = 0;
      const first = at;
      for (; isDigit(this.bytes[at]); at++) value = value * 10 + this.bytes[at]! - ZERO;
      if (at === first || (at < end && this.bytes[at] !== SPACE)) return this.#untidyNumbers();
      numbers.push(value);
    }
    return numbers.length <= 4 ? numbers : this.#untidyNumbers();
  }

  /** The same numbers as they are written, for a message: past 2^53, their values are rounded. */
  numerals(): string[] {
    return wordsOf(this.text(true)).map((word) =>
      word.length > QUOTED_DIGITS ? `${word.slice(0, QUOTED_DIGITS)}…` : word,
    );
  }

  /** An error at the current line or, once the input has run out, just past its last text. */
  error(
    code: InputErrorCode,
    message: string,
    hint: string,
    values?: readonly unknown[],
    column?: number,
  ): InputError {
    if (!this.done) {
      column ??=
        this.text()
          .replace(BLANKS, (blank) => " ".repeat(blank.length))
          .search(/\S/) + 1;
      return new InputError(code, message, { line: this.line, column: column || 1 }, hint, values);
    }
    const last = this.bytes.subarray(this.#previousAt, endOfLine(this.bytes, this.#previousAt));
    const place = { line: this.#previousLine, column: countCodePoints(decodeLine(last)) + 1 };
    return new InputError(code, message, place, hint, values);
  }

  #untidyNumbers(): number[] | null {
    const words = wordsOf(this.text());
    const cut = this.lineEnd() - this.at > GLANCE_BYTES;
    return !cut && words.every((word) => /^-?\d+$/.test(word)) ? words.map(Number) : null;
  }

  #cross(lineEnd: number): void {
    this.at = lineEnd + (this.bytes[lineEnd] === CR && this.bytes[lineEnd + 1] === LF ? 2 : 1);
    this.line++;
  }

  #skipBlankLines(): void {
    while (!this.done) {
      const first = this.bytes[pastBlanks(this.bytes, this.at)] ?? LF;
      if (first > SPACE && first < 0x80) return;
      if (first !== LF && first !== CR && this.text(true).replace(BLANKS, "") !== "") return;
      this.#cross(this.lineEnd());
    }
  }
}

export function pastBlanks(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && (bytes[at] === SPACE || bytes[at] === TAB)) at++;
  return at;
}

function wordsOf(text: string): string[] {
  return text.split(BLANKS).filter(Boolean);
}

function isDigit(byte: number | undefined): boolean {
  return byte !== undefined && byte >= ZERO && byte <= ZERO + 9;
}

function endOfLine(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
  return at;
}

export function countCodePoints(text: string): number {
  let count = 0;
  for (const _ of text) count++;
  return count;
}

/** The text of a line of an input, by its number from 1, for showing beside an error. */
export function textOfLine(input: string | Uint8Array, line: number): string {
  const lines = new Lines(toBytes(input));
  while (!lines.done && lines.line < line) lines.next();
  return lines.line === line ? lines.text(true) : "";
}
