import { type Suite, weaknessOf } from "@gridwalk/cases";
import type { Case, Translated } from "@gridwalk/problem";
import { fairRun, fewFailing, oneFailing } from "./follow-up.js";
import { wrongOnSmallTrap } from "./small-traps.js";
import { type Budget, peakOf, type Sweep, sweep, tallyOf } from "./sweep.js";
import type { Tester, Trial } from "./tester.js";
import type { Verdict } from "./verdict.js";

/** The fixed suite, and further cases after it. */
interface SuitePlan {
  readonly suite: Suite;
  readonly budget: Budget;
  readonly recheck?: Recheck | undefined;
}

/** Cases that failed before. They are run first, and the suite follows if they are mended. */
export interface Recheck {
  readonly cases: readonly Case[];
  onVerdict(verdict: Verdict): void;
}

/** The user's own file. No other case is run. */
interface InputPlan {
  readonly cases: readonly Case[];
  /** Set if the failure must be the whole file, and not only the cases that fail. */
  readonly whole?: boolean;
}

export type TestPlan = SuitePlan | InputPlan;

export interface Judgement extends Sweep {
  readonly verdict: Verdict;
  /** Set if the failure gave another verdict when it was run again. */
  readonly isUnsteady?: boolean;
  /** A run that went over a limit, where a small wrong answer has taken its place as the failure. */
  readonly slowToo?: Trial;
}

/** The verdict on a program that can be run. In haste, a TLE on small cases may be provisional. */
export async function judge(
  tester: Tester,
  plan: TestPlan,
  onProgress: (doing: Translated) => void = () => {},
  isHasty = false,
): Promise<Judgement> {
  if ("cases" in plan) {
    onProgress({ en: "running the input", ko: "입력 실행 중" });
    return judgeInput(tester, plan);
  }
  const swept = await rechecked(tester, plan, onProgress, isHasty);
  const { failure } = swept;
  if (!failure) {
    const warnings = swept.warnings.concat(weaknessOf(tester.problem, plan.suite) ?? []);
    return { ...swept, verdict: "AC", warnings };
  }
  if (failure.verdict === "TLE" || failure.verdict === "MLE") {
    onProgress({ en: "running the small traps", ko: "작은 함정 케이스 실행 중" });
    const wrong = await wrongOnSmallTrap(tester, plan.suite);
    if (wrong) {
      const slow = swept.isProvisional ? await fairRun(tester, failure.cases) : failure;
      return {
        ...swept,
        verdict: "WA",
        failure: wrong,
        isProvisional: false,
        ...(slow.outcome.exceeded && { slowToo: slow }),
      };
    }
  }
  onProgress({ en: "running the failed input again", ko: "틀린 입력을 다시 실행 중" });
  const { verdict, cases } = failure;
  // A TLE is not repeated: its wait is long, and processor time hardly varies.
  const isUnsteady = verdict !== "TLE" && (await tester.run(cases)).verdict !== verdict;
  return { ...swept, verdict, isUnsteady };
}

async function rechecked(
  tester: Tester,
  { suite, budget, recheck }: SuitePlan,
  onProgress: (doing: Translated) => void,
  isHasty: boolean,
): Promise<Sweep> {
  const rest = (): Promise<Sweep> => sweep(tester, suite, budget, onProgress, isHasty);
  if (!recheck) return rest();
  onProgress({ en: "running the last counterexample", ko: "직전 반례 실행 중" });
  const again = await judgeInput(tester, { cases: recheck.cases, whole: true });
  recheck.onVerdict(again.verdict);
  if (again.failure && again.verdict !== "PE") return again;
  // PE promises that the answers are right, which only the suite can show.
  const swept = await rest();
  return { ...swept, failure: swept.failure ?? again.failure };
}

async function judgeInput(tester: Tester, { cases, whole }: InputPlan): Promise<Judgement> {
  const trial = await fairRun(tester, cases);
  const { verdict, outcome } = trial;
  const failure = verdict === "AC" ? undefined : whole ? trial : await narrowed(tester, trial);
  return { verdict, failure, tally: tallyOf([trial]), peak: peakOf([outcome]), warnings: [] };
}

/** As few of a failed run's cases as give its verdict. */
async function narrowed(tester: Tester, failure: Trial): Promise<Trial> {
  const few = await fewFailing(tester, failure);
  if (few?.verdict !== failure.verdict) return failure;
  return (await oneFailing(tester, few)) ?? few;
}
