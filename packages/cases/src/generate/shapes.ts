// What several families are made of.

import type { Cell, Size } from "@gridwalk/grid-core";
import {
  cellAt,
  FLOOR,
  type Layout,
  type Puzzle,
  settled,
  specialKinds,
  stepsBetween,
  type Terrain,
  terrainOf,
} from "@gridwalk/problem";
import type { Random } from "../random.js";
import { anchorsOf } from "./barrier.js";
import { type Family, planned } from "./family.js";
import { innerSize, puzzleFrom } from "./from-plan.js";
import { BLOCKED, OPEN, type Plan, SPECIAL, turnedPlan } from "./plan.js";
import { flood, scattered, withSpecials } from "./terrain.js";

/** Cells of one role, with the ends in opposite corners. */
export function cornerToCorner(role: number): Family["generate"] {
  return planned((_, size) => ({
    ...terrainOf(size, () => role),
    start: { row: 0, col: 0 },
    goal: { row: size.rows - 1, col: size.cols - 1 },
  }));
}

/** How far from the goal a barrier begins, if it is to lie midway between the ends. */
export function halfWay(puzzle: Puzzle, thickness: number): number {
  return Math.max(1, (stepsBetween(...anchorsOf(puzzle)) - thickness + 1) >> 1);
}

/** The puzzle with a few cells of each kind that is not floor, anywhere. */
export function withEveryKind(layout: Layout, random: Random, puzzle: Puzzle): Puzzle {
  const cells = puzzle.cells.slice();
  const copies = 2 + (cells.length >> 10);
  for (const kind of [...specialKinds(layout).flat(), layout.wall ?? FLOOR]) {
    for (let left = copies; left > 0; left--) cells[random.between(0, cells.length - 1)] = kind;
  }
  return settled(layout, { ...puzzle, cells });
}

/** Bands that repeat a link, in which "#" is blocked, joined to and fro. */
export function chainOf(link: readonly string[]): Family["generate"] {
  const pitch = link.length + 1;
  return planned((random, size) => {
    const lastBand = Math.max(0, Math.floor((size.rows + 1) / pitch) - 1);
    const terrain = terrainOf(size, (row, col) => {
      const band = Math.floor(row / pitch);
      const line = link[row % pitch];
      if (band > lastBand || (band === lastBand && !line)) return SPECIAL;
      if (!line) return col === (band % 2 === 0 ? size.cols - 1 : 0) ? SPECIAL : BLOCKED;
      const isInner = col > 1 && col < size.cols - 2;
      return isInner && line[col % line.length] === "#" ? BLOCKED : SPECIAL;
    });
    const start = { row: 0, col: 0 };
    const goal = { row: size.rows - 1, col: lastBand % 2 === 0 ? size.cols - 1 : 0 };
    return turnedPlan({ ...terrain, start, goal }, random.pick([0, 3, 4, 7]));
  });
}

export function anyCell(random: Random, size: Size): Cell {
  return cellAt(size, random.between(0, size.rows * size.cols - 1));
}

export function anyDensity(random: Random, size: Size): Plan {
  return joined(random, scattered(random, size, random.fraction() * 0.6, random.fraction()));
}

/** Puts the start anywhere, and the goal on one of the `reach` cells nearest to it on foot. */
export function joined(random: Random, terrain: Terrain, reach = Infinity): Plan {
  const start = anyCell(random, terrain);
  const near = flood(terrain, start).subarray(1, reach + 1);
  const goal = near.length > 0 ? cellAt(terrain, random.pick(near)) : anyCell(random, terrain);
  return { ...terrain, start, goal };
}

/** Puts the ends as far apart as two floods can find, and turns the whole at random. */
export function endToEnd(
  shape: (random: Random, size: Size) => Terrain,
  specials?: number,
): Family["generate"] {
  return (random, size, { layout }) => {
    const terrain = shape(random, innerSize(layout, size));
    const share = specials ?? random.pick([0, random.fraction(), 1, 1]);
    const farthest = (from: Cell): Cell => cellAt(terrain, flood(terrain, from).at(-1)!);
    const goal = farthest({ row: 0, col: 0 });
    const ends = random.shuffled([farthest(goal), goal]);
    const plan = { ...withSpecials(random, terrain, share), start: ends[0]!, goal: ends[1]! };
    const image = turnedPlan(plan, random.between(0, 7));
    if (layout.places.some(({ by }) => by === "corner")) openCorners(image);
    return puzzleFrom(layout, random, image);
  };
}

/** Joins each corner to the corridors, which may stop a cell short of it. */
function openCorners({ rows, cols, cells }: Terrain): void {
  for (const row of [0, rows - 1]) {
    for (const col of [0, 1, cols - 2, cols - 1]) {
      if (col >= 0 && col < cols) cells[row * cols + col] ||= OPEN;
    }
  }
}
