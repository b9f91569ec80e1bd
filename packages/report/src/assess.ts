// A program goes one way: it is built, then judged, and then, if it has failed, diagnosed.

import type { Extras } from "@gridwalk/cases";
import { type Diagnosis, diagnose, explanationOf, inspect } from "@gridwalk/diagnosis";
import {
  judge,
  peakOf,
  type Runnable,
  sanitize,
  Tester,
  type TestPlan,
  type Trial,
} from "@gridwalk/judge";
import { CompileError, notesOnEnding } from "@gridwalk/languages";
import { type Case, type Note, type Problem, sideOf, type Translated } from "@gridwalk/problem";
import { linesToBlame } from "./blame.js";
import { type Judged, withPyPy } from "./pypy.js";
import { counterexampleOf, type Report } from "./report.js";

/** What a program is judged on. It serves any number of programs. */
export interface Task {
  readonly problem: Problem;
  readonly plan: TestPlan;
  readonly seed: number;
  readonly extras: Extras;
  /** How many runs may go on at a time. */
  readonly jobs: number;
}

export interface Entrant {
  /** What to call the program: its path, or its command. */
  readonly name: string;
  /** Throws a CompileError, or a Failure where there can be no verdict. */
  build(): Promise<Runnable>;
}

type OnProgress = (doing: Translated) => void;

/** The processor time for the sanitizers' runs. A program that has failed has less need of them. */
const SANITIZER_SECONDS = { accepted: 3, failed: 1.5 };

const NO_DIAGNOSIS = {
  evidence: [],
  mistake: undefined,
  hint: undefined,
  counterexample: undefined,
};

/** Throws a Failure where there can be no verdict. */
export async function assess(
  { name, build }: Entrant,
  task: Task,
  onProgress: OnProgress = () => {},
): Promise<Report> {
  onProgress({ en: "building", ko: "빌드 중" });
  try {
    return { program: name, ...(await assessBuilt(await build(), task, onProgress)) };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return {
      ...NO_DIAGNOSIS,
      program: name,
      verdict: "CE",
      tally: { cases: 0, largestSide: 0 },
      peak: { seconds: 0, megabytes: null },
      notes: error.notesOn(name),
      warnings: [],
    };
  }
}

async function assessBuilt(
  program: Runnable,
  task: Task,
  onProgress: OnProgress,
): Promise<Omit<Report, "program">> {
  const { problem, plan, jobs } = task;
  // This second build goes on beside the rest. The verdict does not depend on it.
  const building = program.sanitized?.().catch(() => undefined);
  const tester = new Tester(problem, program.runner, { ...program, jobs });
  const [judged, diagnosis] = await judgeAndDiagnose(program, tester, task, onProgress);
  const { verdict, tally, peak, slowToo } = judged.judgement;

  if (building) onProgress({ en: "checking indices and pointers", ko: "인덱스와 포인터 검사 중" });
  const sanitized = await building;
  const seconds = diagnosis ? SANITIZER_SECONDS.failed : SANITIZER_SECONDS.accepted;
  const files = filesToSanitize(plan, diagnosis, tally.cases);
  const finding = sanitized && (await sanitize({ ...sanitized, problem, jobs, seconds }, files));
  // One warning on a line is enough.
  const isNew = finding && !program.warnings.some(({ line }) => line === finding.line);
  const warnings = [
    ...program.warnings,
    ...judged.judgement.warnings,
    ...(isNew ? [finding] : []),
    ...(sanitized?.caveat && !finding ? [sanitized.caveat] : []),
  ];
  const onPyPy: Note[] = judged.pypy ? [judged.pypy] : [];
  if (!diagnosis)
    return { ...NO_DIAGNOSIS, verdict, tally, peak, notes: [], warnings: [...onPyPy, ...warnings] };

  // A smaller input may go over another limit, and the verdict and the peak must be those of the input shown.
  const shown = diagnosis.counterexample;
  const job = { ...judged.tester.limits, expectedBytes: shown.expected.length };
  const ending = [
    ...notesOnEnding(shown.outcome, job, finding),
    ...(program.notesOn?.(shown.outcome) ?? []),
  ];
  const { slip, ...explanation } = explanationOf(diagnosis);
  return {
    ...explanation,
    verdict: shown.verdict,
    tally,
    peak: peakOf([peak, shown.outcome]),
    notes: [
      ...ending,
      ...onPyPy,
      ...(slip ? [slip] : []),
      ...(slowToo ? [noteOnSlowToo(slowToo)] : []),
    ],
    evidence: [
      ...explanation.evidence,
      ...(program.source ? linesToBlame(program.source, diagnosis, slowToo) : []),
    ],
    warnings,
    counterexample: counterexampleOf(problem, diagnosis),
  };
}

/**
 * Each proof of a TLE costs the whole time limit. So a program that hangs on small cases is stopped
 * early, and only its shrunk input gets that wait, with PyPy's try beside it.
 */
async function judgeAndDiagnose(
  program: Runnable,
  tester: Tester,
  task: Task,
  onProgress: OnProgress,
): Promise<[Judged, Diagnosis | undefined]> {
  const { plan } = task;
  let first: Judged = { tester, judgement: await judge(tester, plan, onProgress, true) };
  if (first.judgement.isProvisional) {
    const [judged, diagnosis] = await Promise.all([
      withPyPy(program, first, plan, () => {}),
      diagnosisOf(first, task, onProgress),
    ]);
    if (judged.tester === tester && diagnosis?.counterexample.outcome.exceeded)
      return [judged, diagnosis];
    first = { tester, judgement: await judge(tester, plan, onProgress) };
  }
  const judged = await withPyPy(program, first, plan, onProgress);
  return [judged, await diagnosisOf(judged, task, onProgress)];
}

async function diagnosisOf(
  { tester, judgement: { failure, isUnsteady, isProvisional } }: Judged,
  task: Task,
  onProgress: OnProgress,
): Promise<Diagnosis | undefined> {
  if (!failure) return undefined;
  if ("cases" in task.plan || isUnsteady) return inspect(task.problem, failure, isUnsteady);
  return diagnose({ ...task, tester, failure, isProvisional, onProgress, suite: task.plan.suite });
}

function noteOnSlowToo({ cases, verdict }: Trial): Note {
  const side = Math.max(...cases.map(({ puzzle }) => sideOf(puzzle)));
  const [en, ko] =
    verdict === "MLE" ? ["needs too much memory", "메모리"] : ["is too slow", "시간"];
  return {
    code: "slow-too",
    values: [verdict, side],
    en: `The program also ${en} (${verdict}) on a grid of side ${side}. Mend the wrong answer first.`,
    ko: `한 변이 ${side}인 격자에서는 ${ko} 초과도 납니다. 틀린 답부터 고치세요.`,
  };
}

/** The counterexample, and then the files that were run. Later ones would have to be built. */
function* filesToSanitize(
  plan: TestPlan,
  diagnosis: Diagnosis | undefined,
  casesRun: number,
): Generator<readonly Case[]> {
  if (diagnosis) yield diagnosis.counterexample.cases;
  let left = casesRun;
  for (const { cases } of "cases" in plan ? [plan] : plan.suite.files()) {
    yield cases;
    left -= cases.length;
    if (left <= 0) return;
  }
}
