import { keyOf } from "@gridwalk/cases";
import type { Answer, Case } from "@gridwalk/problem";
import { earliest } from "../parallel.js";
import type { Tester, Trial } from "../tester.js";
import type { Verdict } from "../verdict.js";
import type { AnswerReader } from "./answers.js";

/** A case, and what the program made of it. */
export interface Probe extends Case {
  /** Undefined if it crashed, was stopped, or printed nothing that reads as an answer. */
  readonly said: Answer | undefined;
  /** Whether it gave the right answer, in whatever layout. */
  readonly isRight: boolean;
  readonly verdict: Verdict;
  /** The run. Only that of a wrong probe is sure to hold this case alone. */
  readonly trial: Trial;
}

/** What a part of the diagnosis may spend. Runs come first, so that a seed gives one result. */
export interface Allowance {
  runs: number;
  /** Processor time, for a program that is slow on every case. */
  seconds: number;
}

/** Ends an `attempt`. What has been found so far stands. */
class AllowanceSpent extends Error {}

/** The result of some runs, or undefined if the allowance was spent first. */
export async function attempt<Result>(runs: () => Promise<Result>): Promise<Result | undefined> {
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

/** Puts cases to the program, and remembers what it said. */
export class Prober {
  allowance: Allowance = { runs: 0, seconds: 0 };
  readonly #tester: Tester;
  readonly #reader: AnswerReader;
  readonly #seconds: number;
  readonly #known = new Map<string, Probe>();
  #casesInAFile = 1;
  #insistsOnWording = false;

  /** A small case is stopped after so many `seconds`. */
  constructor(tester: Tester, reader: AnswerReader, seconds: number) {
    this.#tester = tester;
    this.#reader = reader;
    this.#seconds = Math.min(seconds, tester.limits.seconds);
    const most = Math.min(tester.problem.layout.cases[1], CASES_IN_A_FILE);
    if (!tester.quick) this.#casesInAFile = most;
  }

  /** Every probe so far, in the order asked. */
  get probes(): Probe[] {
    return [...this.#known.values()];
  }

  /** What to say beside a count of failures, if some of them were only stopped early. */
  get caveat(): string[] {
    const wasCutShort = ({ verdict, trial }: Probe): boolean =>
      verdict === "TLE" && trial.outcome.seconds < this.#tester.limits.seconds;
    if (!this.probes.some(wasCutShort)) return [];
    return [`Here a small case counts as failed if it took over ${this.#seconds.toFixed(2)} s.`];
  }

  has({ puzzle }: Case): boolean {
    return this.#known.has(keyOf(puzzle));
  }

  /** From now on, and for the probes so far, a right answer in the wrong words is not right. */
  insistOnWording(): void {
    this.#insistsOnWording = true;
    for (const { trial } of this.probes) if (trial.cases.length === 1) this.record(trial);
  }

  /** Notes a run on one case. */
  record(trial: Trial): Probe {
    const probe = this.#probesOf(trial)[0]!;
    this.#known.set(keyOf(probe.puzzle), probe);
    return probe;
  }

  /** One probe for each distinct case. No case is run twice. */
  async ask(cases: readonly Case[]): Promise<Probe[]> {
    const distinct = new Map(cases.map((each) => [keyOf(each.puzzle), each]));
    const fresh = [...distinct].filter(([key]) => !this.#known.has(key)).map(([, each]) => each);
    const found = new Map<Case, Probe>();
    await this.#runAll(fresh, this.#casesInAFile, found);
    // One case may spoil the next, so a wrong answer counts only if the case was run alone.
    const rest = fresh.filter((each) => !found.has(each));
    await this.#runAll(rest, 1, found);
    for (const each of fresh) this.#known.set(keyOf(each.puzzle), found.get(each)!);
    return [...distinct.keys()].map((key) => this.#known.get(key)!);
  }

  async askOne(one: Case): Promise<Probe> {
    return (await this.ask([one]))[0]!;
  }

  /** The first of these cases whose probe is wanted. It asks a few at a time, and stops there. */
  async find(cases: Iterable<Case>, wanted: (probe: Probe) => boolean): Promise<Probe | undefined> {
    let some: Case[] = [];
    for (const each of cases) {
      some.push(each);
      const isLarge = each.puzzle.cells.length > CELLS_IN_A_RUN;
      if (!isLarge && some.length < Math.max(2, this.#casesInAFile / 2)) continue;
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
    const scaled = this.#seconds * (1 + cells / CELLS_IN_A_RUN);
    const trial = await this.#tester.run(cases, {
      seconds: Math.min(seconds ?? scaled, this.#tester.limits.seconds),
    });
    allowance.seconds -= trial.outcome.exceeded === "waiting" ? scaled : trial.outcome.seconds;
    return trial;
  }

  async #runAll(cases: readonly Case[], inAFile: number, found: Map<Case, Probe>): Promise<void> {
    const files = Array.from({ length: Math.ceil(cases.length / inAFile) }, (_, index) =>
      cases.slice(index * inAFile, (index + 1) * inAFile),
    );
    await earliest(files, this.#tester.jobs, async (file) => {
      const probes = this.#probesOf(await this.run(file));
      for (const [index, probe] of probes.entries()) {
        if (probe.isRight || file.length === 1) found.set(file[index]!, probe);
      }
      return undefined;
    });
  }

  #probesOf(trial: Trial): Probe[] {
    const answers = this.#reader.read(trial);
    const exact = this.#reader.exactly(trial);
    return trial.cases.map(({ puzzle, answer }, index) => {
      const isStrict = this.#insistsOnWording || trial.cases.length > 1;
      const isMisworded = isStrict && !exact[index] && sameAnswer(answers[index], answer);
      const said = isMisworded ? undefined : answers[index];
      const isRight = sameAnswer(said, answer);
      const verdict = isRight && trial.cases.length > 1 ? "AC" : trial.verdict;
      return { puzzle, answer, said, isRight, verdict, trial };
    });
  }
}

/** Fractional costs that are added in another order may differ by rounding. */
export function sameAnswer(a: Answer | undefined, b: Answer | undefined): boolean {
  if (typeof a !== "number" || typeof b !== "number") return a === b;
  return Math.abs(a - b) <= Math.abs(b) * 1e-12;
}

export function wrongAmong(probes: readonly Probe[]): Probe[] {
  return probes.filter(({ isRight }) => !isRight);
}

/** Whether it claimed a route that is cheaper than the rules allow. */
export function isTooLow({ said, answer, isRight }: Probe): boolean {
  return !isRight && typeof said === "number" && said < (answer ?? Infinity);
}

/** The same, but for 0 or less, which a program may print where it finds no route. */
export function foundShortCut(probe: Probe): boolean {
  return isTooLow(probe) && probe.said! > 0;
}
