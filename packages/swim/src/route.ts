import { ahead, type Cell } from "@gridwalk/grid-core";
import {
  indexOf,
  lazyRoute,
  type Route as RouteOf,
  requirePuzzle,
  SPECIAL,
  storeOf,
} from "@gridwalk/grid-core/internal";
import { PERIOD, type Puzzle } from "./puzzle.js";
import { findWay } from "./search.js";

/** One second of a swim, and the place after it. */
export interface Step extends Cell {
  readonly action: "start" | "move" | "wait";
  /** The seconds so far. */
  readonly cost: number;
}

export type Route = RouteOf<Step>;

/**
 * A quickest swim, one step for each second, or null if there is none.
 * Time and memory are linear in the number of cells.
 */
export function findRoute(puzzle: Puzzle): Route | null {
  requirePuzzle(puzzle, "swim");
  const way = findWay(puzzle);
  return way && lazyRoute(way.cost, () => swim(puzzle, way.moves));
}

function* swim(puzzle: Puzzle, moves: Uint8Array): Generator<Step> {
  const sea = storeOf(puzzle);
  let cell = puzzle.start;
  let cost = 0;
  const step = (action: Step["action"]): Step => ({
    row: cell.row,
    col: cell.col,
    action,
    cost: cost++,
  });
  yield step("start");
  for (const move of moves) {
    const next = ahead(cell, move);
    while (sea[indexOf(puzzle, next)] === SPECIAL && cost % PERIOD !== 0) yield step("wait");
    cell = next;
    yield step("move");
  }
}
