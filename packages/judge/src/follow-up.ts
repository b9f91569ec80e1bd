import type { Case } from "@gridwalk/problem";
import { earliest } from "./parallel.js";
import type { Tester, Trial } from "./tester.js";

/** A failure of a long file is the program's fault only if so few of its cases show one. */
const FEW_CASES = 8;

/**
 * Runs cases under the full limits. Processor time hardly varies, but time on the clock does, so a
 * run that the clock stopped gets a second try.
 */
export async function fairRun(
  tester: Tester,
  cases: readonly Case[],
  signal?: AbortSignal,
): Promise<Trial> {
  const trial = await tester.run(cases, { signal });
  return trial.outcome.exceeded === "waiting" ? tester.run(cases, { signal }) : trial;
}

/**
 * A failed run on a few of the cases of this failed run, if there is one. It runs every case again,
 * so that none goes untested behind a crash or a cut-off.
 */
export async function fewFailing(tester: Tester, failure: Trial): Promise<Trial | undefined> {
  const { cases } = failure;
  if (cases.length <= FEW_CASES) return failure;
  let badLayout: Trial | undefined;
  const found = await earliest(partsOf(cases, FEW_CASES), tester.jobs, async (part, signal) => {
    const trial = await fairRun(tester, part, signal);
    if (trial.verdict === "PE") badLayout = trial;
    return trial.verdict === "AC" || trial.verdict === "PE" ? undefined : trial;
  });
  if (found) return found.result;
  if (failure.verdict === "PE" && badLayout) return badLayout;
  return failure.outcome.exceeded ? undefined : spoiltPair(tester, failure);
}

/** The first case of a failed run that fails alone, if there is one. */
export async function oneFailing(tester: Tester, failure: Trial): Promise<Trial | undefined> {
  if (failure.cases.length === 1) return failure;
  const found = await earliest(failure.cases, tester.jobs, async (each, signal) => {
    const trial = await fairRun(tester, [each], signal);
    return trial.verdict === failure.verdict ? trial : undefined;
  });
  return found?.result;
}

function* partsOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

/** One case may spoil a much later one. This narrows the run from both ends, and pairs them. */
async function spoiltPair(tester: Tester, { cases, verdict }: Trial): Promise<Trial | undefined> {
  const shortest = async (most: number, part: (length: number) => Case[]): Promise<Case[]> => {
    let [passes, fails] = [1, most];
    while (fails - passes > 1) {
      const length = (passes + fails) >> 1;
      if ((await tester.run(part(length))).verdict === verdict) fails = length;
      else passes = length;
    }
    return part(fails);
  };
  const head = await shortest(cases.length, (length) => cases.slice(0, length));
  const run = await shortest(head.length, (length) => head.slice(-length));
  const few = await tester.run(run.length <= FEW_CASES ? run : [run[0]!, run.at(-1)!]);
  return few.verdict === verdict ? few : undefined;
}
