import type { Case, Problem } from "@gridwalk/problem";
import type { Limits, Outcome, Runner } from "./runner.js";
import { type Verdict, verdictOf } from "./verdict.js";

/** One run of a program, on a file of these cases. */
export interface Trial {
  readonly cases: readonly Case[];
  readonly input: string;
  readonly expected: string;
  readonly outcome: Outcome;
  /** Under a cut-off, a TLE or an MLE means only that the run went over the cut-off. */
  readonly verdict: Verdict;
}

export interface TrialOptions extends Partial<Limits> {
  readonly signal?: AbortSignal | undefined;
}

export interface TesterOptions {
  /** The problem's own, if left out. */
  readonly limits?: Limits;
  readonly jobs?: number;
  readonly quick?: boolean;
}

/** A program set up for a problem, ready to be tried on any cases. */
export class Tester {
  readonly problem: Problem;
  /** The full limits, with the allowance for the program's language. */
  readonly limits: Limits;
  /** How many trials may run at a time. */
  readonly jobs: number;
  /** Whether the program starts in a few milliseconds, so that many more runs are affordable. */
  readonly quick: boolean;
  readonly #runner: Runner;
  #quickest = Infinity;
  #allowsBlankEnd: boolean | undefined;

  constructor(problem: Problem, runner: Runner, options: TesterOptions = {}) {
    this.problem = problem;
    this.limits = options.limits ?? problem.limits;
    this.jobs = options.jobs ?? 1;
    this.quick = options.quick ?? true;
    this.#runner = runner;
  }

  /** About the seconds that the program takes to start: its shortest run that ended well. */
  get startUp(): number {
    if (this.#quickest < Infinity) return this.#quickest;
    return this.quick ? 0.01 : 0.15;
  }

  /** Seconds after which a run on a small case looks slow. It is for experiments, never a verdict. */
  get cutOff(): number {
    return Math.min(this.limits.seconds, 0.1 + 3 * this.startUp);
  }

  /** Runs the cases as one file, under the full limits unless others are given. */
  async run(cases: readonly Case[], options: TrialOptions = {}): Promise<Trial> {
    const { problem } = this;
    const input = problem.input(cases.map(({ puzzle }) => puzzle));
    const expected = problem.output(cases.map(({ answer }) => answer));
    const job = { ...this.limits, ...options, input, expectedBytes: expected.length };
    const outcome = await this.#runner.run(job);
    if (!outcome.exceeded && outcome.status === 0) {
      this.#quickest = Math.min(this.#quickest, outcome.seconds);
    }
    this.#allowsBlankEnd ??= cases[0] && problem.allowsBlankEnd(cases[0]);
    const verdict = outcome.wrongType
      ? "WA"
      : verdictOf(outcome, expected, this.#allowsBlankEnd ?? true);
    return { cases, input, expected, outcome, verdict };
  }
}
