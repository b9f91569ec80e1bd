import { type Extras, type Suite, surveyFor } from "@gridwalk/cases";
import { type Fault, programFault } from "@gridwalk/faults";
import type { Tester, Trial } from "@gridwalk/judge";
import { kindOf, type Problem, type Translated } from "@gridwalk/problem";
import { AnswerReader } from "./answers.js";
import { endWithAnswer, failureBeneath, noteOnExtraLines, siftTo } from "./debugging.js";
import type { Conclusion, Context, SlowRuns } from "./experiment.js";
import { isTiny } from "./experiments/growth.js";
import { EXPERIMENTS, type ExperimentRow } from "./experiments.js";
import { investigate } from "./investigate.js";
import { withNextStep } from "./next-step.js";
import { failedAssertion, noteOnOutput } from "./output-notes.js";
import { CasePool } from "./pool.js";
import { refutation } from "./refute.js";
import { type Allowance, Runs, type Sift, withinAllowance } from "./runs.js";
import { shrinkFailure } from "./shrink.js";
import { isOverLimit, shrinkSlow } from "./slow.js";
import { firstWrongCell } from "./tables.js";
import { type Phrase, say } from "./words/phrase.js";

export interface DiagnosisRequest {
  readonly tester: Tester;
  /** A run that has failed twice in the same way, under the full limits. */
  readonly failure: Trial;
  /** Set if it was stopped before the time limit. The counterexample may then turn out to pass. */
  readonly isProvisional?: boolean | undefined;
  readonly seed: number;
  readonly extras: Extras;
  /** A second bug is sought among its traps. */
  readonly suite: Pick<Suite, "files">;
  /** Other experiments than the usual ones, to measure what each is worth. */
  readonly experiments?: readonly ExperimentRow[];
  /** Says what is being done now, such as "shrinking the input". */
  onProgress(doing: Translated): void;
}

export interface Diagnosis extends Conclusion {
  /** Its verdict is the program's, and holds under the full limits. */
  readonly counterexample: Trial;
  /** The index, in the counterexample, of the case that goes wrong. */
  readonly failingCase: number;
  /** An everyday slip that the output shows. */
  readonly slip: Phrase | undefined;
}

type Stage = "shrinking" | "experiment";

/** For the shrinking, and for each experiment. A program that starts in a few milliseconds gets more runs. */
const ALLOWANCES: Record<"quick" | "slow", Record<Stage, Allowance>> = {
  quick: { shrinking: { runs: 600, seconds: 5 }, experiment: { runs: 300, seconds: 2.5 } },
  slow: { shrinking: { runs: 100, seconds: 10 }, experiment: { runs: 140, seconds: 12 } },
};

/** Where a run goes over a limit, the wait for that limit comes on top, so each stage gets less time. */
const WHEN_SLOW: Record<Stage, { seconds: number; cutOffs: number }> = {
  shrinking: { seconds: 4, cutOffs: 14 },
  experiment: { seconds: 2, cutOffs: 8 },
};

/** A compiled program that takes longer than this to start gets the fewer runs of a slow one. */
const QUICK_START = 0.05;

/** Shrinks a failure, and looks for its cause by running the program again. */
export async function diagnose(request: DiagnosisRequest): Promise<Diagnosis> {
  const { tester, failure, seed, extras } = request;
  const { problem } = tester;
  const reader = new AnswerReader(problem, surveyFor(problem).kind);
  const pool = new CasePool(problem, extras, seed);
  const contextFor = (trial: Trial, sift?: Sift): Context => {
    const runs = Runs.after(trial, tester, reader, allowanceFor(request, "shrinking"), sift);
    return { problem, tester, reader, pool, runs };
  };
  const context = contextFor(failure);
  request.onProgress({ en: "shrinking the input", ko: "반례를 줄이는 중" });
  if (isOverLimit(failure)) {
    // What hangs on a tiny grid will hang to the limit. No file is run twice, so the experiments
    // may make their runs on the other cores during that wait.
    const rehearse = (likely: SlowRuns): unknown =>
      tester.jobs > 1 &&
      isTiny(context, likely.smallest.cases[0]!.puzzle) &&
      investigated(request, { ...context, slow: likely }, likely.smallest);
    const slow = await shrinkSlow(context, failure, request.isProvisional, rehearse);
    if (!isOverLimit(slow.counterexample)) return inspect(problem, slow.counterexample);
    const found = await investigated(request, { ...context, slow }, slow.counterexample);
    return diagnosisOf(
      reader,
      slow.counterexample,
      withNextStep(context, found.smaller ?? slow.counterexample, found, true),
    );
  }
  const end = await withinAllowance(() => endWithAnswer(context, failure));
  if (!end) return explained(request, context, failure);

  const sift = siftTo(end);
  const beneath = await withinAllowance(() =>
    failureBeneath(contextFor(failure, sift), request.suite),
  );
  const found = beneath
    ? await explained(request, contextFor(beneath, sift), beneath)
    : await explained(request, context, failure);
  // What is shown is the output as the program printed it.
  const counterexample = beneath
    ? await tester.run(found.counterexample.cases)
    : found.counterexample;
  if (counterexample.verdict !== failure.verdict) return inspect(problem, failure, true);
  const extra = noteOnExtraLines(counterexample, end, beneath !== undefined);
  const isPrompt = !beneath && found.slip?.code === "prompt";
  return { ...found, counterexample, slip: isPrompt ? found.slip : (extra ?? found.slip) };
}

