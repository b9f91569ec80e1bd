// Families that `generate` uses only when they are named. The suite uses them all.
import {
  FLOOR,
  type Layout,
  type Puzzle,
  settled,
  specialKinds,
  stepsBetween,
  terrainOf,
} from "@gridwalk/problem";
import type { Random } from "../random.js";
import { anchorsOf, barrierThickness, withBarrier } from "./barrier.js";
import { defaultFamilies, joined } from "./default-families.js";
import { type Families, type Family, planned } from "./family.js";
import { BLOCKED, OPEN, SPECIAL, turnedPlan } from "./plan.js";
import { scattered } from "./terrain.js";

// A program that keeps one cost for a cell sees only the ties of the first kind.
export const TIES: Families = [
  {
    name: "ties",
    summary: "a chain of forks whose two ways cost the same: the most best routes",
    generate: chainOf(["#...", "..#.", "#..."]),
  },
  {
    name: "lanes",
    summary: "two lanes that are blocked in turn, with two equal places to change",
    generate: chainOf(["...#..", "#....."]),
  },
];

export const DENSE: Family = {
  name: "dense",
  summary: "more walls than floor, or a special cell nearly everywhere",
  generate(random, size, problem) {
    const { layout } = problem;
    const canPassWalls = layout.places.some(({ by }) => by === "corner");
    const walls = (canPassWalls ? 0.4 : 0.1) + random.fraction() * 0.3;
    const specials = 0.5 + random.fraction() / 2;
    const plan = planned((_, inner) => joined(random, scattered(random, inner, walls, specials)));
    return plan(random, size, problem);
  },
};

const BARRIER: Family = {
  name: "barrier",
  summary: "a band of wall between far ends, as thick as can be passed or one thicker",
  generate(random, size, problem, numbers) {
    const open = cornerToCorner(OPEN)(random, size, problem);
    const sealing = barrierThickness(problem, numbers ?? open.numbers);
    const thickness = Math.max(1, sealing - random.between(0, 1));
    return withBarrier(problem, open, halfWay(open, thickness), thickness);
  },
};

/** Every family of a problem: the default ones, then those that must be named. */
export function allFamilies(layout: Layout, own: Families = []): Families {
  const walled = layout.wall === undefined || layout.alwaysRoute ? [] : [BARRIER];
  return [...defaultFamilies(layout), ...TIES, DENSE, ...walled, ...own];
}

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
function chainOf(link: readonly string[]): Family["generate"] {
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
