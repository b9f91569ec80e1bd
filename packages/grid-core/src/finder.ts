import { MAX_CELLS } from "./board.js";
import { refuse } from "./engine/numbers.js";
import { Key, Space } from "./engine/space.js";
import { AllPairs } from "./finder/all-pairs.js";
import { CornerGraph } from "./finder/corner-graph.js";
import { Floor } from "./finder/floor.js";
import { Landmarks } from "./finder/landmarks.js";
import { Links } from "./finder/links.js";
import type { Cell, Size } from "./grid.js";

export type { Cell, Size };

export interface FinderOptions {
  /** 4 if left out. With 8, a diagonal step needs both cells beside it to be open. */
  readonly ways?: 4 | 8 | undefined;
}

/** A shortest route. It stays valid after later calls of `find`. */
export interface FoundRoute {
  /** A straight step costs 1, and a diagonal one √2. */
  readonly cost: number;
  /** Every cell, from the first end to the second. Each call makes a new list. */
  cells(): Cell[];
}

export interface Finder {
  /** A shortest route, or null if there is none, or if an end is a wall or off the grid. */
  find(from: Cell, to: Cell): FoundRoute | null;
}

/**
 * Studies a map that does not change, so that each route on it is found quickly.
 * `isOpen` is asked once about each cell, and never after this call.
 * Throws a RangeError for a grid of over 2^24 cells.
 */
export function createFinder(
  size: Size,
  isOpen: (cell: Cell) => boolean,
  options: FinderOptions = {},
): Finder {
  const space = new Space<never>(size, undefined);
  if (space.size > MAX_CELLS) {
    throw new RangeError(
      `a finder takes at most ${MAX_CELLS} cells, but the grid has ${space}. Use search, which needs no set-up`,
    );
  }
  if (typeof isOpen !== "function") refuse("isOpen", "a function of a cell", isOpen);
  if (typeof options !== "object") refuse("options", "an object such as { ways: 8 }", options);
  const { ways = 4, ...others } = options;
  if (ways !== 4 && ways !== 8) refuse("ways", "4 or 8", ways);
  for (const name in others) refuse("an option", '"ways"', name);

  const floor = new Floor(size, isOpen, ways);
  const graph = new CornerGraph(floor);
  const router = AllPairs.suits(graph) ? new AllPairs(graph) : new Landmarks(graph);
  const [first, last] = [new Links(), new Links()];
  const indexOf = (cell: Cell): number =>
    space.keyOf(cell) === Key.OffGrid ? Floor.OUTSIDE : floor.indexOf(cell);

  return {
    find(from, to) {
      const start = indexOf(from);
      const goal = indexOf(to);
      if (!floor.isOpen(start) || !floor.isOpen(goal)) return null;
      if (floor.isClear(start, goal)) {
        return new Route(
          floor,
          [goal, start],
          floor.distance(from.row - to.row, from.col - to.col),
        );
      }
      floor.linkEnd(start, first);
      floor.linkEnd(goal, last);
      if (!graph.joins(first, last)) return null;
      const bends = [goal];
      const cost = router.route(first, last, to, bends);
      bends.push(start);
      return new Route(floor, bends, cost);
    },
  };
}

class Route implements FoundRoute {
  readonly cost: number;
  readonly #floor: Floor;
  /** The goal, the corners on the way, and the start. */
  readonly #bends: readonly number[];

  constructor(floor: Floor, bends: readonly number[], cost: number) {
    this.cost = cost / floor.straight;
    this.#floor = floor;
    this.#bends = bends;
  }

  cells(): Cell[] {
    const bends = this.#bends;
    const cells = [this.#floor.cellAt(bends.at(-1)!)];
    for (let bend = bends.length - 2; bend >= 0; bend--) this.#floor.walkOn(cells, bends[bend]!);
    return cells;
  }
}
