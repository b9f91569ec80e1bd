import type { Case } from "../data/test-data.js";
import type { Bench, Trial } from "./bench.js";
import type { Verdict } from "./verdict.js";

/** A program is blamed only for what so few cases show. More may overrun an array that is enough. */
export const FEW_CASES = 8;

export interface Inquiry {
  readonly bench: Bench;
  /** The verdicts that count as no fault. */
  readonly passing: readonly Verdict[];
  readonly signal: AbortSignal;
}

/** A failed run on a few of these cases, if the program has a fault that they show. */
export async function isolate(
  inquiry: Inquiry,
  cases: readonly Case[],
  seconds: number = inquiry.bench.limit / 2,
): Promise<Trial | undefined> {
  const { bench, passing, signal } = inquiry;
  const failed = (trial: Trial): Trial | undefined =>
    passing.includes(trial.verdict) ? undefined : trial;
  const whole = await bench.attempt(cases, cases.length === 1 ? bench.limit : seconds, signal);
  if (!failed(whole)) return undefined;
  const slow = whole.verdict === "TLE";
  if (cases.length === 1) {
    return slow ? failed(await bench.attemptFairly(cases, bench.limit, signal)) : whole;
  }

  const began = performance.now();
  const middle = cases.length >> 1;
  const partSeconds = slow ? bench.brief : seconds;
  const part =
    (await isolate(inquiry, cases.slice(0, middle), partSeconds)) ??
    (await isolate(inquiry, cases.slice(middle), partSeconds));
  if (part) return part;

  // Each half passes, so one case spoils a later one, or there are just too many.
  if (cases.length > FEW_CASES) return slow ? undefined : spoiltPair(inquiry, whole);
  if (!slow) return whole;
  const apart = (performance.now() - began) / 1000;
  return failed(await bench.attemptFairly(cases, bench.limit + 2 * apart, signal));
}

/** Narrows a failing run of cases from both ends, and tries its first and last as a pair. */
async function spoiltPair(
  { bench, signal }: Inquiry,
  { cases, verdict }: Trial,
): Promise<Trial | undefined> {
  const attempt = (some: readonly Case[]): Promise<Trial> =>
    bench.attempt(some, bench.limit, signal);
  const shortest = async (most: number, part: (length: number) => Case[]): Promise<Case[]> => {
    let [passes, fails] = [1, most];
    while (fails - passes > 1) {
      const length = (passes + fails) >> 1;
      if ((await attempt(part(length))).verdict === verdict) fails = length;
      else passes = length;
    }
    return part(fails);
  };
  const head = await shortest(cases.length, (length) => cases.slice(0, length));
  const run = await shortest(head.length, (length) => head.slice(-length));
  const pair = await attempt([run[0]!, run.at(-1)!]);
  return pair.verdict === verdict ? pair : undefined;
}
