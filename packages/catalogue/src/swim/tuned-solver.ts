import {
  endsOf,
  type Layout,
  type Place,
  type Puzzle,
  rowsOf,
  type Step,
  type TunedSolver,
} from "@gridwalk/problem";
import { findRoute, fromRows, parse, type Route, type Puzzle as Sea, solve } from "@gridwalk/swim";

const PERIOD = 3;

export function tunedSolver(layout: Layout): TunedSolver {
  const seaOf = (puzzle: Puzzle): Sea =>
    fromRows(rowsOf(layout, puzzle), endsOf(layout, puzzle) as Record<"start" | "goal", Place>);
  return {
    parse,
    solve: (puzzle) => solve(seaOf(puzzle)),
    route(puzzle) {
      const route = findRoute(seaOf(puzzle));
      return route && stepsOf(route);
    },
  };
}

function* stepsOf(route: Route): Generator<Step> {
  for (const { row, col, action, cost } of route) {
    yield { row, col, action, cost, state: { row, col, phase: cost % PERIOD } };
  }
}
