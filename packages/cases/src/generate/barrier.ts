import type { Cell } from "@gridwalk/grid-core";
import {
  type Problem,
  type Puzzle,
  remembered,
  settled,
  stepsBetween,
  stepsWithin,
  terrainOf,
} from "@gridwalk/problem";
import { Random } from "../random.js";
import { innerSize, puzzleFrom } from "./from-plan.js";
import { OPEN } from "./plan.js";
import { allowedSize, squareOf } from "./sizes.js";

/** The two cells that a family lays its grid between: the first two places, be they ends or fires, or else corners. */
export function anchorsOf({ places, rows, cols }: Puzzle): [start: Cell, goal: Cell] {
  return [places[0] ?? { row: 0, col: 0 }, places[1] ?? { row: rows - 1, col: cols - 1 }];
}

/** Walls off the cells that are `from` steps from the goal, and so on for `thickness` steps. */
export function withBarrier(
  { layout }: Problem,
  puzzle: Puzzle,
  from: number,
  thickness: number,
): Puzzle {
  const [, goal] = anchorsOf(puzzle);
  const terrain = terrainOf(puzzle, (row, col) => {
    const depth =
      (puzzle.layers ? stepsWithin(puzzle, { row, col }, goal) : stepsBetween({ row, col }, goal)) -
      from;
    const kind = puzzle.cells[row * puzzle.cols + col]!;
    return depth >= 0 && depth < thickness ? (layout.wall ?? kind) : kind;
  });
  return settled(layout, { ...puzzle, ...terrain });
}

/** Barriers are measured on a grid of this side, so none thicker than about twice it is found. */
const TRIAL_SIDE = 20;

const measuredFor = remembered((_: Problem) => new Map<string, number>());

/** The thinnest barrier that the rules cannot pass with these numbers: 1, unless they jump or dig. */
export function barrierThickness(problem: Problem, numbers: Puzzle["numbers"]): number {
  const known = measuredFor(problem);
  const key = Object.values(numbers).join();
  if (!known.has(key)) known.set(key, measure(problem, numbers));
  return known.get(key)!;
}

function measure(problem: Problem, numbers: Puzzle["numbers"]): number {
  const { layout } = problem;
  const size = innerSize(layout, allowedSize(layout, squareOf(TRIAL_SIDE)));
  const goal = { row: size.rows - 1, col: size.cols - 1 };
  const plan = { ...terrainOf(size, () => OPEN), start: { row: 0, col: 0 }, goal };
  const open = { ...puzzleFrom(layout, new Random(0), plan), numbers };
  const gap = stepsBetween(...anchorsOf(open));
  for (let thickness = 1; thickness < gap; thickness++) {
    const cut = withBarrier(problem, open, 1, thickness);
    const made = problem.legalCase(cut);
    if (typeof made?.answer !== "number") return thickness;
  }
  return Math.max(gap, 1);
}
