import { availableParallelism } from "node:os";
import { extrasOf } from "@gridwalk/catalogue";
import type { Recheck, TestPlan } from "@gridwalk/judge";
import { givenCases, verbatim } from "@gridwalk/problem";
import type { Task } from "@gridwalk/report";
import type { BuildSettings } from "@gridwalk/runner";
import { locating, readSource } from "../io/source.js";
import type { Opened } from "../problems/open.js";
import { openSuite } from "../suite/open.js";
import { DEFAULT_BUDGET, type Flags } from "./flags.js";

/** A class must all get the same cases, so its budget is counted in files and not on the clock. */
const FILES_PER_SECOND = 10;

/** The class that each real judge runs in a Java program. */
const JAVA_CLASSES: Readonly<Record<string, string>> = {
  BOJ: "Main",
  UVa: "Main",
  SWEA: "Solution",
};

export type Settings = Task & BuildSettings;

export interface Occasion {
  readonly isClass: boolean;
  /** Whether `--input` is a file that `--out` saved, and so must go on matching the others. */
  readonly inputIsSaved: boolean;
  readonly recheck: Recheck | undefined;
}

export async function settingsOf(
  opened: Opened,
  flags: Flags,
  occasion: Occasion,
): Promise<Settings> {
  const jobs = flags.jobs ?? availableParallelism();
  return {
    problem: opened.problem,
    plan: await planOf(opened, flags, occasion, jobs),
    seed: flags.seed,
    extras: await extrasOf(opened.entry),
    timeLimit: flags.timeLimit,
    memoryLimit: flags.memoryLimit,
    timeNote: opened.entry?.timeNote,
    limits: { ...opened.problem.limits, judge: opened.entry?.judge },
    javaClass: opened.entry && JAVA_CLASSES[opened.entry.judge.split(" ")[0]!],
    jobs,
  };
}

async function planOf(
  opened: Opened,
  flags: Flags,
  occasion: Occasion,
  jobs: number,
): Promise<TestPlan> {
  const { input, seed, budget: seconds = DEFAULT_BUDGET } = flags;
  if (input !== undefined) {
    const source = readSource(input);
    const cases = locating(source, () =>
      givenCases(opened.problem, source.bytes, verbatim(source.name)),
    );
    return { cases, whole: occasion.inputIsSaved };
  }
  const budget = occasion.isClass ? { files: Math.ceil(seconds * FILES_PER_SECOND) } : { seconds };
  return { suite: await openSuite(opened, seed, jobs), budget, recheck: occasion.recheck };
}
