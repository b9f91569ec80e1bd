// A program that searches once for each wall, start or cell is slowed by more of them, where one search is not.
import { allowedSize, surveyFor } from "@gridwalk/cases";
import type { Trial } from "@gridwalk/judge";
import {
  type Case,
  cellAt,
  FLOOR,
  type Puzzle,
  settled,
  sizeOf,
  terrainOf,
} from "@gridwalk/problem";
import type { Context, Experiment, Finding } from "../experiment.js";
import { isOverLimit } from "../slow.js";
import { effortOf, isMeasurable, slowdown, statesIn, WASTE } from "../timing.js";
import type { Timed } from "../words/leads.js";
import { say } from "../words/phrase.js";

/** The first three fit a screen. Each takes such a program four times as long as the one before, and the last is enough for C++. */
const SIDES = [18, 26, 36, 50, 72, 102, 146, 210, 300];

/** The rows of a band of wall that one break cannot pass. */
const BAND = 2;

/** No run is waited for beyond so many seconds of work. */
const MOST_WORK = 1.5;

/** Two runs, of which the second took far longer for each state. */
type Pair = readonly [few: Trial, many: Trial];

/** The smallest pair of grids that shows it. `gridsOf` gives one with few of the thing, and one with many. */
async function slowedPair(
  { tester }: Context,
  gridsOf: (side: number) => (Case | undefined)[],
  factor = WASTE,
): Promise<Pair | undefined> {
  const seconds = tester.startUp + MOST_WORK;
  for (const side of SIDES) {
    const [few, many] = gridsOf(side);
    if (!few || !many) return undefined;
    const slow = await tester.run([many], { seconds });
    if (slow.verdict === "MLE") return undefined;
    if (!isMeasurable(tester, slow)) continue;
    const quick = await tester.run([few], { seconds });
    if (isOverLimit(quick)) return undefined;
    if (slowdown(tester, effortOf(tester, slow), effortOf(tester, quick)) > factor)
      return [quick, slow];
    if (isOverLimit(slow)) return undefined;
  }
  return undefined;
}

const puzzleOf = ({ cases }: Trial): Puzzle => cases[0]!.puzzle;

/** The grids have the same states within reach, and differ only beyond a band of wall. */
export const eachWall: Experiment = async (context, { puzzle }) => {
  const { problem, pool } = context;
  if (!surveyFor(problem).entersWalls) return undefined;
  const pair = await slowedPair(context, (side) => {
    const grids = [BAND, side].map((rows) => walled(context, puzzle, side, rows));
    return new Set(grids.map((grid) => grid && statesIn(problem, grid.puzzle))).size === 1
      ? grids
      : [];
  });
  if (!pair) return undefined;
  const [few, many] = pair;
  const fact = say(
    "slowedByFarWalls",
    sizeOf(puzzleOf(few)),
    few.outcome.seconds,
    many.outcome.seconds,
    isOverLimit(many),
  );
  return {
    strength: "split",
    evidence: [fact],
    smaller: many,
    fault: pool.faults.find(({ id }) => id === "search-per-wall"),
  };
};

/** The grids are open, and have one start, or one on every other cell. */
export const eachStart: Experiment = async (context, { puzzle }) => {
  const { problem, pool } = context;
  const rule = problem.layout.places.find(({ count }) => count[1] > SIDES[0]! ** 2);
  if (!rule) return undefined;
  const others = puzzle.places.filter(({ name }) => name !== rule.name);
  const withStarts = (side: number, share: number): Case | undefined => {
    const size = allowedSize(problem.layout, { rows: side, cols: side });
    const length = Math.min(Math.max(Math.floor(size.rows * size.cols * share), 1), rule.count[1]);
    const starts = Array.from({ length }, (_, at) => ({
      name: rule.name,
      ...cellAt(size, size.rows * size.cols - 1 - 2 * at),
    }));
    return walled(
      context,
      { ...puzzle, places: [...others.map((place) => ({ ...place, row: 0, col: 0 })), ...starts] },
      side,
      0,
    );
  };
  const pair = await slowedPair(context, (side) =>
    [0, 1 / 3].map((share) => withStarts(side, share)),
  );
  if (!pair) return undefined;
  const [few, many] = timed(pair, ({ places }) => places.length - others.length);
  const fault = pool.faults.findLast(({ id }) => id === "one-start-only");
  return {
    strength: "split",
    evidence: [say("growsWithStarts", sizeOf(puzzleOf(pair[0])), few, many)],
    smaller: pair[1],
    fault: fault && { ...fault, ...ONE_SEARCH_EACH },
  };
};

const ONE_SEARCH_EACH = {
  does: { en: "search once for each start", ko: "시작점마다 탐색을 한 번씩 하는" },
  advice: {
    en: "That is too slow where there are many. Put every start in the queue before the search begins, and search once.",
    ko: "시작점이 많으면 너무 느립니다. 탐색 전에 모든 시작점을 큐에 넣고 한 번만 탐색하세요.",
  },
};

/** The grids are open, and one has four times the cells. A search from each takes four times as long for a cell there. It is for a problem that asks about every cell. */
export const eachCell: Experiment = async (context, { puzzle }): Promise<Finding | undefined> => {
  if (surveyFor(context.problem).kind === "route") return undefined;
  const start = puzzle.places.slice(0, 1).map((place) => ({ ...place, row: 0, col: 0 }));
  const open = (side: number): Case | undefined =>
    walled(context, { ...puzzle, places: start }, side, 0);
  const pair = await slowedPair(context, (side) => [side / 2, side].map(open), WASTE / 2);
  if (!pair) return undefined;
  const fact = say("growsWithCells", ...timed(pair, ({ cells }) => cells.length));
  return { strength: "split", evidence: [fact], smaller: pair[1], hint: say("workForEachCell") };
};

function timed(pair: Pair, countIn: (puzzle: Puzzle) => number): [Timed, Timed] {
  return pair.map((run) => ({
    count: countIn(puzzleOf(run)),
    seconds: run.outcome.seconds,
    wasStopped: isOverLimit(run),
  })) as [Timed, Timed];
}

/** Floor, with so many rows of wall below the top third. Each number is as low as it can be. */
function walled({ problem }: Context, like: Puzzle, side: number, rows: number): Case | undefined {
  const { layout } = problem;
  const size = allowedSize(layout, { rows: side, cols: side });
  const top = Math.floor(size.rows / 3);
  const terrain = terrainOf(size, (row) => (row >= top && row < top + rows ? layout.wall! : FLOOR));
  const least = Object.entries(layout.numbers).map(([name, [low]]) => [name, low]);
  return problem.legalCase(
    settled(layout, { ...like, ...terrain, numbers: Object.fromEntries(least) }),
  );
}
