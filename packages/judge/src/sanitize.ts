import { type Case, inputOf } from "../data/test-data.js";
import type { Bench } from "./bench.js";
import { FEW_CASES } from "./isolate.js";
import type { Sanitized } from "./languages/language.js";
import { execute } from "./run/execute.js";
import { earliest, take } from "./run/parallel.js";

/** Enough of the plan to take in every family at full size. */
const CASES = 48;

/** The first fault that the sanitizers see, on the counterexample and then on the plan's start. */
export async function sanitize(
  bench: Bench,
  sanitized: Sanitized,
  counterexample: readonly Case[] | undefined,
  planned: Iterable<Case>,
): Promise<string | undefined> {
  const { data, workspace, jobs } = bench;
  const cases = [...take(planned, CASES)];
  const perFile = data.limits.manyCases ? FEW_CASES : 1;
  const files = counterexample ? [counterexample] : [];
  for (let at = 0; at < cases.length; at += perFile) files.push(cases.slice(at, at + perFile));
  const found = await earliest(files, jobs, async (file, signal) => {
    const job = { input: inputOf(data, file), seconds: 2 * bench.ample, signal };
    const { stderr, stopped } = await execute(workspace, sanitized.launch, job);
    // The pass is meant to be short, so a run that must be stopped ends it, with nothing found.
    return sanitized.finding(stderr) ?? (stopped && null);
  });
  return found?.result ?? undefined;
}
