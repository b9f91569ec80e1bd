import type { Size } from "@gridwalk/grid-core";
import type { Board } from "@gridwalk/grid-core/internal";
import { Failure } from "../failure.js";
import type { Step } from "../problems/problem.js";
import type { Picture } from "./picture.js";

export type Form = "text" | "SVG" | "HTML";

/** The most rows, and the most columns, that each form draws. */
const MAX_SIDE: Record<Form, number> = { text: 1000, SVG: 500, HTML: 250 };

/** No route on a grid that the page takes is this long, so editing cannot pass the limit. */
const MAX_STEPS = 250_000;

const MAX_CASES = 10_000;
const MAX_CELLS_IN_ALL = 4_000_000;

const ELSEWHERE = '"gridwalk solve --json" gives the route at any size';

/** Refuses a grid that is too large for the form, which takes no search. */
function checkSize(form: Form, { rows, cols }: Size): void {
  const side = MAX_SIDE[form];
  if (Math.max(rows, cols) <= side) return;
  const message = `the grid is ${rows} by ${cols}, and ${form} draws up to ${side} by ${side}`;
  throw new Failure("too-large", `${message}; ${ELSEWHERE}`);
}

/** Takes cases for one document, and stops at the first that makes it too large. */
export function checkedCases(form: Form, puzzles: Iterable<Board>): Board[] {
  const cases: Board[] = [];
  let cells = 0;
  for (const puzzle of puzzles) {
    checkSize(form, puzzle);
    cells += puzzle.rows * puzzle.cols;
    if (cases.push(puzzle) > MAX_CASES || cells > MAX_CELLS_IN_ALL) {
      const limit = `${MAX_CASES} cases and ${MAX_CELLS_IN_ALL} cells in all`;
      throw new Failure("too-large", `${form} holds up to ${limit}; choose one with --case`);
    }
  }
  return cases;
}

/** The route's steps, or none. A route that is too long is refused before it is all in memory. */
export function checkedSteps(form: Form, picture: Picture, puzzle: Board): Step[] {
  checkSize(form, puzzle);
  const steps: Step[] = [];
  for (const step of picture.solver.findRoute(puzzle) ?? []) {
    // The start is no step taken.
    if (steps.push(step) - 1 > MAX_STEPS) {
      const message = `the route has more than the ${MAX_STEPS} steps that ${form} draws`;
      throw new Failure("too-large", `${message}; ${ELSEWHERE}`);
    }
  }
  return steps;
}
