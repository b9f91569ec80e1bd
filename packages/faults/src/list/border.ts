// A bound that is one too wide, as in `col > cols` for `col >= cols`.
import { ahead } from "@gridwalk/grid-core";
import {
  FLOOR,
  inEachLayer,
  type Problem,
  ProblemFailure,
  type Puzzle,
  readerOf,
  terrainOf,
} from "@gridwalk/problem";
import type { Fault, WrongSolver } from "../fault.js";
import { withRules } from "../solvers.js";
import type { Survey } from "../survey.js";
import { programFault } from "./program.js";

/** It has a form for each border, unless the grid has a wall round it or the answer rests on every cell. */
export function pastBorder({ problem, kind, hasJumps }: Survey): Fault {
  const { wall, walled, isLine } = problem.layout;
  // A jump can also clear a bound that stops only the first line, as `col == cols` does.
  const margins = hasJumps && wall !== undefined ? [[FLOOR], [wall, FLOOR]] : [[FLOOR]];
  const headings = walled || isLine || kind !== "route" ? [] : [0, 1, 2, 3];
  return {
    ...programFault("border-mishandled"),
    does: { en: "step onto cells outside the grid", ko: "격자 바깥의 칸으로 나가는" },
    lookalikes: margins.flatMap((lines) => headings.map((way) => straying(problem, way, lines))),
  };
}

/** A right search that sees lines of these kinds past one border, the nearest first. */
function straying(problem: Problem, heading: number, lines: readonly number[]): WrongSolver {
  // A tuned solver may refuse the wider grid, so this one runs the rules.
  const { form, solve } = withRules(problem, () => ({}));
  return {
    form,
    solve(puzzle) {
      const seen = lines.reduce(
        (inner, kind) => inEachLayer(inner, (layer) => widened(layer, heading, kind)),
        puzzle,
      );
      try {
        return problem.isLegalForRules(seen) ? solve(seen) : undefined;
      } catch (error) {
        // Rules need not cope with a grid that the judge would never set.
        if (error instanceof ProblemFailure) return undefined;
        throw error;
      }
    },
  };
}

/** The puzzle with one more line of a kind, past the border that a heading points at. */
function widened(puzzle: Puzzle, heading: number, kind: number): Puzzle {
  const step = ahead({ row: 0, col: 0 }, heading);
  const [down, right] = [step.row < 0 ? 1 : 0, step.col < 0 ? 1 : 0];
  const size = { rows: puzzle.rows + Math.abs(step.row), cols: puzzle.cols + Math.abs(step.col) };
  const kindAt = readerOf(puzzle, puzzle.cells, kind);
  const terrain = terrainOf(size, (row, col) => kindAt(row - down, col - right));
  const places = puzzle.places.map((at) => ({ ...at, row: at.row + down, col: at.col + right }));
  return { ...puzzle, ...terrain, places };
}
