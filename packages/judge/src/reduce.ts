import { drawAny, drawCase, LEAST_SIDE } from "../data/draw-case.js";
import { STAIRCASE } from "../data/families.js";
import { Random } from "../data/random.js";
import { bySimplicity, simpler } from "../data/shrink.js";
import { keyOf, sideOf } from "../data/sketch.js";
import type { Case, TestData } from "../data/test-data.js";
import { SMALL_SIDE, symmetries } from "../data/traps.js";
import type { Bench, Trial } from "./bench.js";
import type { Stock } from "./plan.js";
import { earliest, take } from "./run/parallel.js";

/** Effort is counted in runs, not seconds, so that a seed gives one result on any machine. */
const RUNS = { quick: 600, slow: 100 };
/** Each step that keeps a program slow costs the wait for it. */
const SLOW_STEPS = 10;
/** A shrunk input counts as too slow only if it takes this many time limits. */
const CLEARLY = 1.5;

export interface Reduction {
  readonly trial: Trial;
  /** Whether the same input failed the same way when it was run again. */
  readonly confirmed: boolean;
}

/** The smallest input that can be found with the same verdict. */
export async function reduce(bench: Bench, stock: Stock, fault: Trial): Promise<Reduction> {
  const { data, program } = bench;
  const slow = fault.verdict === "TLE";
  const runs = program.quick ? RUNS.quick : RUNS.slow;
  const trail = [fault];
  const tried = new Set<string>();
  const keyOfAll = (cases: readonly Case[]): string => cases.map(keyOf).join();

  /** Adds the first of `most` new inputs that fails to the trail. Gives the runs that it took. */
  const step = async (inputs: Iterable<Case[]>, most: number): Promise<number> => {
    const begun = new Set<string>();
    function* fresh(): Generator<Case[]> {
      for (const cases of inputs) {
        const key = keyOfAll(cases);
        if (tried.has(key) || begun.has(key)) continue;
        begun.add(key);
        yield cases;
      }
    }
    const seconds = slow ? bench.brief : Math.max(bench.ample, 3 * fault.outcome.seconds);
    const found = await earliest(take(fresh(), most), bench.jobs, async (cases, signal) => {
      const trial = await bench.attempt(cases, seconds, signal);
      return trial.verdict === fault.verdict ? trial : undefined;
    });
    // Runs past the one that failed depend on the number of jobs, and so must leave no trace.
    for (const key of [...begun].slice(0, found && found.index + 1)) tried.add(key);
    if (found) trail.push(found.result);
    return found ? found.index + 1 : Infinity;
  };
  const cutDown = async (): Promise<void> => {
    for (let left = runs; left > 0 && !(slow && trail.length > SLOW_STEPS); ) {
      left -= await step(simplerInputs(data, trail.at(-1)!.cases), left);
    }
  };

  await cutDown();
  const [only, second] = trail.at(-1)!.cases;
  if (!second && !slow) {
    const others = smallerCases(data, stock, only!);
    const most = sideOf(only!) > SMALL_SIDE ? runs : runs / 5;
    if ((await step(others, most)) < Infinity) await cutDown();
  }
  return confirm(bench, trail);
}

/** Fewer cases first, then each case cut down. */
function* simplerInputs(data: TestData, cases: readonly Case[]): Generator<Case[]> {
  if (cases.length > 1) {
    for (const each of cases) yield [each];
    for (const index of cases.keys()) yield cases.toSpliced(index, 1);
  }
  for (const [index, each] of cases.entries()) {
    for (const smaller of simpler(data, each)) yield cases.with(index, smaller);
  }
}

/** Where cutting stalls, other cases of a smaller side: traps, long answers, then any. */
function* smallerCases(data: TestData, { seed, traps }: Stock, than: Case): Generator<Case[]> {
  const most = sideOf(than) - 1;
  if (most < LEAST_SIDE) return;
  const random = new Random(seed, "reduce");
  const fitting = traps.filter((trap) => sideOf(trap) <= most).sort(bySimplicity);
  for (const trap of fitting) yield [trap];
  for (let side = LEAST_SIDE; side <= most; side++) {
    const long = [0, 1, 2].map(() => drawCase(data, STAIRCASE, random, { rows: side, cols: side }));
    yield [long.reduce((a, b) => ((a.answer ?? 0) < (b.answer ?? 0) ? b : a))];
  }
  for (const trap of fitting) for (const turn of symmetries(data, trap)) yield [turn];
  for (let left = RUNS.quick; left > 0; left--) {
    yield [drawAny(data, random, [LEAST_SIDE, Math.min(most, SMALL_SIDE)])];
  }
}

/** The latest step of the trail that fails again, with the machine to itself and the full time. */
async function confirm(bench: Bench, trail: readonly Trial[]): Promise<Reduction> {
  const fault = trail[0]!;
  const slow = fault.verdict === "TLE";
  for (let index = trail.length - 1, stride = 1; index > 0; index -= stride++) {
    const { cases } = trail[index]!;
    const trial = await bench.attemptFairly(cases, bench.limit * CLEARLY);
    if (trial.verdict === fault.verdict) return { trial, confirmed: true };
  }
  // A slow run has been repeated already, before it counted as a fault.
  const again = slow ? fault : await bench.attemptFairly(fault.cases, bench.limit);
  return { trial: fault, confirmed: again.verdict === fault.verdict };
}
