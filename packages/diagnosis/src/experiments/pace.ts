// A program that is too slow only on a large grid either wastes work on some grids, or is slow at
// each state. Its time for each state, on grids of other shapes and sizes, tells which.

import { allowedSize, stretched } from "@gridwalk/cases";
import { programFault } from "@gridwalk/faults";
import type { Trial } from "@gridwalk/judge";
import { FLOOR, type Problem, type Puzzle, settled, sideOf, withKinds } from "@gridwalk/problem";
import type { Conclusion, Context, SlowRuns } from "../experiment.js";
import { isOverLimit } from "../slow.js";
import { effortOf, isMeasurable, slowdown, WASTE } from "../timing.js";
import { say } from "../words/phrase.js";

/** The rules take a second or two to count the states of so many cells. */
const MOST_CELLS = 300_000;
/** Two times for a state are alike within this factor, if the states differ by its square. */
const ALIKE = 2;
/** Each run that is compared has its states counted. */
const TRIES = 3;

export async function pace(context: Context, slow: SlowRuns): Promise<Conclusion | undefined> {
  const { problem, runs, tester } = context;
  const { counterexample, smallest, finished } = slow;
  const cellsOf = ({ cases }: Trial): number => cases[0]!.puzzle.cells.length;
  const isTimed = smallest === counterexample || cellsOf(smallest) > MOST_CELLS;
  const timed = [...finished, ...(isTimed ? [] : [await runs.runInFull(smallest.cases)])]
    .filter((trial) => !isOverLimit(trial) && cellsOf(trial) <= MOST_CELLS)
    .filter((trial) => isMeasurable(tester, trial))
    .sort((a, b) => cellsOf(a) - cellsOf(b));

  const tried = timed.length > TRIES ? [...timed.slice(0, TRIES - 1), timed.at(-1)!] : timed;
  const efforts = tried.map((trial) => effortOf(tester, trial));
  const bare = tried[0] && bareFloor(problem, tried[0].cases[0]!.puzzle, efforts[0]!.states);
  const made = bare && problem.legalCase(bare);
  const control = made && (await runs.runInFull([made]));
  if (control?.verdict === "AC") {
    const open = effortOf(tester, control);
    const at = efforts.findIndex((effort) => slowdown(tester, effort, open) > WASTE);
    if (at >= 0) {
      const smaller = tried[at]!;
      // A search for each wall wastes time too, but only repeats in the queue take memory. That
      // can be seen only in a compiled program, which leaves no garbage.
      const [held, usual] = [smaller, control].map(({ outcome }) => outcome.megabytes ?? 0);
      const fault =
        tester.quick && held! > ALIKE * usual! ? programFault("search-explodes") : undefined;
      return { evidence: [say("wastesOn", efforts[at]!, open)], smaller, fault };
    }
  }

  const [least, most] = [efforts[0], efforts.at(-1)];
  if (!least || !most || counterexample.verdict !== "TLE") return undefined;
  const ratio = slowdown(tester, most, least);
  if (most.states < least.states * ALIKE ** 2 || ratio > ALIKE || ratio < 1 / ALIKE)
    return undefined;
  return { evidence: [say("growsInStep", least, most)], hint: say("slowAtEachState") };
}

/** The puzzle with no walls, grown until it has so many more states that even a quick run says much. */
function bareFloor({ layout }: Problem, puzzle: Puzzle, states: number): Puzzle {
  const wanted = Math.ceil(Math.sqrt(Math.min(2 * WASTE * states, MOST_CELLS)));
  const side = Math.max(wanted, sideOf(puzzle));
  const size = allowedSize(layout, { rows: side, cols: side });
  const larger = stretched(layout, puzzle, size, { row: 0, col: 0 });
  return settled(
    layout,
    withKinds(larger, () => FLOOR),
  );
}
