import stringWidth from "string-width";
import { type Colours, escapeControls } from "../../io/terminal.js";
import type { Judgement } from "../judge.js";
import { painted } from "./text.js";

const HEADINGS = ["Program", "Verdict", "Cases", "Fails on", "Mistake"];

/** A row for each program. The widths are fixed at the start, so each row can be printed at once. */
export class Table {
  readonly #widths: readonly number[];
  readonly #colours: Colours;

  constructor(names: readonly string[], colours: Colours) {
    const widths = [HEADINGS[0]!, ...names].map((name) => stringWidth(escapeControls(name)));
    this.#widths = [Math.max(...widths), 7, 7, 8, 0];
    this.#colours = colours;
  }

  heading(): string {
    return this.#line(HEADINGS.map((heading) => this.#colours.bold(heading)));
  }

  /** With no judgement, the row says that there is no verdict. */
  row(name: string, judgement?: Judgement): string {
    if (!judgement) return this.#line([escapeControls(name), "none"]);
    const { verdict, tally, counterexample, mistake } = judgement;
    const last = counterexample?.cases.at(-1);
    return this.#line([
      escapeControls(name),
      painted(verdict, this.#colours),
      `${tally.cases}`,
      last ? `${last.rows}×${last.cols}` : "",
      mistake?.id ?? "",
    ]);
  }

  #line(cells: readonly string[]): string {
    const padded = cells.map(
      (cell, index) => cell + " ".repeat(Math.max(this.#widths[index]! - stringWidth(cell), 0)),
    );
    return `${padded.join("  ").trimEnd()}\n`;
  }
}
