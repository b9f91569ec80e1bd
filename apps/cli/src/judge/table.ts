import { VERDICT_WORDS } from "@gridwalk/judge";
import {
  counted,
  escapeControls,
  type Failure,
  type Language,
  type Note,
  type Translated,
} from "@gridwalk/problem";
import { memoryOf, type Report, timeOf } from "@gridwalk/report";
import { lineOf, widthsOf } from "../io/columns.js";
import type { Colours } from "../io/terminal.js";
import { firstError, noteInRow, painted, reasonOf, type Sheet } from "./sheet.js";
import type { Subject } from "./subject.js";

const HEADINGS: Translated<readonly string[]> = {
  en: ["Program", "Verdict", "Cases", "Time", "Memory", "Mistake", "Warnings"],
  ko: ["프로그램", "결과", "케이스", "시간", "메모리", "실수", "경고"],
};
/** Room for the cells under each heading after the first. */
const CELL_WIDTHS = [7, 5, 7, 7, 21];
const NO_VERDICT = "none";

/** A row for each program. The widths are fixed at the start, so each row can be printed at once. */
export class Table implements Sheet {
  readonly #widths: readonly number[];
  readonly #colours: Colours;
  readonly #language: Language;
  readonly #verdicts: string[] = [];

  constructor(names: readonly string[], colours: Colours, language: Language) {
    const [first, ...others] = HEADINGS[language];
    const widths = widthsOf([first!, ...names].map((name) => [escapeControls(name)]));
    this.#widths = [
      ...widths,
      ...widthsOf([others]).map((width, at) => Math.max(width, CELL_WIDTHS[at] ?? 0)),
    ];
    this.#language = language;
    this.#colours = colours;
  }

  heading(): string {
    return this.#line(HEADINGS[this.#language].map((heading) => this.#colours.bold(heading)));
  }

  row(subject: Subject, report: Report): string {
    const { verdict, tally, peak, mistake, warnings } = report;
    this.#verdicts.push(verdict);
    const start = [escapeControls(subject.name), painted(verdict, this.#colours)];
    if (verdict === "CE") return this.#line([...start, firstError(subject, report)]);
    const brief = (warning: Note): string => noteInRow(subject, warning, warning[this.#language]);
    return this.#line([
      ...[...start, `${tally.cases}`, timeOf(peak), memoryOf(peak)],
      ...[mistake?.id ?? "", warnings.map(brief).join(" ")],
    ]);
  }

  refusal(subject: Subject, failure: Failure): string {
    this.#verdicts.push(NO_VERDICT);
    return this.#line([escapeControls(subject.name), NO_VERDICT, reasonOf(subject, failure)]);
  }

  totals(): string {
    const counts = [...Object.keys(VERDICT_WORDS), NO_VERDICT].flatMap((verdict) => {
      const count = this.#verdicts.filter((each) => each === verdict).length;
      return count === 0
        ? []
        : verdict === NO_VERDICT
          ? { en: `${count} with no verdict`, ko: `채점 불가 ${count}개` }
          : { en: `${count} ${verdict}`, ko: `${verdict} ${count}개` };
    });
    const { length } = this.#verdicts;
    const all: Translated = { en: counted(length, "program"), ko: `프로그램 ${length}개` };
    return `\n${all[this.#language]}: ${counts.map((count) => count[this.#language]).join(", ")}\n`;
  }

  #line(cells: readonly string[]): string {
    return `${lineOf(cells, this.#widths)}\n`;
  }
}
