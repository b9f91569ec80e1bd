import { keyOf } from "@gridwalk/cases";
import { earliest, type Tester, type Trial, type Verdict } from "@gridwalk/judge";
import { type Answer, type Case, chunks, costIn, sameAnswer } from "@gridwalk/problem";
import type { AnswerReader } from "./answers.js";
import type { Count } from "./words/evidence.js";
import { type Phrase, say } from "./words/phrase.js";

/** A case, and what the program made of it. */
export interface Response extends Case {
  /** Undefined if it crashed, was stopped, or printed nothing that reads as an answer. */
  readonly said: Answer | undefined;
  /** Whether its output holds the right answer, in whatever words. */
  readonly hasAnswer: boolean;
  /** The same, unless the failure that is being diagnosed lies in the words alone. */
  readonly isRight: boolean;
  readonly verdict: Verdict;
  /** The run. Only that of a wrong result is sure to hold this case alone. */
  readonly trial: Trial;
}

/** Gives the run as it would be without the program's debugging lines. */
export type Sift = (trial: Trial) => Trial;

/** What a part of the diagnosis may spend. Runs come first, so that a seed gives one result. */
export interface Allowance {
  runs: number;
  /** Processor time beyond the start of each run, for a program that is slow on every case. */
  seconds: number;
}

/** Ends a `withinAllowance`. What has been found so far stands. */
class AllowanceSpent extends Error {}

/** The result of some runs, or undefined if the allowance was spent first. */
export async function withinAllowance<Value>(
  runs: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await runs();
  } catch (error) {
    if (error instanceof AllowanceSpent) return undefined;
    throw error;
  }
}

/** More cases than this in one file may overrun an array that is large enough for the judge. */
const CASES_IN_A_FILE = 8;
/** A grid of this many cells costs about as much to make, solve and run as a start of the program. */
const CELLS_IN_A_RUN = 10_000;

/** A program that takes longer than this on every case is slow, and not just slow to start. */
const LONGEST_START = 1;

/** What all the runs of one diagnosis share. */
interface Setting {
  readonly tester: Tester;
  readonly reader: AnswerReader;
  readonly sift: Sift | undefined;
  /** A small case is stopped after this long. */
  readonly seconds: number;
  readonly casesInAFile: number;
  /** Set where the failure lies in the words round a right answer. */
  readonly isStrict: boolean;
  /** No file is run twice. A fork pays for it all the same, so that it never depends on another. */
  readonly trials: Map<string, Trial>;
}

/** Puts cases to the program, and remembers what it said. */
export class Runs {
  readonly allowance: Allowance;
  readonly #setting: Setting;
  readonly #known: Map<string, Response>;
  #quickest = Infinity;

  /** With `sift`, every output is read without its debugging lines. */
  static after(
    failure: Trial,
    tester: Tester,
    reader: AnswerReader,
    allowance: Allowance,
    sift?: Sift,
  ): Runs {
    const { cutOff, limits, quick, problem } = tester;
    const { outcome, verdict, cases } = failure;
    const wrong = reader.firstWrong(failure);
    const setting: Setting = {
      tester,
      reader,
      sift,
      // A run that ends is no slower on a small case than on the failure, give or take the machine's load.
      seconds: Math.min(
        outcome.exceeded ? cutOff : 3 * Math.max(cutOff, outcome.seconds),
        limits.seconds,
      ),
      casesInAFile: quick || sift ? 1 : Math.min(problem.layout.cases[1], CASES_IN_A_FILE),
      isStrict: verdict === "WA" && sameAnswer(reader.read(failure)[wrong], cases[wrong]!.answer),
      trials: new Map(),
    };
    return new Runs(setting, new Map(), allowance);
  }

  private constructor(setting: Setting, known: Map<string, Response>, allowance: Allowance) {
    this.#setting = setting;
    this.#known = known;
    this.allowance = { ...allowance };
  }

