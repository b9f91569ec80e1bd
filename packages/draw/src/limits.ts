import type { Size } from "@gridwalk/grid-core";
import { Failure, type Problem, type Puzzle, type Step, sideOf } from "@gridwalk/problem";

export type Format = "text" | "SVG" | "HTML";

/** The most rows, and the most columns, that each format draws. */
export const MAX_SIDE: Readonly<Record<Format, number>> = { text: 1000, SVG: 500, HTML: 250 };

const MAX_STEPS = 250_000;
const MAX_CASES = 10_000;
const MAX_CELLS_IN_ALL = 4_000_000;

export const ELSEWHERE = '"gridwalk solve --json" gives the route at any size';

/** Why a grid is too large for the format, if it is. It takes no search. */
export function excessOf(format: Format, size: Size): string | undefined {
  const side = MAX_SIDE[format];
  if (sideOf(size) <= side) return undefined;
  return `the grid is ${size.rows} by ${size.cols}, and ${format} draws up to ${side} by ${side}`;
}

function checkSize(format: Format, size: Size): void {
  const excess = excessOf(format, size);
  if (excess) throw new Failure("too-large", `${excess}; ${ELSEWHERE}`);
}

/** Takes cases for one document, and refuses as soon as one is past a limit. */
export function checkedCases(format: Format, puzzles: Iterable<Puzzle>): Puzzle[] {
  const cases: Puzzle[] = [];
  let cells = 0;
  for (const puzzle of puzzles) {
    checkSize(format, puzzle);
    cells += puzzle.rows * puzzle.cols;
    if (cases.push(puzzle) > MAX_CASES || cells > MAX_CELLS_IN_ALL) {
      const limit = `${MAX_CASES} cases and ${MAX_CELLS_IN_ALL} cells in all`;
      throw new Failure("too-large", `${format} holds up to ${limit}; choose one with --case`);
    }
  }
  return cases;
}

/** The route's steps, or none. A route that is too long is refused before it is all in memory. */
export function checkedSteps(format: Format, problem: Problem, puzzle: Puzzle): Step[] {
  checkSize(format, puzzle);
  const steps: Step[] = [];
  for (const step of problem.route(puzzle) ?? []) {
    // The start is no step taken.
    if (steps.push(step) - 1 > MAX_STEPS) {
      const message = `the route has more than the ${MAX_STEPS} steps that ${format} draws`;
      throw new Failure("too-large", `${message}; ${ELSEWHERE}`);
    }
  }
  return steps;
}

/** The route of each case, for a page that holds them all. */
export function checkedRoutes(problem: Problem, puzzles: readonly Puzzle[]): Step[][] {
  let total = 0;
  return puzzles.map((puzzle) => {
    const steps = checkedSteps("HTML", problem, puzzle);
    total += steps.length - 1;
    if (total <= MAX_STEPS) return steps;
    const limit = `${MAX_STEPS} steps in all`;
    throw new Failure("too-large", `this page holds up to ${limit}; choose one case with --case`);
  });
}
