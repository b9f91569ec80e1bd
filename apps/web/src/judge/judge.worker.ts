// Builds, judges and diagnoses, off the page's thread. The program itself runs in the sandbox.
import type { Extras, Suite } from "@gridwalk/cases";
import { type Entry, entryNamed, extrasOf, problemOf } from "@gridwalk/catalogue";
import type { TestPlan, Verdict } from "@gridwalk/judge";
import { listingOf, SOURCE_LANGUAGES } from "@gridwalk/languages";
import { type Case, givenCases, type Problem, type Translated, verbatim } from "@gridwalk/problem";
import { assess } from "@gridwalk/report";
import { expose } from "comlink";
import { Box } from "./box.js";
import { Undecided } from "./build/built.js";
import { noteOn, THE_INPUT } from "./notes.js";
import { type Prepared, prepare } from "./prepare.js";
import type { ProgramLanguage, Progress, Request, Result } from "./result.js";
import type { Attention } from "./runner.js";
import { openSuite } from "./suite.js";
import type { MakeSuite } from "./suite.worker.js";
import { vetted } from "./verdict.js";

/** What only the page can do. */
export interface Host extends Attention {
  openFrame(): Promise<MessagePort>;
  /** Drops the suite that was last asked for. */
  readonly makeSuite: MakeSuite;
  show(progress: Progress): void;
}

interface Opened {
  readonly entry: Entry;
  readonly problem: Problem;
  readonly extras: Extras;
  readonly suite: Suite;
}

/** The command's defaults, so that it finds the same counterexample. */
const [SEED, BUDGET] = [1, { seconds: 2 }];

class Judge {
  #host!: Host;
  readonly #box = new Box(() => this.#host.openFrame());
  #opened: { readonly name: string; readonly ready: Promise<Opened> } | undefined;

  connect(host: Host): void {
    this.#host = host;
  }

  /** Starts to make a problem's suite, while the learner writes. */
  async open(name: string): Promise<void> {
    if (this.#opened?.name === name) return;
    const entry = entryNamed(name)!;
    const problem = problemOf(entry);
    // A problem that was left while its code was on its way must not drop the next one's suite.
    const make: MakeSuite = async (...order) =>
      this.#opened?.name === name ? this.#host.makeSuite(...order) : undefined;
    const ready = extrasOf(entry).then((extras) => ({
      entry,
      problem,
      extras,
      suite: openSuite(problem, extras, SEED, make),
    }));
    this.#opened = { name, ready };
    await ready;
  }

  async judge(request: Request): Promise<Result> {
    await this.open(request.problem);
    const result = await this.#assess(request, await this.#opened!.ready).catch(resultOf);
    const isRefused = result.is === "judged" ? result.report.verdict === "CE" : !result.input;
    return { ...result, looksLike: isRefused ? otherLanguageOf(request) : undefined };
  }

  async #assess(
    { path, text, input, recheck }: Request,
    { entry, problem, extras, suite }: Opened,
  ): Promise<Result> {
    const host = this.#host;
    const listing = listingOf({ name: path, bytes: new TextEncoder().encode(text) });
    const onProgress = (doing: Translated): void => void host.show({ doing });
    let percent = -1;
    const onDownload = (bytes: number, total: number): void => {
      const [before, megabytes] = [percent, Math.round(total / 1e6)];
      percent = Math.floor((100 * bytes) / total);
      const doing = {
        en: `downloading the runtime (${megabytes} MB, only once)`,
        ko: `실행 환경 내려받는 중 (${megabytes} MB, 처음 한 번만)`,
      };
      if (bytes === total)
        onProgress({ en: "unpacking the runtime", ko: "실행 환경 압축 푸는 중" });
      else if (percent !== before) host.show({ doing, part: bytes / total });
    };
    let rechecked: Verdict | undefined;
    const onVerdict = (verdict: Verdict): void => {
      rechecked = verdict;
    };
    const cases = stillLegal(problem, recheck);
    const plan: TestPlan =
      input === undefined
        ? { suite, budget: BUDGET, recheck: cases && { cases, onVerdict } }
        : { cases: givenCases(problem, input, THE_INPUT), whole: true };
    let prepared: Prepared | undefined;
    const build = async (): Promise<Prepared> =>
      (prepared = await prepare(listing, {
        entry,
        problem,
        box: this.#box,
        attention: host,
        onDownload,
        onProgress,
      }));
    // One run at a time, since the clock is the only measure.
    const found = await assess(
      { name: path, build },
      { problem, plan, seed: SEED, extras, jobs: 1 },
      onProgress,
    );
    const report = prepared
      ? vetted(found, {
          problem,
          code: listing.code,
          runner: prepared.browser,
          hasPyPy: prepared.hasPyPy,
        })
      : found;
    if ("is" in report) return report;
    const passed = "cases" in plan && report.verdict === "AC" ? prepared!.browser.last : undefined;
    return {
      ...{ is: "judged", report, rechecked, pace: prepared?.browser.pace ?? 1 },
      passed:
        "cases" in plan && passed
          ? {
              expected: problem.output(plan.cases.map(({ answer }) => answer)),
              actual: passed.stdout,
              errors: passed.stderr,
            }
          : undefined,
    };
  }
}

/** A stored counterexample may be from an older site. */
function stillLegal(problem: Problem, input: string | undefined): Case[] | undefined {
  try {
    return input === undefined ? undefined : givenCases(problem, input, THE_INPUT);
  } catch {
    return undefined;
  }
}

function resultOf(error: unknown): Result {
  if (error instanceof Undecided) return { is: "undecided", notes: error.notes };
  const note = noteOn(error);
  return note.code === "download"
    ? { is: "failed", notes: [{ ...verbatim(note.en), code: note.code }] }
    : { is: "refused", notes: [note] };
}

/** A pasted program is often not in the language that was chosen. */
function otherLanguageOf({ language, text }: Request): ProgramLanguage | undefined {
  const likely = SOURCE_LANGUAGES.filter(
    (each) => each.resembles(text) || each.solutionHead?.test(text),
  );
  return likely.some(({ name }) => name === language) ? undefined : likely[0]?.name;
}

export type { Judge };

expose(new Judge());
