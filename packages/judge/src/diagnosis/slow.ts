// A run that passes a limit on time, memory or output. Each such run costs the wait for it, so the
// input is shrunk under a short cut-off, and only the one that is reported gets the full limits.
import { keyOf, simpler } from "@gridwalk/cases";
import { type Case, FLOOR, type Puzzle, settled, sideOf } from "@gridwalk/problem";
import { take } from "../parallel.js";
import type { Trial } from "../tester.js";
import type { Lab } from "./experiment.js";
import { attempt } from "./prober.js";
import { chain, where } from "./sampler.js";
import { fewerCases } from "./shrink.js";

/** The result of shrinking a slow input. */
export interface Slow {
  /** It passes a limit under the full limits. */
  readonly counterexample: Trial;
  /** The smallest run that was stopped, at the cut-off or at a limit. */
  readonly smallest: Trial;
  /** The runs that ended by themselves, on smaller inputs of the same shape. */
  readonly finished: readonly Trial[];
}

/** How many cuts of one input are tried before it counts as the smallest. */
const CUTS = 24;
/** How many stretched inputs are made, each larger by about that part, and up to which side. */
const GROWN = 8;
const LARGEST_GROWN = 200;
/** How far past its estimate the last input that is tried under the full limits goes. */
const SAFE_SIDE = 1.2;
/** A further try is made only if all of them together then take at most this long. */
const CONFIRMING_SECONDS = 14;

export function isOverLimit({ outcome }: Trial): boolean {
  return outcome.exceeded !== undefined;
}

export async function shrinkSlow(lab: Lab, failure: Trial): Promise<Slow> {
  const trail = [failure];
  const finished: Trial[] = [];
  await attempt(() => cutDown(lab, trail, finished));
  return { counterexample: await confirm(lab, trail, finished), smallest: trail.at(-1)!, finished };
}

async function cutDown(lab: Lab, trail: Trial[], finished: Trial[]): Promise<void> {
  const { problem, prober, sampler, tester } = lab;
  const step = async (files: Iterable<readonly Case[]>, kept?: Trial[]): Promise<boolean> => {
    for (const cases of files) {
      const trial = await prober.run(cases, tester.cutOff);
      if (isOverLimit(trial)) return trail.push(trial) > 0;
      if (cases.length === 1) prober.record(trial);
      if (cases.length === 1) kept?.push(trial);
    }
    return false;
  };
  while (trail.at(-1)!.cases.length > 1) {
    if (!(await step(take(fewerCases(trail.at(-1)!.cases), 4)))) return;
  }
  const least = (): Puzzle => trail.at(-1)!.cases[0]!.puzzle;
  // A small case that is slow too saves the wait for each cut of a large one.
  if (sideOf(least()) > sampler.smallSides[1]) await step(alone(sampler.survey.slice(0, 8)));
  // Only the size is cut. To clear cells as well would leave an input that is barely slow.
  const smaller = (): Iterable<Case> => {
    const { cells } = least();
    const cuts = take(simpler(problem, least()), CUTS);
    return where(cuts, ({ puzzle }) => puzzle.cells.length < cells.length);
  };
  // Most searches that explode do so soonest where there are no walls.
  const opened = (): Case[] => {
    const { cells } = least();
    const bare = cells.map((kind) => (kind === problem.layout.wall ? FLOOR : kind));
    const puzzle = settled(problem.layout, { ...least(), cells: bare });
    return keyOf(puzzle) === keyOf(least()) ? [] : [problem.legalCase(puzzle) ?? []].flat();
  };
  while ((await step(alone(smaller()), finished)) || (await step(alone(opened()))));
}

function* alone(cases: Iterable<Case>): Generator<Case[]> {
  for (const each of cases) yield [each];
}

/** The smallest input that passes a full limit. Few are tried, since each may cost that limit. */
async function confirm(lab: Lab, trail: readonly Trial[], finished: Trial[]): Promise<Trial> {
  const { tester } = lab;
  const failure = trail[0]!;
  const smallest = trail.at(-1)!;
  if (smallest === failure) return failure;
  const inputs = [
    ...chain(
      trail
        .slice(1)
        .reverse()
        .map(({ cases }) => cases),
      grownInputs(lab, smallest),
    ),
  ]
    .filter((cases) => cellsIn(cases) < cellsIn(failure.cases))
    .sort((a, b) => cellsIn(a) - cellsIn(b));
  const isLeft = new Set(inputs);
  let [spent, leastCells, isLastTry] = [0, 0, false];
  for (const cases of inputs) {
    if (cellsIn(cases) < leastCells) continue;
    isLeft.delete(cases);
    const trial = await tester.run(cases);
    // A search that explodes runs out of time or of memory, and either will do.
    if (isOverLimit(trial)) return trial;
    if (cases.length === 1) finished.push(trial);
    spent += Math.max(trial.outcome.seconds, tester.cutOff);
    if (isLastTry) break;
    // While runs are cheap it goes half the way, to find a small input. Then it makes sure.
    isLastTry = spent > tester.limits.seconds / 3;
    const growth = growthNeeded(lab, trial, finished);
    leastCells = cellsIn(cases) * (isLastTry ? growth * SAFE_SIDE : Math.sqrt(growth));
  }
  // Time may grow far faster than the estimate, and a stretched input may lack what makes it grow.
  const firstCut = trail.find(({ cases }) => isLeft.has(cases));
  const trial =
    firstCut &&
    spent + tester.limits.seconds <= CONFIRMING_SECONDS &&
    (await tester.run(firstCut.cases));
  return trial && isOverLimit(trial) ? trial : failure;
}

/** The smallest slow input, stretched more and more, to fill the gaps in the trail. */
function grownInputs({ problem, sampler }: Lab, { cases }: Trial): Case[][] {
  const inputs: Case[][] = [];
  let { puzzle } = cases[0]!;
  for (
    let left = cases.length === 1 ? GROWN : 0;
    left > 0 && sideOf(puzzle) < LARGEST_GROWN;
    left--
  ) {
    for (let lines = Math.ceil(sideOf(puzzle) / GROWN); lines > 0; lines--)
      puzzle = sampler.grown(puzzle);
    const grown = problem.legalCase(puzzle);
    if (grown) inputs.push([grown]);
    else puzzle = (inputs.at(-1) ?? cases)[0]!.puzzle;
  }
  return inputs;
}

/** By how many times the cells must grow to reach a limit, if time goes on growing as it has. */
function growthNeeded({ tester }: Lab, trial: Trial, finished: readonly Trial[]): number {
  const work = ({ outcome }: Trial): number => Math.max(outcome.seconds - tester.startUp, 0.001);
  const cells = cellsIn(trial.cases);
  const before = finished
    .filter(({ cases }) => cellsIn(cases) < cells)
    .sort((a, b) => work(b) - work(a))[0];
  const power = before
    ? Math.log(work(trial) / work(before)) / Math.log(cells / cellsIn(before.cases))
    : 1;
  const { seconds, megabytes } = tester.limits;
  const shortfall = Math.min(seconds / work(trial), megabytes / (trial.outcome.megabytes || 1));
  return shortfall ** (1 / Math.max(power, 1));
}

function cellsIn(cases: readonly Case[]): number {
  return cases.reduce((sum, { puzzle }) => sum + puzzle.cells.length, 0);
}
