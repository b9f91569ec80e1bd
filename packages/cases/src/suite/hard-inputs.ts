// Inputs that have failed real programs, and that random cases seldom come near.
import { catches, type Fault } from "@gridwalk/faults";
import type { Case, Problem } from "@gridwalk/problem";
import { symmetries } from "../symmetry.js";
import type { Batch } from "./test-file.js";

/** A larger input is there for its time, which is the same whichever way it is turned. */
const MOST_CELLS_TURNED = 100;

/** Each input, and each of its rotations and reflections that catches a further wrong solver. No seed is used. */
export function* hardInputs(
  problem: Problem,
  inputs: readonly string[],
  faults: readonly Fault[],
): Generator<Batch> {
  let uncaught = inputs.length > 0 ? faults.flatMap(({ solvers }) => solvers) : [];
  const catchesMore = (made: Case): boolean => {
    const before = uncaught.length;
    uncaught = uncaught.filter((solver) => !catches(made, solver));
    return uncaught.length < before;
  };
  for (const puzzle of inputs.flatMap((input) => [...problem.read(input)])) {
    const images = symmetries(problem, puzzle);
    const isSmall = puzzle.cells.length <= MOST_CELLS_TURNED;
    yield {
      name: "hard",
      isTrap: true,
      purpose: "An input that has failed real programs.",
      cases: images.filter((made, index) => (isSmall && catchesMore(made)) || index === 0),
    };
  }
}
