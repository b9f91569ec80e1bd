// A run that goes over a limit on time, memory or output. Each such run costs the wait for it, so the
// input is shrunk under a short cut-off, and only the one that is reported gets the full limits.

import { grown, inTurn, keyOf, removals, shrink, simpler } from "@gridwalk/cases";
import type { Trial } from "@gridwalk/judge";
import {
  type Case,
  FLOOR,
  type Problem,
  type Puzzle,
  settled,
  sideOf,
  take,
  withKinds,
} from "@gridwalk/problem";
import type { Context, SlowRuns } from "./experiment.js";
import { withinAllowance } from "./runs.js";
import { workIn } from "./timing.js";

/** Each try may cost a cut-off, so few are made: of fewer cases, of other small cases, and of cuts of one. */
const FEWER_CASES = 4;
const SMALL_CASES = 8;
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

/** `meanwhile` gets the likely result, while the full limit is waited for. */
export async function shrinkSlow(
  context: Context,
  failure: Trial,
  isProvisional: boolean | undefined,
  meanwhile: (likely: SlowRuns) => unknown,
): Promise<SlowRuns> {
  const trail = [failure];
  const finished: Trial[] = [];
  await withinAllowance(() => cutDown(context, trail, finished));
  const smallest = trail.at(-1)!;
  const proof = async (): Promise<Trial> => {
    const confirmed = await confirm(context, trail, finished);
    return isProvisional && confirmed === failure ? context.tester.run(failure.cases) : confirmed;
  };
  const [counterexample] = await Promise.all([
    proof(),
    meanwhile({ counterexample: smallest, smallest, finished }),
  ]);
  return { counterexample, smallest, finished };
}

async function cutDown(context: Context, trail: Trial[], finished: Trial[]): Promise<void> {
  const { problem, runs, pool, tester } = context;
  const firstSlow = inTurn(async ([cases, isSameShape]: Cut) => {
    const trial = await runs.run(cases, tester.cutOff);
    if (isOverLimit(trial)) return trial;
    if (cases.length === 1) runs.record(trial);
    if (isSameShape) finished.push(trial);
    return undefined;
  });
  const fewer = ({ cases }: Trial): Cut[] =>
    Array.from(take(removals(cases), FEWER_CASES), (some) => [some]);
  const { cases } = await shrink(trail, fewer, firstSlow);
  if (cases.length > 1) return;
  // A small case that is slow too saves the wait for each cut of a large one.
  const isLarge = sideOf(cases[0]!.puzzle) > pool.smallSides[1];
  const small =
    isLarge && (await firstSlow(pool.typical.slice(0, SMALL_CASES).map((each) => [[each]])));
  if (small) trail.push(small);
  await shrink(trail, (least) => cutsOf(problem, least.cases[0]!.puzzle), firstSlow);
}

type Cut = readonly [cases: readonly Case[], isSameShape?: boolean];

function* cutsOf(problem: Problem, puzzle: Puzzle): Generator<Cut> {
  const { layout } = problem;
  // Only the size is cut. To clear cells as well would leave an input that is barely slow.
  for (const cut of take(simpler(problem, puzzle), CUTS)) {
    if (cut.puzzle.cells.length < puzzle.cells.length) yield [[cut], true];
  }
  // Most searches that explode do so soonest where there are no walls.
  const open = settled(
    layout,
    withKinds(puzzle, (kind) => (kind === layout.wall ? FLOOR : kind)),
  );
  const made = keyOf(open) !== keyOf(puzzle) && problem.legalCase(open);
  if (made) yield [[made]];
}

/** The smallest input that goes over a full limit. Few are tried, since each may cost that limit. */
async function confirm(
  context: Context,
  trail: readonly Trial[],
  finished: Trial[],
): Promise<Trial> {
  const { tester } = context;
  const failure = trail[0]!;
  const smallest = trail.at(-1)!;
  if (smallest === failure) return failure;
  const inputs = [
    ...trail
      .slice(1)
      .reverse()
      .map(({ cases }) => cases),
    ...grownInputs(context, smallest),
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
    const growth = growthNeeded(context, trial, finished);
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
function grownInputs({ problem, pool }: Context, { cases }: Trial): Case[][] {
  const inputs: Case[][] = [];
  let { puzzle } = cases[0]!;
  for (
    let left = cases.length === 1 ? GROWN : 0;
    left > 0 && sideOf(puzzle) < LARGEST_GROWN;
    left--
  ) {
    for (let lines = Math.ceil(sideOf(puzzle) / GROWN); lines > 0; lines--)
      puzzle = grown(problem.layout, pool.maker.random, puzzle);
    const made = problem.legalCase(puzzle);
    if (made) inputs.push([made]);
    else puzzle = (inputs.at(-1) ?? cases)[0]!.puzzle;
  }
  return inputs;
}

/** By how many times the cells must grow to reach a limit, if time goes on growing as it has. */
function growthNeeded({ tester }: Context, trial: Trial, finished: readonly Trial[]): number {
  const work = (run: Trial): number => Math.max(workIn(tester, run), 0.001);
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
