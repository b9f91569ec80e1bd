import { LAST_TRAPS, type Suite, type TestFile } from "@gridwalk/cases";
import type { Case } from "@gridwalk/problem";
import { earliest } from "./parallel.js";
import type { Tester, Trial } from "./tester.js";

/** Any right program is done with a grid of 30 by 30 at once, and our own searches can try it thousands of times. */
export function isSmall({ puzzle }: Case): boolean {
  return puzzle.cells.length <= 900;
}

/** A program that is stopped on so many traps is slow on them all, and each costs a wait. */
const MOST_STOPPED = 3;

/** A trap that a slow program gets wrong. To make it quicker would not mend that, so it is told first. */
export async function wrongOnSmallTrap(tester: Tester, suite: Suite): Promise<Trial | undefined> {
  const making = new AbortController();
  let stopped = 0;
  async function* traps(): AsyncGenerator<TestFile> {
    for await (const file of suite.filesAsMade(making.signal, LAST_TRAPS)) {
      if (stopped >= MOST_STOPPED) return;
      if (file.isTrap && file.cases.every(isSmall)) yield file;
    }
  }
  const found = await earliest(traps(), tester.jobs, async ({ cases }, signal) => {
    const seconds = Math.min(tester.cutOff * Math.sqrt(cases.length), tester.limits.seconds);
    const trial = await tester.run(cases, { signal, seconds });
    if (trial.outcome.exceeded) stopped++;
    return trial.verdict === "WA" ? trial : undefined;
  }).finally(() => making.abort());
  return found?.result;
}
