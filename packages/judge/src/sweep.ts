import { sideOf } from "../data/sketch.js";
import type { Bench, Trial } from "./bench.js";
import { isolate } from "./isolate.js";
import { batches, type Planned } from "./plan.js";
import { earliest } from "./run/parallel.js";
import type { Verdict } from "./verdict.js";

/** What was run, up to and including the file that failed. */
export interface Tally {
  readonly cases: number;
  /** How many cases of each family. */
  readonly families: ReadonlyMap<string, number>;
  readonly largestSide: number;
}

export interface Sweep {
  readonly fault: Trial | undefined;
  readonly tally: Tally;
}

/**
 * Runs down a list of cases until one fails, or `seconds` have passed. A fault of layout does not
 * end it, because PE promises that the answers are right.
 */
export async function sweep(
  bench: Bench,
  cases: () => Iterable<Planned>,
  seconds: number,
  onProgress: (cases: number) => void,
): Promise<Sweep> {
  const deadline = performance.now() + seconds * 1000;
  const pass = async (passing: readonly Verdict[]): Promise<Sweep> => {
    const begun: { family: string; side: number }[][] = [];
    let done = 0;
    function* files(): Generator<Planned[]> {
      for (const batch of batches(bench.data, cases())) {
        begun.push(batch.map((each) => ({ family: each.family, side: sideOf(each) })));
        yield batch;
        if (performance.now() > deadline) return;
      }
    }
    const found = await earliest(files(), bench.jobs, async (batch, signal) => {
      const fault = await isolate({ bench, passing, signal }, batch);
      done += batch.length;
      onProgress(done);
      return fault;
    });
    const run = begun.slice(0, found && found.index + 1).flat();
    const families = new Map<string, number>();
    for (const { family } of run) families.set(family, (families.get(family) ?? 0) + 1);
    const largestSide = run.reduce((most, { side }) => Math.max(most, side), 0);
    return { fault: found?.result, tally: { cases: run.length, families, largestSide } };
  };

  const first = await pass(["AC"]);
  if (first.fault?.verdict !== "PE") return first;
  const second = await pass(["AC", "PE"]);
  return second.fault ? second : first;
}
