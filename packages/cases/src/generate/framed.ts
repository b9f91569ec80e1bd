// Where any cell of the border is a goal, a family's own grids are nearly all left in a step or two.

import { ahead, type Cell, type Size } from "@gridwalk/grid-core";
import {
  cellAt,
  FLOOR,
  indexAt,
  onBorder,
  type Problem,
  readerOf,
  remembered,
  settled,
  terrainOf,
} from "@gridwalk/problem";
import { Random } from "../random.js";
import { anchorsOf } from "./barrier.js";
import type { Family } from "./family.js";
import { BLOCKED, OPEN } from "./plan.js";
import { cornerToCorner } from "./shapes.js";
import { allowedSize, squareOf } from "./sizes.js";
import { flood } from "./terrain.js";

/** A grid of this side has cells that are neither on the border nor beside it. */
const TRIAL_SIDE = 7;

/** Whether most cells of the border are goals, and the middle of the grid is not. */
export const leavesByBorder = remembered((problem: Problem): boolean => {
  const { layout } = problem;
  const size = allowedSize(layout, squareOf(TRIAL_SIDE));
  const open = cornerToCorner(OPEN)(new Random(0), size, problem);
  if (layout.wall === undefined || layout.walled || problem.breach(open)) return false;
  const { starts, goal } = problem.rules(open);
  const [start] = starts;
  if (!start) return false;
  const cells = Array.from(open.cells, (_, index) => cellAt(open, index));
  const goals = cells.filter((cell) => goal({ ...start, ...cell }));
  return goals.length > TRIAL_SIDE && goals.every((cell) => onBorder(open, cell));
});

/** How much longer a side must be, to leave a family its room inside the wall. */
export function frameOf(problem: Problem): number {
  return leavesByBorder(problem) ? 2 : 0;
}

/** The same family, inside a wall with a gap or a few. */
export function framed(generate: Family["generate"]): Family["generate"] {
  return (random, size, problem, numbers) => {
    const { layout } = problem;
    const room: Size = { rows: size.rows - 2, cols: size.cols - 2 };
    if (room.rows < 1 || room.cols < 1) return generate(random, size, problem, numbers);
    const inner = generate(random, room, problem, numbers);
    const moved = <At extends Cell>(at: At, by: number): At => ({
      ...at,
      row: at.row + by,
      col: at.col + by,
    });
    const { rows, cols } = inner;
    const kindAt = readerOf(inner, inner.cells, layout.wall!);
    const terrain = terrainOf({ rows: rows + 2, cols: cols + 2 }, (row, col) =>
      kindAt(row - 1, col - 1),
    );
    const roles = inner.cells.map((kind) => (kind === layout.wall ? BLOCKED : OPEN));
    const exits = flood({ ...inner, cells: roles }, anchorsOf(inner)[0]).filter((index) =>
      onBorder(inner, cellAt(inner, index)),
    );
    // Whatever is on the far end, such as a fire, may reach the far half first.
    const far = Math.floor((exits.length - 1) * random.pick([0.45, 0.5, 1, 1]));
    for (let left = exits.length > 0 ? random.pick([1, 1, 2, 3]) : 0; left > 0; left--) {
      const exit = cellAt(
        inner,
        exits[left === 1 ? far : random.between(far >> 1, exits.length - 1)]!,
      );
      terrain.cells[indexAt(terrain, gapBeside(terrain, moved(exit, 1), random))] = FLOOR;
    }
    const places = inner.places.map((place) => moved(place, 1));
    return settled(layout, { ...inner, ...terrain, places });
  };
}

function gapBeside(size: Size, cell: Cell, random: Random): Cell {
  const beside = [0, 1, 2, 3].map((heading) => ahead(cell, heading));
  return random.pick(beside.filter((each) => onBorder(size, each)));
}
