import { ahead, type Cell, NORTH, turnLeft, turnRight } from "@gridwalk/grid-core";
import {
  HEADINGS,
  type Heading,
  lazyRoute,
  type Route as RouteOf,
  requirePuzzle,
} from "@gridwalk/grid-core/internal";
import type { Puzzle } from "./puzzle.js";
import { findWay } from "./search.js";

/** One second of a ride, and the state after it. */
export interface Step extends Cell {
  readonly action: "start" | "forward" | "left" | "right";
  /** The seconds so far. */
  readonly cost: number;
  readonly heading: Heading;
  /** The colour on the ground. */
  readonly colour: "green" | "black" | "red" | "blue" | "white";
}

export type Route = RouteOf<Step>;

const COLOURS: readonly Step["colour"][] = ["green", "black", "red", "blue", "white"];

/**
 * A quickest ride, one step for each second, or null if there is none.
 * Time and memory are linear in the number of cells.
 */
export function findRoute(puzzle: Puzzle): Route | null {
  requirePuzzle(puzzle, "monocycle");
  const way = findWay(puzzle);
  return way && lazyRoute(way.cost, () => ride(puzzle.start, way.moves));
}

function* ride(start: Cell, moves: Uint8Array): Generator<Step> {
  let cell = start;
  let heading = NORTH;
  let rolls = 0;
  let cost = 0;
  const step = (action: Step["action"]): Step => ({
    row: cell.row,
    col: cell.col,
    action,
    cost: cost++,
    heading: HEADINGS[heading]!,
    colour: COLOURS[rolls % COLOURS.length]!,
  });
  yield step("start");
  for (const move of moves) {
    while (heading !== move) {
      const left = move === turnLeft(heading);
      heading = left ? move : turnRight(heading);
      yield step(left ? "left" : "right");
    }
    cell = ahead(cell, heading);
    rolls++;
    yield step("forward");
  }
}
