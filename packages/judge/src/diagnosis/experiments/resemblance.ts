import type { Mistake } from "@gridwalk/cases";
import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import { foundShortCut, type Probe, sameAnswer, wrongAmong } from "../prober.js";
import { MOST_GRAPH_CELLS } from "../state-graph.js";

/** How many wrong numbers are compared. All but one of them must be explained. */
const COMPARED = 10;

/**
 * A search whose order of moves no wrong solver has still gives wrong answers that other orders
 * give. Chance can do that too, so this is a lead and never a name.
 */
export async function resemblance({ prober, mistakes }: Lab): Promise<Finding | undefined> {
  const wrong = wrongAmong(prober.probes)
    .filter(
      ({ said, puzzle }) => typeof said === "number" && puzzle.cells.length <= MOST_GRAPH_CELLS,
    )
    .slice(-COMPARED);
  if (wrong.length < 2 * PATTERN || wrong.some(foundShortCut)) return undefined;
  const explained = ({ solvers }: Mistake): number => {
    const gives = ({ puzzle, said }: Probe): boolean =>
      solvers.some((each) => sameAnswer(each.solve(puzzle), said));
    let misses = 0;
    return wrong.every((probe) => gives(probe) || ++misses <= 1) ? wrong.length - misses : 0;
  };
  const alike = mistakes
    .filter(({ orderDependent }) => orderDependent)
    .map((mistake) => ({ ...mistake, count: explained(mistake) }))
    .filter(({ count }) => count > 0);
  if (alike.length === 0) return undefined;
  return {
    evidence: alike.map(
      ({ id, count }) =>
        `On ${share(count, wrong.length)} where it printed a wrong number, a search with the mistake "${id}" prints that number too, for some order of moves.`,
    ),
    hint: alike.map(({ id, fix }) => `If it is ${id}: ${fix}`).join(" "),
  };
}
