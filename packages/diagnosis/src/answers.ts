import { filledLines, type Trial } from "@gridwalk/judge";
import type { Answer, Problem, ProblemKind } from "@gridwalk/problem";
import { entriesOf } from "./tables.js";

const NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;

/** A cost that is unlike any number in the fixed words of an output. */
const ODD_COST = 7001;

export function numbersIn(text: string): number[] {
  return text.match(NUMBER)?.map(Number) ?? [];
}

/** Reads costs back out of a program's output, whatever its wording. */
export class AnswerReader {
  readonly #problem: Problem;
  readonly #kind: ProblemKind;
  /** Which number of a case's last line shows the cost, and how. Unset if none does. */
  readonly #scale: { at: number; count: number; slope: number; offset: number } | undefined;

  constructor(problem: Problem, kind: ProblemKind) {
    this.#problem = problem;
    this.#kind = kind;
    if (kind === "table") return;
    const [low, high] = [ODD_COST, ODD_COST + 1].map((cost) => numbersIn(this.#lastLine(cost, 0)));
    const at = low!.findIndex((number, index) => number !== high![index]);
    if (at < 0 || low!.length !== high!.length) return;
    const slope = high![at]! - low![at]!;
    this.#scale = { at, count: low!.length, slope, offset: low![at]! - slope * ODD_COST };
  }

  /** The number that the output shows for a cost. One-wall, for example, counts cells, not steps. */
  printed(cost: number): number {
    return this.#scale ? cost * this.#scale.slope + this.#scale.offset : cost;
  }

  /** The output for an answer, on one line, in quotes. */
  quoted(answer: Answer): string {
    const line = this.#lastLine(answer, 0);
    const scale = this.#scale;
    const numbers = numbersIn(line);
    return `"${scale && numbers.length === scale.count ? numbers[scale.at] : line}"`;
  }

  /** What a run said to each case. It is undefined where no answer can be made out. */
  read({ cases, outcome, verdict }: Trial): (Answer | undefined)[] {
    if (verdict === "AC" || verdict === "PE") return cases.map(({ answer }) => answer);
    const unread = cases.map(() => undefined);
    if (verdict !== "WA") return unread;
    const lines = filledLines(outcome.stdout);
    const heights = cases.map(({ answer }, index) => this.#lines(answer, index).length);
    const height = heights.reduce((sum, each) => sum + each, 0);
    if (lines.length !== height && lines.length !== cases.length) return unread;
    let end = 0;
    return cases.map(({ answer }, index) => {
      end += lines.length === height ? heights[index]! : 1;
      if (typeof answer === "string") return tableIn(lines.slice(0, end), answer);
      return this.#readLine(lines[end - 1] ?? "", index, answer);
    });
  }

  /** For each case, whether the lines at its place in the output are the right ones. */
  exactly({ cases, outcome }: Trial): boolean[] {
    const lines = filledLines(outcome.stdout);
    let at = 0;
    return cases.map(({ answer }, index) =>
      this.#lines(answer, index)
        .map((line) => line === lines[at++])
        .every(Boolean),
    );
  }

  /** Whether a run on one case says that there is a route, in a problem that asks no more. */
  saysYes({ outcome, verdict }: Trial): boolean {
    const said = `${filledLines(outcome.stdout)}`;
    const isYesOrNo = this.#kind !== "table" && !this.#scale;
    return isYesOrNo && verdict === "WA" && said === `${this.#lines(ODD_COST, 0)}`;
  }

  firstWrong(trial: Trial): number {
    const wrong = this.exactly(trial).indexOf(false);
    return wrong < 0 ? trial.cases.length - 1 : wrong;
  }

  #readLine(line: string, index: number, right: Answer): Answer | undefined {
    const noRoute = this.#noRouteLine(index);
    if (line.trim() === this.#lastLine(right, index)) return right;
    if (line.trim() === noRoute) return null;
    if (!this.#scale) return undefined;
    const { at, count, slope, offset } = this.#scale;
    const numbers = numbersIn(line);
    // A lone number is the answer, unless it is the number of the case: "#1 impossible".
    const isBare = numbers.length === 1 && line.trim() === line.match(NUMBER)![0];
    if (numbers.length !== count && !isBare) return undefined;
    const number = numbers[isBare ? 0 : at]!;
    if (number === numbersIn(noRoute)[at]) return null;
    return (number - offset) / slope;
  }

  /** A problem whose cases all have a route need not have an output for none. */
  #noRouteLine(index: number): string {
    try {
      return this.#lastLine(null, index);
    } catch {
      return "";
    }
  }

  #lines(answer: Answer, index: number): string[] {
    return filledLines(this.#problem.formatCase(answer, index));
  }

  #lastLine(answer: Answer, index: number): string {
    return this.#lines(answer, index).at(-1)?.trim() ?? "";
  }
}

/** As many of the last lines as the right table has, spaced as it is. */
function tableIn(lines: readonly string[], right: string): string {
  const rows = lines.slice(-right.split("\n").length);
  return rows.map((line) => entriesOf(line).join(" ")).join("\n");
}
