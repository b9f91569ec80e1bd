import type { Case, Problem } from "@gridwalk/problem";
import { type BuildSettings, build, processRunner, type Submission } from "./build.js";
import { notesOnEnding } from "./ending.js";
import { examine, type Plan } from "./examine.js";
import type { Judgement } from "./judgement.js";
import { CompileError } from "./languages/language.js";
import { execute } from "./process/execute.js";
import { Workspace } from "./process/workspace.js";
import { sanitize } from "./sanitize.js";
import { Tester } from "./tester.js";

export interface Settings extends Omit<BuildSettings, "limits"> {
  readonly problem: Problem;
  readonly plan: Plan;
  readonly jobs: number;
}

/** The processor time for the sanitizers' runs. A program that has failed has less need of them. */
const SANITIZER_SECONDS = { accepted: 3, failed: 1.5 };

/** Builds a program and judges it. Throws a Failure where there can be no verdict. */
export async function judge(
  submission: Submission,
  settings: Settings,
  onProgress: (doing: string) => void,
): Promise<Judgement> {
  const workspace = new Workspace();
  try {
    return await judgeIn(workspace, submission, settings, onProgress);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return {
      verdict: "CE",
      tally: { cases: 0, further: 0, largestSide: 0 },
      peak: { seconds: 0, megabytes: null },
      diagnosis: undefined,
      notes: [error.message.trim()],
      warnings: [],
    };
  } finally {
    workspace.close();
  }
}

async function judgeIn(
  workspace: Workspace,
  submission: Submission,
  settings: Settings,
  onProgress: (doing: string) => void,
): Promise<Judgement> {
  const { problem, plan, jobs } = settings;
  onProgress("building");
  const { program, limits } = await build(workspace, submission, {
    ...settings,
    limits: problem.limits,
  });
  // This second build goes on beside the rest. The verdict does not depend on it.
  const building = program.sanitized?.().catch(() => undefined);
  const options = { limits, jobs, quick: program.quick ?? false };
  const tester = new Tester(problem, processRunner(workspace, program), options);
  const judgement = await examine(tester, plan, onProgress);
  const counterexample = judgement.diagnosis?.counterexample;

  if (building) onProgress("checking indices and pointers");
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
      filesToSanitize(plan, judgement),
    ));
  const ending = counterexample ? notesOnEnding(counterexample.outcome, limits, finding) : [];
  // One warning on a line is enough.
  const placeOf = (warning: string): string | undefined => warning.split("\n").at(-1);
  const isNew = finding && !program.warnings.some((each) => placeOf(each) === placeOf(finding));
  return {
    ...judgement,
    notes: [...ending, ...judgement.notes],
    warnings: [...program.warnings, ...judgement.warnings, ...(isNew ? [finding] : [])],
  };
}

/** The counterexample, and then the files that were run. Later ones would have to be built. */
function* filesToSanitize(plan: Plan, { diagnosis, tally }: Judgement): Generator<readonly Case[]> {
  if (diagnosis) yield diagnosis.counterexample.cases;
  let left = tally.cases;
  for (const { cases } of "cases" in plan ? [plan] : plan.suite.files()) {
    yield cases;
    left -= cases.length;
    if (left <= 0) return;
  }
}
