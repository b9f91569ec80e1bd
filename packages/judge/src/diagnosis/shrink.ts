import { bySimplicity, simpler } from "@gridwalk/cases";
import { type Case, sideOf } from "@gridwalk/problem";
import { take } from "../parallel.js";
import type { Trial } from "../tester.js";
import type { Lab } from "./experiment.js";
import { attempt, type Probe } from "./prober.js";
import { where } from "./sampler.js";

/**
 * Ever smaller inputs with the failure's verdict, the failure first. None of the others has been
 * run under the full limits.
 */
export async function shrink(lab: Lab, failure: Trial): Promise<Trial[]> {
  const trail = [failure];
  await attempt(async () => {
    while (trail.at(-1)!.cases.length > 1) {
      const smaller = await firstAlike(lab, smallerFiles(lab, trail.at(-1)!), failure);
      if (!smaller) return;
      trail.push(smaller);
    }
    await shrinkCase(lab, trail);
  });
  return trail;
}

async function firstAlike(
  { prober }: Lab,
  files: Iterable<readonly Case[]>,
  { verdict }: Trial,
): Promise<Trial | undefined> {
  for (const cases of files) {
    const trial = await prober.run(cases);
    if (trial.verdict === verdict) return trial;
  }
  return undefined;
}

/** Fewer cases first; then, where several are needed, each of them cut down. */
function* smallerFiles(lab: Lab, trial: Trial): Generator<readonly Case[]> {
  const { cases } = trial;
  const wrong = lab.reader.firstWrong(trial);
  yield [cases[wrong]!];
  yield* fewerCases(cases, wrong);
  for (const [index, { puzzle }] of cases.entries()) {
    for (const smaller of simpler(lab.problem, puzzle)) yield cases.with(index, smaller);
  }
}

/** Files with fewer cases, the fewest first. `suspect` is the index of the likeliest to matter. */
export function* fewerCases(cases: readonly Case[], suspect = 0): Generator<readonly Case[]> {
  if (suspect > 0 && cases.length > 2) yield cases.slice(suspect - 1, suspect + 1);
  for (let count = Math.ceil(cases.length / 2); count >= 1; count >>= 1) {
    for (let first = 0; first < cases.length; first += count) {
      if (count < cases.length) yield cases.toSpliced(first, count);
    }
  }
}

async function shrinkCase({ problem, prober, sampler }: Lab, trail: Trial[]): Promise<void> {
  const { verdict } = trail[0]!;
  let least = prober.record(trail.at(-1)!);
  const { isRight } = least;
  const step = async (cases: Iterable<Case>): Promise<boolean> => {
    const isAlike = (probe: Probe): boolean =>
      probe.verdict === verdict && probe.isRight === isRight;
    const found = await prober.find(cases, isAlike);
    if (found) trail.push(found.trial);
    least = found ?? least;
    return found !== undefined;
  };
  const others = (count: number): Case[] => {
    const isSmaller = ({ puzzle }: Case): boolean => sideOf(puzzle) < sideOf(least.puzzle);
    const found = [...take(where(sampler.pool(), isSmaller), count)];
    return found.sort((a, b) => bySimplicity(a.puzzle, b.puzzle));
  };
  const [lowSide, highSide] = sampler.smallSides;
  // A small case that fails too saves all the cuts of a large one.
  if (sideOf(least.puzzle) > 2 * highSide) await step(others(12));
  while (await step(simpler(problem, least.puzzle)));
  // Cutting can stall where a smaller case of another shape still fails.
  if (sideOf(least.puzzle) <= lowSide) return;
  if (!(await step(others(Math.floor(prober.allowance.runs / 4))))) return;
  while (await step(simpler(problem, least.puzzle)));
}
