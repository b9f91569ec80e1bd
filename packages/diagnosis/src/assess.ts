// A program goes one way: it is built, then judged, and then, if it has failed, diagnosed.
import type { Extras } from "@gridwalk/cases";
import {
  type Judgement,
  judge,
  type Peak,
  type Plan,
  peakOf,
  sanitize,
  type Tally,
  Tester,
  type Verdict,
} from "@gridwalk/judge";
import {
  type Case,
  inEachLanguage,
  type Problem,
  type Translated,
  type Unit,
} from "@gridwalk/problem";
import {
  type BuildSettings,
  build,
  CompileError,
  execute,
  notesOnEnding,
  type Program,
  processRunner,
  pypyMegabytes,
  type Submission,
  Workspace,
} from "@gridwalk/runner";
import { type Diagnosis, diagnose, inspect } from "./diagnose.js";

interface Task {
  readonly plan: Plan;
  readonly seed: number;
  readonly extras: Extras;
  readonly unit?: Unit | undefined;
}

export interface Settings extends Task, Omit<BuildSettings, "limits"> {
  readonly problem: Problem;
  /** Where the problem was set, as in "BOJ 2206". That judge's allowances are used, if known. */
  readonly judge?: string | undefined;
  readonly jobs: number;
}

/** All that is known of one program. */
export interface Assessment {
  readonly verdict: Verdict;
  readonly tally: Tally;
  readonly peak: Peak;
  /** There is one for every verdict but AC and CE. */
  readonly diagnosis: Diagnosis | undefined;
  /** How the failed run ended. For CE, the compiler's errors. */
  readonly notes: readonly Translated[];
  /** What may go wrong on an online judge, whatever the verdict. */
  readonly warnings: readonly Translated[];
}

/** The processor time for the sanitizers' runs. A program that has failed has less need of them. */
const SANITIZER_SECONDS = { accepted: 3, failed: 1.5 };

const PYPY = {
  passed: {
    en: "the program is too slow under CPython (python3), and passed only under PyPy. Choose PyPy3 when you submit it.",
    ko: "CPython(python3)에서는 시간 초과이고 PyPy에서만 통과했습니다. 제출할 때 PyPy3를 선택하세요.",
  },
  used: {
    en: "The program is too slow under CPython (python3), so it was judged under PyPy.",
    ko: "CPython(python3)에서는 시간 초과여서 PyPy로 채점했습니다.",
  },
  noBetter: {
    en: "PyPy, a faster Python, was tried too, and the program did not pass there.",
    ko: "더 빠른 Python인 PyPy로도 실행해 보았지만 통과하지 못했습니다.",
  },
  missing: {
    en: 'It may pass under PyPy, a faster Python, which is tried if pypy3 is on the PATH. To install it: "sudo apt install pypy3" (Debian, Ubuntu), "brew install pypy3" (macOS), or see pypy.org (Windows).',
    ko: '더 빠른 Python인 PyPy에서는 통과할 수도 있습니다. PATH에 pypy3가 있으면 PyPy로도 채점합니다. 설치 방법: "sudo apt install pypy3" (Debian, Ubuntu), "brew install pypy3" (macOS), pypy.org 참고 (Windows).',
  },
};

/** Throws a Failure where there can be no verdict. */
export async function assess(
  submission: Submission,
  settings: Settings,
  onProgress: (doing: Translated) => void = () => {},
): Promise<Assessment> {
  const workspace = new Workspace();
  try {
    return await assessIn(workspace, submission, settings, onProgress);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return {
      verdict: "CE",
      tally: { cases: 0, largestSide: 0 },
      peak: { seconds: 0, megabytes: null },
      diagnosis: undefined,
      notes: [inEachLanguage((language) => error.text[language].trim())],
      warnings: [],
    };
  } finally {
    workspace.close();
  }
}

/** Judges a program that is ready to run, and diagnoses its failure. */
export async function assessBuilt(
  tester: Tester,
  task: Task,
  onProgress: (doing: Translated) => void = () => {},
): Promise<Assessment> {
  const judgement = await judge(tester, task.plan, onProgress);
  return assessJudged({ tester, judgement }, task, onProgress);
}

/** A verdict, and the tester that it came from. */
interface Judged {
  readonly tester: Tester;
  readonly judgement: Judgement;
  /** What there is to say of PyPy. */
  readonly pypy?: keyof typeof PYPY;
}