function allowanceFor({ tester, failure }: DiagnosisRequest, stage: Stage): Allowance {
  const isQuick = tester.quick && tester.startUp <= QUICK_START;
  const { runs, seconds } = ALLOWANCES[isQuick ? "quick" : "slow"][stage];
  const less = Math.max(WHEN_SLOW[stage].seconds, WHEN_SLOW[stage].cutOffs * tester.cutOff);
  return { runs, seconds: isOverLimit(failure) ? Math.min(seconds, less) : seconds };
}

function investigated(
  request: DiagnosisRequest,
  context: Context,
  shrunk: Trial,
): Promise<Conclusion> {
  request.onProgress({ en: "looking for the mistake", ko: "실수를 찾는 중" });
  return investigate(
    context,
    shrunk,
    request.experiments ?? EXPERIMENTS,
    allowanceFor(request, "experiment"),
  );
}

/** For a failure within the limits. */
async function explained(
  request: DiagnosisRequest,
  context: Context,
  failure: Trial,
  refuted?: Fault,
): Promise<Diagnosis> {
  const { problem, reader, runs } = context;
  const shrunk = await lastToRepeat(runs, await shrinkFailure(context, failure));
  const finding = await investigated(request, context, shrunk);
  const evidence =
    finding.evidence.length > 0 ? finding.evidence : [say("verdictAlone", shrunk.verdict)];
  const shown = finding.counterexample
    ? await runs.runInFull(finding.counterexample.cases)
    : shrunk;
  if (shown.verdict !== shrunk.verdict) return inspect(problem, shrunk, true);
  // The program refused the input, so what the failures share says nothing of its search.
  const cause = failedAssertion(shown) ? { fault: undefined, hint: say("ownAssertion") } : {};
  const found = { ...finding, evidence, ...cause };
  const fresh = (): Context => ({
    ...context,
    runs: runs.fork(allowanceFor(request, "shrinking")),
  });
  const against = await withinAllowance(() =>
    refutation(fresh(), found.fault?.id, shown.cases[0]!, request.suite),
  );
  if (!against) return diagnosisOf(reader, shown, withNextStep(context, shown, found));
  // The fault that explains this failure comes first. If that is refuted too, nothing is named.
  const again =
    refuted || against.trial.input === shown.input ? undefined : await runs.runInFull([against]);
  if (again && again.verdict !== "AC") return explained(request, fresh(), again, found.fault);
  const unnamed = {
    ...found,
    fault: undefined,
    evidence: [say("notOnly", found.fault!.does)],
    otherRoute: undefined,
  };
  return diagnosisOf(reader, shown, withNextStep(context, shown, unnamed));
}

/** What a failed run shows with no further run: for `--input`, and a failure that does not repeat. */
export function inspect(problem: Problem, failure: Trial, isUnsteady = false): Diagnosis {
  const fault = failure.verdict === "PE" ? programFault("wrong-layout") : undefined;
  const unsteady = { evidence: [say("unsteady")], hint: say("unsetVariable") };
  return diagnosisOf(
    new AnswerReader(problem, kindOf(problem, failure.cases)),
    failure,
    isUnsteady ? unsteady : { evidence: [], fault },
  );
}

/** The last run of the trail that fails in the same way again, under the full limits. */
async function lastToRepeat(runs: Runs, trail: readonly Trial[]): Promise<Trial> {
  for (let index = trail.length - 1, stride = 1; index > 0; index -= stride++) {
    const again = await runs.runInFull(trail[index]!.cases);
    if (again.verdict === trail[0]!.verdict) return again;
  }
  return trail[0]!;
}

function diagnosisOf(reader: AnswerReader, counterexample: Trial, finding: Conclusion): Diagnosis {
  const failingCase = reader.firstWrong(counterexample);
  const cell = firstWrongCell(counterexample);
  const slip = cell ? say("wrongCell", cell) : noteOnOutput(counterexample);
  const highlighted = finding.highlighted ?? (cell && [{ row: cell.row, col: cell.col }]);
  return { ...finding, counterexample, failingCase, slip, highlighted };
}
