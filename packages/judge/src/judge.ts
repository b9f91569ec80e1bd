import type { Case, TestData } from "../data/test-data.js";
import { Bench, type Trial } from "./bench.js";
import { diagnose } from "./diagnosis/index.js";
import { WRONG_LAYOUT } from "./diagnosis/properties.js";
import { type Diagnosis, Scene } from "./diagnosis/scene.js";
import { buildSource, shellProgram } from "./languages/index.js";
import { CompileError, type Program } from "./languages/language.js";
import { noteOn } from "./notes.js";
import { type Planned, plan, type Stock } from "./plan.js";
import { reduce } from "./reduce.js";
import type { Progress } from "./report/progress.js";
import { Workspace } from "./run/workspace.js";
import { sanitize } from "./sanitize.js";
import { sweep, type Tally } from "./sweep.js";
import type { Verdict } from "./verdict.js";

/** A program to judge: a source file's path, or a command for the shell. */
export interface Entry {
  readonly kind: "source" | "command";
  readonly name: string;
}

export interface Settings {
  readonly data: TestData;
  readonly stock: Stock;
  readonly budget: number;
  readonly timeLimit: number | undefined;
  readonly jobs: number;
  /** The user's own cases. With these, no others are run: nothing is shrunk or probed. */
  readonly cases: readonly Case[] | undefined;
}

export interface Judgement {
  readonly verdict: Verdict;
  readonly tally: Tally;
  /** Its error output is in the learner's own names. */
  readonly counterexample: Trial | undefined;
  readonly mistake: Diagnosis | null;
  /** What is plain to see, such as a crash; for CE, what the compiler said. */
  readonly notes: readonly string[];
  /** What may go wrong on another machine, whatever the verdict. */
  readonly warnings: readonly string[];
}

const UNSTEADY =
  "This input did not fail in the same way when it was run again. Look for a variable or an array that is read before it is set.";

const TOO_BRIEF = "The time ran out before any grid of full size was tried; raise --budget.";

/** Throws a Failure where there can be no verdict. */
export async function judge(
  entry: Entry,
  settings: Settings,
  progress: Progress,
): Promise<Judgement> {
  const workspace = new Workspace();
  try {
    progress.stage("building");
    const program =
      entry.kind === "source" ? await buildSource(workspace, entry.name) : shellProgram(entry.name);
    return await examine(workspace, program, settings, progress);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return {
      verdict: "CE",
      tally: { cases: 0, families: new Map(), largestSide: 0 },
      counterexample: undefined,
      mistake: null,
      notes: [error.message.trim()],
      warnings: [],
    };
  } finally {
    progress.clear();
    workspace.close();
  }
}

async function examine(
  workspace: Workspace,
  program: Program,
  { data, stock, budget, timeLimit, jobs, cases }: Settings,
  progress: Progress,
): Promise<Judgement> {
  const limit = timeLimit ?? program.allowance(data.limits.seconds);
  const bench = new Bench({ workspace, data, program, limit, jobs });
  // This second build goes on beside the rest. The verdict does not depend on it.
  const building = program.sanitized?.().catch(() => undefined);
  const list = (): Iterable<Planned> =>
    cases?.map((each) => ({ ...each, family: "input" })) ?? plan(data, stock);

  const swept = await sweep(
    bench,
    list,
    cases ? Infinity : budget,
    progress.running(budget, cases?.length),
  );
  let { fault } = swept;
  let mistake = fault?.verdict === "PE" ? WRONG_LAYOUT : null;
  const notes: string[] = [];
  if (fault && !cases) {
    progress.stage("shrinking the input");
    const { trial, confirmed } = await reduce(bench, stock, fault);
    fault = trial;
    progress.stage("looking for the mistake");
    const scene = new Scene(bench, stock, fault);
    if (confirmed) mistake = await diagnose(scene);
    notes.push(...(confirmed ? scene.notes : [UNSTEADY]));
  }

  if (building) progress.stage("checking memory");
  const sanitized = await building;
  const finding = sanitized && (await sanitize(bench, sanitized, fault?.cases, list()));
  const note = fault && noteOn(bench, fault, finding);
  if (!fault && !cases && swept.tally.largestSide < data.limits.maxSide) notes.push(TOO_BRIEF);
  return {
    verdict: fault?.verdict ?? "AC",
    tally: swept.tally,
    counterexample: fault && {
      ...fault,
      outcome: { ...fault.outcome, stderr: program.tidy(fault.outcome.stderr) },
    },
    mistake,
    notes: note ? [note, ...notes] : notes,
    warnings: [...(program.warnings ?? []), ...(finding ? [finding] : [])],
  };
}