async function assessJudged(
  { tester, judgement }: Judged,
  { plan, seed, extras, unit }: Task,
  onProgress: (doing: Translated) => void,
): Promise<Assessment> {
  const { verdict, failure, isUnsteady, tally, peak, warnings } = judgement;
  if (!failure) return { verdict, tally, peak, warnings, diagnosis: undefined, notes: [] };
  const diagnosis =
    "cases" in plan || isUnsteady
      ? inspect(tester.problem, failure, isUnsteady)
      : await diagnose({ tester, failure, seed, extras, unit, onProgress, suite: plan.suite });
  // A smaller input may pass another limit, and the verdict and the peak must be those of the input shown.
  const shown = diagnosis.counterexample;
  return {
    verdict: shown.verdict,
    tally,
    peak: peakOf([peak, shown.outcome]),
    warnings,
    diagnosis,
    notes: [],
  };
}

async function assessIn(
  workspace: Workspace,
  submission: Submission,
  settings: Settings,
  onProgress: (doing: Translated) => void,
): Promise<Assessment> {
  const { problem, plan, jobs } = settings;
  onProgress({ en: "building", ko: "빌드 중" });
  const stated = { ...problem.limits, judge: settings.judge };
  const { program, limits } = await build(workspace, submission, { ...settings, limits: stated });
  // This second build goes on beside the rest. The verdict does not depend on it.
  const building = program.sanitized?.().catch(() => undefined);
  const options = { limits, jobs, quick: program.quick ?? false };
  const tester = new Tester(problem, processRunner(workspace, program), options);
  const first = { tester, judgement: await judge(tester, plan, onProgress) };
  const judged = await withPyPy(workspace, program, first, settings, onProgress);
  const assessment = await assessJudged(judged, settings, onProgress);
  const counterexample = assessment.diagnosis?.counterexample;

  if (building) onProgress({ en: "checking indices and pointers", ko: "인덱스와 포인터 검사 중" });
  const sanitized = await building;
  const finding =
    sanitized &&
    (await sanitize(
      {
        problem,
        jobs,
        runner: { run: (job) => execute(workspace, sanitized.launch, job) },
        finding: sanitized.finding,
        seconds: counterexample ? SANITIZER_SECONDS.failed : SANITIZER_SECONDS.accepted,
      },
      filesToSanitize(plan, assessment),
    ));
  // One warning on a line is enough.
  const placeOf = ({ en }: Translated): string | undefined => en.split("\n").at(-1);
  const isNew = finding && !program.warnings.some((each) => placeOf(each) === placeOf(finding));
  const warnings = [...program.warnings, ...assessment.warnings, ...(isNew ? [finding] : [])];
  const onPyPy = judged.pypy ? [PYPY[judged.pypy]] : [];
  if (!counterexample) return { ...assessment, warnings: [...onPyPy, ...warnings] };
  const job = { ...judged.tester.limits, expectedBytes: counterexample.expected.length };
  const { outcome } = counterexample;
  const own = program.notesOn?.(outcome) ?? [];
  const notes = [...notesOnEnding(outcome, job, finding?.en), ...own, ...onPyPy];
  return { ...assessment, notes, warnings };
}

/** Judges a Python program again under PyPy, if CPython was too slow and PyPy is not. */
async function withPyPy(
  workspace: Workspace,
  program: Program,
  first: Judged,
  { problem, plan, jobs, memoryLimit }: Settings,
  onProgress: (doing: Translated) => void,
): Promise<Judged> {
  const { failure } = first.judgement;
  if (!program.underPyPy || failure?.outcome.exceeded !== "time") return first;
  const launch = await program.underPyPy();
  if (!launch) return { ...first, pypy: "missing" };
  onProgress({ en: "trying PyPy", ko: "PyPy로 실행 중" });
  const megabytes = memoryLimit ?? pypyMegabytes(problem.limits);
  const options = { limits: { ...first.tester.limits, megabytes }, jobs, quick: false };
  // A module that only PyPy lacks must not take away the verdict that CPython gave.
  const runner = processRunner(workspace, { ...program, launch, checkRunnable() {} });
  const tester = new Tester(problem, runner, options);
  const { outcome } = await tester.run(failure.cases);
  if (outcome.exceeded || outcome.status !== 0) return { ...first, pypy: "noBetter" };
  const judgement = await judge(tester, plan, onProgress);
  return { tester, judgement, pypy: judgement.failure ? "used" : "passed" };
}

/** The counterexample, and then the files that were run. Later ones would have to be built. */
function* filesToSanitize(
  plan: Plan,
  { diagnosis, tally }: Assessment,
): Generator<readonly Case[]> {
  if (diagnosis) yield diagnosis.counterexample.cases;
  let left = tally.cases;
  for (const { cases } of "cases" in plan ? [plan] : plan.suite.files()) {
    yield cases;
    left -= cases.length;
    if (left <= 0) return;
  }
}
