import { InputFailure, type Position, type Source } from "../failure.js";
import { complaints, type Translated } from "../language.js";
import type { Range } from "../problem-file.js";
import { listed, mustBeIn, rangeInWords } from "../words.js";

/** A number that a line must hold. */
export interface WantedNumber {
  readonly name: Translated;
  readonly range: Range;
}

/** Reads a file as a judge's validator does: ASCII, single blanks, and LF after every line. */
export class StrictLines {
  readonly #source: Source;
  readonly #text: string;
  #at = 0;
  #line = 0;

  constructor(source: Source) {
    this.#source = source;
    this.#text = new TextDecoder("latin1").decode(source.bytes);
  }

  /** The number of the line last read. */
  get line(): number {
    return this.#line;
  }

  /** Stops at a fault, by default at the start of the line last read. */
  fail(message: Translated, hint: Translated, position: Partial<Position> = {}): never {
    const { line = this.#line, column = 1 } = position;
    const words = complaints([message.en, hint.en], [message.ko, hint.ko]);
    throw new InputFailure(this.#source, { code: "illegal", ...words, line, column });
  }

  /** The next line, as whole numbers within their limits. */
  numbers(fields: readonly WantedNumber[]): number[] {
    const hint = {
      en: `expected ${listed(fields.map(({ name }) => name.en))}`,
      ko: `이 줄에 올 값: ${fields.map(({ name }) => name.ko).join(", ")}`,
    };
    const words = this.#next(hint).split(" ");
    let column = 1;
    const values = fields.map(({ name: { en, ko }, range }, index) => {
      const word = words[index];
      if (word === undefined)
        this.fail({ en: `${en} is missing`, ko: `${ko} 값이 없습니다` }, hint, {
          column: column - 1,
        });
      if (!/^(0|-?[1-9]\d*)$/.test(word)) {
        this.fail(
          { en: `${en} is not a plain whole number`, ko: `${ko} 값이 올바른 정수 표기가 아닙니다` },
          hint,
          { column },
        );
      }
      if (Number(word) < range[0] || Number(word) > range[1]) {
        const limits = { en: `expected ${rangeInWords(range)}`, ko: mustBeIn(range) };
        this.fail(
          {
            en: `${en} is outside the judge's limits`,
            ko: `${ko} 값이 문제의 제한을 벗어났습니다`,
          },
          limits,
          { column },
        );
      }
      column += word.length + 1;
      return Number(word);
    });
    if (words.length > fields.length)
      this.fail({ en: "the line holds too much", ko: "이 줄에 값이 너무 많습니다" }, hint, {
        column,
      });
    return values;
  }

  /** The next line, as a row of cells that each pass `isCell`, with `gap` between them. */
  row(
    length: number,
    isCell: (char: string) => boolean,
    gap: "" | " ",
    cells: Translated,
  ): string[] {
    const hint = {
      en: `expected a row of ${length} cells${gap && ", one blank apart"}: ${cells.en}`,
      ko: `칸 ${length}개가 ${gap ? "공백 하나씩을 두고" : "공백 없이"} 와야 합니다: ${cells.ko}`,
    };
    const text = this.#next(hint);
    const glyphs = text.split(gap, length);
    let end = -gap.length;
    for (const glyph of glyphs) {
      const column = end + gap.length + 1;
      if (!isCell(glyph)) {
        const cell = `"${glyph.slice(0, 20)}"`;
        this.fail(
          { en: `${cell} does not belong here`, ko: `여기에 올 수 없는 칸입니다: ${cell}` },
          hint,
          { column },
        );
      }
      end += gap.length + glyph.length;
    }
    if (glyphs.length < length)
      this.fail({ en: "the row is too short", ko: "행이 너무 짧습니다" }, hint, {
        column: end + 1,
      });
    if (end < text.length)
      this.fail({ en: "the row is too long", ko: "행이 너무 깁니다" }, hint, { column: end + 1 });
    return glyphs;
  }

  /** Takes the next line if it is exactly this text. */
  skip(text: string): boolean {
    const end = this.#text[this.#at + text.length] ?? "\n";
    if (!this.#text.startsWith(text, this.#at) || !"\r\n".includes(end)) return false;
    this.#next({ en: `expected "${text}"`, ko: `"${text}" 줄이 와야 합니다` });
    return true;
  }

  /** Takes the blank line that follows a layer. */
  blank(): void {
    this.#line++;
    if (this.#text[this.#at++] === "\n") return;
    this.fail(
      { en: "the layer has no blank line after it", ko: "층 뒤에 빈 줄이 없습니다" },
      {
        en: "expected one after every layer, the last too",
        ko: "마지막 층을 포함해 모든 층 뒤에 빈 줄이 와야 합니다",
      },
    );
  }

  /** Holds that the file ends here. */
  end(): void {
    if (this.#at === this.#text.length) return;
    const [en, ko] = this.#text.slice(this.#at).trim()
      ? ["text", "다른 내용"]
      : ["a blank line", "빈 줄"];
    const message = { en: `there is ${en} after the end`, ko: `입력이 끝난 뒤에 ${ko}이 있습니다` };
    this.fail(
      message,
      { en: "expected nothing more", ko: "여기부터는 지우세요" },
      { line: this.#line + 1 },
    );
  }

  #next(hint: Translated): string {
    this.#line++;
    if (this.#at === this.#text.length) {
      this.fail(
        this.#at === 0
          ? { en: "the file is empty", ko: "파일이 비어 있습니다" }
          : { en: "the file ends too soon", ko: "파일이 너무 일찍 끝납니다" },
        hint,
      );
    }
    const end = this.#text.indexOf("\n", this.#at);
    const text = this.#text.slice(this.#at, end < 0 ? undefined : end);
    this.#at = end + 1;
    const refuse = (pattern: RegExp, message: Translated, advice: Translated): void => {
      const column = text.search(pattern) + 1;
      if (column > 0) this.fail(message, advice, { column });
    };
    refuse(
      /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/,
      { en: "there is a byte-order mark", ko: "파일 앞에 BOM이 있습니다" },
      { en: "save it as ASCII", ko: "ASCII로 저장하세요" },
    );
    refuse(
      /[^\r -~]/,
      {
        en: "this is not a visible ASCII character or a blank",
        ko: "눈에 보이는 ASCII 문자도 공백도 아닙니다",
      },
      hint,
    );
    refuse(
      /\r/,
      { en: "the line ends with a carriage return", ko: "줄이 CR 문자로 끝납니다" },
      { en: "save the file with LF line ends", ko: "줄바꿈을 LF로 바꿔 저장하세요" },
    );
    refuse(/^$/, { en: "the line is blank", ko: "빈 줄입니다" }, hint);
    refuse(
      /^ |(?<= ) | $/,
      { en: "there is a stray blank", ko: "불필요한 공백이 있습니다" },
      { en: "remove it", ko: "지우세요" },
    );
    if (end < 0)
      refuse(
        /$/,
        { en: "the last line has no newline", ko: "마지막 줄에 줄바꿈이 없습니다" },
        { en: "end it with one", ko: "줄바꿈으로 끝내세요" },
      );
    return text;
  }
}
