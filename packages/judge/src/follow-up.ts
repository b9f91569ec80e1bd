import { inTurn, removals, shrink } from "@gridwalk/cases";
import { type Case, chunks, take } from "@gridwalk/problem";
import { earliest } from "./parallel.js";
import type { Tester, Trial } from "./tester.js";

/** A failure of a long file is the program's fault only if so few of its cases show one. */
const FEW_CASES = 8;

/**
 * Runs cases, under the full limits unless `seconds` is less. Processor time hardly varies, but time on the clock does, so a
 * run that the clock stopped gets a second try.
 */
export async function fairRun(
  tester: Tester,
  cases: readonly Case[],
  signal?: AbortSignal,
  seconds = tester.limits.seconds,
): Promise<Trial> {
  const trial = await tester.run(cases, { signal, seconds });
  return trial.outcome.exceeded === "waiting" ? tester.run(cases, { signal, seconds }) : trial;
}

/**
 * A failed run on a few of the cases of this failed run, if there is one. It runs every case again,
 * so that none goes untested behind a crash or a cut-off.
 */
export async function fewFailing(tester: Tester, failure: Trial): Promise<Trial | undefined> {
  const { cases } = failure;
  if (cases.length <= FEW_CASES) return failure;
  let badLayout: Trial | undefined;
  const found = await earliest(chunks(cases, FEW_CASES), tester.jobs, async (part, signal) => {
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

/** Among the halves and quarters of a file, one holds neither case of a pair that goes wrong. */
const COARSE_CUTS = 7;

/** One case may spoil a much later one. */
async function spoiltPair(tester: Tester, failure: Trial): Promise<Trial | undefined> {
  const least = await shrink(
    [failure],
    ({ cases }) => take(removals(cases), cases.length > FEW_CASES ? COARSE_CUTS : 0),
    inTurn(async (cases: Case[]) => {
      const trial = await tester.run(cases);
      return trial.verdict === failure.verdict ? trial : undefined;
    }),
  );
  return least.cases.length > FEW_CASES ? undefined : least;
}