  /** Runs that begin with what is known here. What they learn and spend stays with them. */
  fork(allowance: Allowance): Runs {
    return new Runs(this.#setting, new Map(this.#known), allowance);
  }

  /** Every result so far, in the order asked. */
  get results(): Response[] {
    return [...this.#known.values()];
  }

  /** What to say beside a count of failures, if some of them were only stopped early. */
  get caveat(): Phrase | undefined {
    const wasCutShort = ({ verdict, trial }: Response): boolean =>
      verdict === "TLE" && trial.outcome.seconds < this.#setting.tester.limits.seconds;
    return this.results.some(wasCutShort) ? say("cutShort", this.#setting.seconds) : undefined;
  }

  has({ puzzle }: Case): boolean {
    return this.#known.has(keyOf(puzzle));
  }

  /** What a run made of its first case. It is noted if that case was alone. */
  record(trial: Trial): Response {
    const result = this.#resultsOf(trial)[0]!;
    if (trial.cases.length === 1) this.#known.set(keyOf(result.puzzle), result);
    return result;
  }

  /** One result for each distinct case. No case is run twice. */
  async ask(cases: readonly Case[]): Promise<Response[]> {
    const distinct = new Map(cases.map((each) => [keyOf(each.puzzle), each]));
    const fresh = [...distinct].filter(([key]) => !this.#known.has(key)).map(([, each]) => each);
    const found = new Map<Case, Response>();
    await this.#runAll(fresh, this.#setting.casesInAFile, found);
    // One case may spoil the next, so a wrong answer counts only if the case was run alone.
    const rest = fresh.filter((each) => !found.has(each));
    await this.#runAll(rest, 1, found);
    for (const each of fresh) this.#known.set(keyOf(each.puzzle), found.get(each)!);
    return [...distinct.keys()].map((key) => this.#known.get(key)!);
  }

  async askOne(one: Case): Promise<Response> {
    return (await this.ask([one]))[0]!;
  }

  /** The first of these cases whose result is wanted. It asks a few at a time, and stops there. */
  async find(
    cases: Iterable<Case>,
    wanted: (result: Response) => boolean,
  ): Promise<Response | undefined> {
    let some: Case[] = [];
    for (const each of cases) {
      some.push(each);
      const isLarge = each.puzzle.cells.length > CELLS_IN_A_RUN;
      if (!isLarge && some.length < Math.max(2, this.#setting.casesInAFile / 2)) continue;
      const found = (await this.ask(some)).find(wanted);
      if (found) return found;
      some = [];
    }
    return (await this.ask(some)).find(wanted);
  }

  async isRightOnAll(cases: Iterable<Case>): Promise<boolean> {
    return !(await this.find(cases, ({ isRight }) => !isRight));
  }

  /** Runs one file, at the allowance's expense. */
  async run(cases: readonly Case[], seconds?: number): Promise<Trial> {
    const { allowance } = this;
    const cells = cases.reduce((sum, { puzzle }) => sum + puzzle.cells.length, 0);
    if (allowance.runs <= 0 || allowance.seconds <= 0) throw new AllowanceSpent();
    allowance.runs -= 1 + Math.floor(cells / CELLS_IN_A_RUN);
    const scaled = this.#setting.seconds * (1 + cells / CELLS_IN_A_RUN);
    const { tester, trials } = this.#setting;
    const limit = Math.min(seconds ?? scaled, tester.limits.seconds);
    const key = [limit, ...cases.map(({ puzzle }) => keyOf(puzzle))].join("\n");
    const trial = trials.get(key) ?? (await tester.run(cases, { seconds: limit }));
    trials.set(key, trial);
    allowance.seconds -= trial.outcome.exceeded === "waiting" ? scaled : this.#workIn(trial);
    return this.#setting.sift?.(trial) ?? trial;
  }

  /** Runs one file under the full limits, whatever is left of the allowance. */
  async runInFull(cases: readonly Case[]): Promise<Trial> {
    const trial = await this.#setting.tester.run(cases);
    return this.#setting.sift?.(trial) ?? trial;
  }

  /** The start is free, or a slow machine would get fewer runs. One may take twice another. */
  #workIn({ outcome: { seconds, exceeded } }: Trial): number {
    if (exceeded) return seconds;
    this.#quickest = Math.min(this.#quickest, seconds);
    return Math.max(seconds - Math.min(2 * this.#quickest, LONGEST_START), 0);
  }

  async #runAll(
    cases: readonly Case[],
    inAFile: number,
    found: Map<Case, Response>,
  ): Promise<void> {
    await earliest(chunks(cases, inAFile), this.#setting.tester.jobs, async (file) => {
      const results = this.#resultsOf(await this.run(file));
      for (const [index, result] of results.entries()) {
        if (result.isRight || file.length === 1) found.set(file[index]!, result);
      }
      return undefined;
    });
  }

  #resultsOf(trial: Trial): Response[] {
    const answers = this.#setting.reader.read(trial);
    const exact = this.#setting.reader.exactly(trial);
    return trial.cases.map(({ puzzle, answer }, index) => {
      const hasAnswer = sameAnswer(answers[index], answer);
      const isRight =
        hasAnswer && (exact[index]! || !(this.#setting.isStrict || trial.cases.length > 1));
      const said = hasAnswer && !isRight ? undefined : answers[index];
      const verdict = isRight && trial.cases.length > 1 ? "AC" : trial.verdict;
      return { puzzle, answer, said, hasAnswer, isRight, verdict, trial };
    });
  }
}

export function wrongAmong(results: readonly Response[]): Response[] {
  return results.filter(({ isRight }) => !isRight);
}

export function wrongCount(results: readonly Response[]): Count {
  return { part: wrongAmong(results).length, whole: results.length };
}

export function rightCount(results: readonly Response[]): Count {
  return { part: results.length - wrongAmong(results).length, whole: results.length };
}

/** Whether its number is the right one, less some whole turns of a type of 8 bits or more. */
export function hasWrapped({ said, answer }: Response): boolean {
  if (typeof said !== "number" || typeof answer !== "number") return false;
  return said < answer && (answer - said) % 2 ** 8 === 0;
}

/** Whether it claimed a route that is cheaper than the rules allow. */
export function isTooLow(result: Response): boolean {
  const { said, answer, isRight } = result;
  return (
    !isRight && typeof said === "number" && said < costIn(answer, Infinity) && !hasWrapped(result)
  );
}

/** The same, but for 0 or less, which a program may print where it finds no route. */
export function foundShortCut(result: Response): boolean {
  return isTooLow(result) && costIn(result.said) > 0;
}
