// A program that searches once for each wall is slowed even by walls that no route comes near.

import { allowedSize, surveyFor } from "@gridwalk/cases";
import { type Case, FLOOR, type Puzzle, settled, sizeOf, terrainOf } from "@gridwalk/problem";
import type { Context, Finding } from "../experiment.js";
import { isOverLimit } from "../slow.js";
import { effortOf, slowdown, statesIn, WASTE, workIn } from "../timing.js";
import { say } from "../words/phrase.js";

/** Each takes such a program 16 times as long as the one before. The last is enough for C++. */
const SIDES = [40, 80, 160, 320];
/** The rows of a band of wall that one break cannot pass. */
const BAND = 2;
/** Seconds of work: less is lost in the noise of starting, and more is not waited for. */
const WORK = { least: 0.4, most: 2 };
/** Times two grids with the same states within reach, which differ only beyond a band of wall. */
export async function eachWall(context: Context, failure: Case): Promise<Finding | undefined> {
  const { problem, pool, tester } = context;
  if (!surveyFor(problem).entersWalls) return undefined;
  const seconds = Math.min(tester.startUp + WORK.most, tester.limits.seconds);
  for (const side of SIDES) {
    const [few, many] = [BAND, side].map((rows) => walled(context, failure.puzzle, side, rows));
    if (!few || !many || statesIn(problem, few.puzzle) !== statesIn(problem, many.puzzle)) break;
    const slow = await tester.run([many], { seconds });
    if (slow.verdict !== "MLE" && workIn(tester, slow) < WORK.least) continue;
    const quick = await tester.run([few], { seconds });
    if (isOverLimit(quick) || slow.verdict === "MLE") break;
    if (slowdown(tester, effortOf(tester, slow), effortOf(tester, quick)) > WASTE) {
      const times = [quick.outcome.seconds, slow.outcome.seconds] as const;
      const fact = say("slowedByFarWalls", sizeOf(few.puzzle), ...times, isOverLimit(slow));
      return {
        strength: "split",
        evidence: [fact],
        fault: pool.faults.find(({ id }) => id === "search-per-wall"),
      };
    }
    if (isOverLimit(slow)) break;
  }
  return undefined;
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
