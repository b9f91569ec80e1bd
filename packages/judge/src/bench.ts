import { type Case, inputOf, outputOf, type TestData } from "../data/test-data.js";
import type { Answer } from "../problems/problem.js";
import type { Program } from "./languages/language.js";
import { execute, type Outcome } from "./run/execute.js";
import { slowdown } from "./run/load.js";
import type { Workspace } from "./run/workspace.js";
import { filledLines, type Verdict, verdictOf } from "./verdict.js";

/** One run of the program, on a file of these cases. */
export interface Trial {
  readonly cases: readonly Case[];
  readonly input: string;
  readonly expected: string;
  readonly outcome: Outcome;
  readonly verdict: Verdict;
}

export interface BenchParts {
  readonly workspace: Workspace;
  readonly data: TestData;
  readonly program: Program;
  /** The time limit for one case, in seconds. */
  readonly limit: number;
  readonly jobs: number;
}

/** A program set up for a problem, ready to be tried on any cases. */
export class Bench implements BenchParts {
  readonly workspace: Workspace;
  readonly data: TestData;
  readonly program: Program;
  readonly limit: number;
  readonly jobs: number;
  /** The shortest run that ended by itself: about what the program takes to start. */
  #quickest: number | undefined;

  constructor(parts: BenchParts) {
    this.workspace = parts.workspace;
    this.data = parts.data;
    this.program = parts.program;
    this.limit = parts.limit;
    this.jobs = parts.jobs;
  }

  /** Seconds after which a run looks slow. A hint for the search, and never a verdict. */
  get brief(): number {
    return Math.min(this.limit, 0.25 + 4 * (this.#quickest ?? 0.2));
  }

  /** Seconds that a small case gets while a fault is looked into: ample, even on a busy machine. */
  get ample(): number {
    return 4 * this.brief;
  }

  async attempt(cases: readonly Case[], seconds: number, signal?: AbortSignal): Promise<Trial> {
    const { data, program, workspace } = this;
    const [input, expected] = [inputOf(data, cases), outputOf(data, cases)];
    const outcome = await execute(workspace, program.launch, { input, seconds, signal });
    const verdict = verdictOf(outcome, expected, data.allowsBlankEnd);
    if (!outcome.stopped) this.#quickest = Math.min(this.#quickest ?? Infinity, outcome.seconds);
    if (verdict === "RE") program.checkRunnable?.(outcome);
    return { cases, input, expected, outcome, verdict };
  }

  /** The same, with the time stretched by how busy the machine is. */
  attemptFairly(cases: readonly Case[], seconds: number, signal?: AbortSignal): Promise<Trial> {
    return this.attempt(cases, seconds * slowdown(), signal);
  }

  /** The answers that a run gave, whatever their wording, if it gave one for each case. */
  answersIn({ cases, outcome }: Trial): Answer[] | undefined {
    if (outcome.stopped || outcome.status !== 0) return undefined;
    const answers = this.data.readAnswers(filledLines(outcome.stdout));
    return answers.length === cases.length ? answers : undefined;
  }
}
