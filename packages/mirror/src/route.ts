import { ahead, type Cell } from "@gridwalk/grid-core";
import {
  HEADINGS,
  type Heading,
  lazyRoute,
  type Route as RouteOf,
  requirePuzzle,
} from "@gridwalk/grid-core/internal";
import type { Puzzle } from "./puzzle.js";
import { findWay } from "./search.js";

/** A cell that the beam enters. */
export interface Step extends Cell {
  readonly action: "start" | "pass" | "reflect";
  /** The mirrors so far. */
  readonly cost: number;
  /** The way the beam leaves the cell. */
  readonly heading: Heading;
  /** How the mirror is set, where the action is `reflect`. */
  readonly mirror?: "/" | "\\";
}

export type Route = RouteOf<Step>;

/**
 * A beam from `start` to `goal` with the fewest mirrors, or null if there is none.
 * Time and memory are linear in the number of cells.
 */
export function findRoute(puzzle: Puzzle): Route | null {
  requirePuzzle(puzzle, "mirror");
  const way = findWay(puzzle);
  return way && lazyRoute(way.cost, () => shine(puzzle.start, way.moves));
}

function* shine(start: Cell, moves: Uint8Array): Generator<Step> {
  let cell = start;
  let cost = 0;
  yield { row: cell.row, col: cell.col, action: "start", cost, heading: HEADINGS[moves[0]!]! };
  for (let i = 0; i < moves.length; i++) {
    const entering = moves[i]!;
    const leaving = moves[i + 1] ?? entering;
    cell = ahead(cell, entering);
    const { row, col } = cell;
    const heading = HEADINGS[leaving]!;
    if (leaving === entering) {
      yield { row, col, action: "pass", cost, heading };
    } else {
      // "/" swaps north with east (0, 1) and south with west (2, 3).
      const mirror = (entering ^ leaving) === 1 ? "/" : "\\";
      yield { row, col, action: "reflect", cost: ++cost, heading, mirror };
    }
  }
}
