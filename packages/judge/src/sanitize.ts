import type { Case, Note, Problem } from "@gridwalk/problem";
import { earliest } from "./parallel.js";
import type { Sanitized } from "./runnable.js";

/** The sanitizers take several times the memory of the program itself. */
const MEGABYTES = 2048;

/** A program that sleeps uses no processor time, so the clock ends the pass too. */
const CLOCK_FACTOR = 5;

/** The last runs still get this long, which a small case needs. */
const LEAST_SECONDS = 0.25;

export interface SanitizerPass extends Sanitized {
  readonly problem: Problem;
  readonly jobs: number;
  /** The processor time for the whole pass. One run may take half of what is left. */
  readonly seconds: number;
}

/** The first fault that the sanitizers see in these files, before the pass's time is spent. */
export async function sanitize(
  { problem, runner, finding, jobs, seconds }: SanitizerPass,
  files: Iterable<readonly Case[]>,
): Promise<Note | undefined> {
  const deadline = performance.now() + CLOCK_FACTOR * seconds * 1000;
  let spent = 0;
  function* inTime(): Generator<readonly Case[]> {
    for (const cases of files) {
      yield cases;
      if (spent >= seconds || performance.now() > deadline) return;
    }
  }
  const found = await earliest(inTime(), jobs, async (cases, signal) => {
    const input = problem.input(cases.map(({ puzzle }) => puzzle));
    const allowed = Math.max((seconds - spent) / 2, LEAST_SECONDS);
    const outcome = await runner.run({ input, seconds: allowed, megabytes: MEGABYTES, signal });
    spent += outcome.exceeded ? allowed : outcome.seconds;
    return finding(outcome.stderr);
  });
  return found?.result;
}
