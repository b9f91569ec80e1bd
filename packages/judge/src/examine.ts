import { type Suite, weaknessOf } from "@gridwalk/cases";
import type { Case } from "@gridwalk/problem";
import { type Diagnosis, diagnose, type Extras, inspect } from "./diagnosis/index.js";
import { fairRun, fewFailing, oneFailing } from "./follow-up.js";
import type { Judgement } from "./judgement.js";
import { type Budget, peakOf, sweep, tallyOf } from "./sweep.js";
import type { Tester, Trial } from "./tester.js";

/** The fixed suite for a seed, and further cases after it. A failure is shrunk and diagnosed. */
export interface SuitePlan {
  readonly suite: Suite;
  readonly seed: number;
  readonly extras: Extras;
  readonly budget: Budget;
}

/** The user's own file. No other case is run. */
export interface InputPlan {
  readonly cases: readonly Case[];
  /** Set if the counterexample must be the whole file, and not only the cases that fail. */
  readonly whole?: boolean;
}

export type Plan = SuitePlan | InputPlan;

const UNSTEADY = {
  evidence: "This input did not fail in the same way when it was run again.",
  note: "Look for a variable or an array that is read before it is set.",
};

/** The verdict on a program that can be run. Its notes are only those of the diagnosis. */
export async function examine(
  tester: Tester,
  plan: Plan,
  onProgress: (doing: string) => void = () => {},
): Promise<Judgement> {
  if ("cases" in plan) {
    onProgress("running the input");
    return examineInput(tester, plan);
  }
  const { suite, seed, extras, budget } = plan;
  const { failure, ...swept } = await sweep(tester, suite, budget, onProgress);
  if (!failure) {
    const warnings = swept.warnings.concat(weaknessOf(tester.problem, suite) ?? []);
    return judgementOf(undefined, { ...swept, warnings });
  }

  onProgress("running the failed input again");
  // A TLE is not repeated here: its wait is long, and the diagnosis confirms the one that it reports.
  if (failure.verdict === "TLE" || (await tester.run(failure.cases)).verdict === failure.verdict) {
    const diagnosis = await diagnose({ tester, failure, seed, extras, onProgress });
    // A smaller input may pass the other limit, and the peak must bear the verdict out.
    const peak = peakOf([swept.peak, diagnosis.counterexample.outcome]);
    return judgementOf(diagnosis, { ...swept, peak });
  }
  const seen = inspect(tester.problem, failure);
  const notes = [...seen.notes, UNSTEADY.note];
  return judgementOf({ ...seen, mistake: null, evidence: [UNSTEADY.evidence], notes }, swept);
}

async function examineInput(tester: Tester, { cases, whole }: InputPlan): Promise<Judgement> {
  const trial = await fairRun(tester, cases);
  const measures = { tally: tallyOf([trial]), peak: peakOf([trial.outcome]), warnings: [] };
  if (trial.verdict === "AC") return judgementOf(undefined, measures);
  return judgementOf(
    inspect(tester.problem, whole ? trial : await narrowed(tester, trial)),
    measures,
  );
}

/** As few of a failed run's cases as give its verdict. */
async function narrowed(tester: Tester, failure: Trial): Promise<Trial> {
  const few = await fewFailing(tester, failure);
  if (few?.verdict !== failure.verdict) return failure;
  return (await oneFailing(tester, few)) ?? few;
}

function judgementOf(
  diagnosis: Diagnosis | undefined,
  measures: Pick<Judgement, "tally" | "peak" | "warnings">,
): Judgement {
  const verdict = diagnosis?.counterexample.verdict ?? "AC";
  return { ...measures, verdict, diagnosis, notes: diagnosis?.notes ?? [] };
}
