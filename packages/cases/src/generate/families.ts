// The kinds of input that suit any problem.

import type { Cell } from "@gridwalk/grid-core";
import { type Problem, stepsBetween } from "@gridwalk/problem";
import { anchorsOf, barrierThickness, withBarrier } from "./barrier.js";
import { type Families, type Family, planned } from "./family.js";
import { OPEN } from "./plan.js";
import {
  anyCell,
  anyDensity,
  chainOf,
  cornerToCorner,
  endToEnd,
  halfWay,
  joined,
} from "./shapes.js";
import { corridor, digTrail, maze, scattered, spiral, staircase } from "./terrain.js";

const FOR_ANY_PROBLEM: Families = [
  { name: "random", summary: "scattered cells, of every density", generate: planned(anyDensity) },
  {
    name: "crossing",
    summary: "routes that cross themselves and each other",
    generate: planned((random, size) => {
      const terrain = scattered(random, size, random.pick([1, 1, 0.7, 0.2]), 0.1);
      const start = anyCell(random, size);
      const dig = (from: Cell): Cell =>
        digTrail(random, terrain, from, random.between(2, (size.rows * size.cols) / 5 + 3));
      const goal = dig(start);
      dig(random.pick([start, goal]));
      return { ...terrain, start, goal };
    }),
  },
  {
    name: "last-cell",
    summary: "ends on the last row and the last column",
    generate: planned((random, size) => {
      const terrain = scattered(random, size, random.fraction() * 0.25, random.fraction());
      const corner = { row: size.rows - 1, col: size.cols - 1 };
      const { row, col } = anyCell(random, size);
      const ends = random.pick([
        [corner, { row: 0, col: 0 }],
        [corner, { row, col }],
        [
          { ...corner, row },
          { ...corner, col },
        ],
      ]);
      const [start, goal] = random.shuffled(ends);
      return { ...terrain, start: start!, goal: goal! };
    }),
  },
  {
    name: "staircase",
    summary: "a diagonal corridor that bends at every cell: the longest answers",
    generate: endToEnd((random, size) => staircase(size, random.between(0, 5)), 1),
  },
  {
    name: "loops",
    summary: "a maze with holes in its walls, where the nearest way is seldom the cheapest",
    generate: endToEnd((random, size) => maze(random, size, 0.1 + random.fraction() * 0.4)),
  },
  {
    name: "open",
    summary: "no walls at all",
    generate: planned((random, size) =>
      joined(random, scattered(random, size, 0, random.fraction())),
    ),
  },
  {
    name: "close-ends",
    summary: "ends a step or two apart in a tight place, so that routes run over them",
    generate: planned((random, size) => joined(random, scattered(random, size, 0.45, 0.5), 4)),
  },
  {
    name: "maze",
    summary: "a maze, from one end to the other",
    generate: endToEnd((random, size) => maze(random, size, 0)),
  },
  {
    name: "corridor",
    summary: "one corridor, to and fro",
    generate: endToEnd((_, size) => corridor(size)),
  },
  {
    name: "spiral",
    summary: "one corridor that winds inwards",
    generate: endToEnd((_, size) => spiral(size)),
  },
  {
    name: "smallest",
    summary: "the smallest sizes",
    extreme: "smallest",
    generate: planned(anyDensity),
  },
  {
    name: "largest",
    summary: "the largest size",
    extreme: "largest",
    generate: planned(anyDensity),
  },
];

const NO_ROUTE: Family = {
  name: "no-route",
  summary: "a wall between the ends",
  routeless: true,
  generate(random, size, problem, numbers) {
    const whole = planned((_, inner) => ({
      ...scattered(random, inner, random.fraction() * 0.3, random.fraction() / 2),
      start: anyCell(random, inner),
      goal: anyCell(random, inner),
    }))(random, size, problem);
    const thickness = barrierThickness(problem, numbers ?? whole.numbers);
    const from = random.between(1, stepsBetween(...anchorsOf(whole)) - thickness);
    return withBarrier(problem, whole, from, thickness);
  },
};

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

/** The author's own generator, as a family. */
const OWN: Family = {
  name: "own",
  summary: "from the problem's own generator",
  isFinal: true,
  generate: (random, { rows, cols }, problem) =>
    problem.generate({ rows, cols, random: (least, most) => random.between(least, most) }),
};

/** The families that only this problem has: a bundled problem's `extra`, or a file's generator. */
export function ownFamiliesOf({ hasGenerator }: Problem, extra: Families = []): Families {
  return hasGenerator ? [...extra, OWN] : extra;
}

/** Every family of a problem. */
export function familiesOf(problem: Problem, extra: Families = []): Families {
  const { alwaysRoute, wall } = problem.layout;
  const walled = (family: Family): Families => (alwaysRoute || wall === undefined ? [] : [family]);
  const own = ownFamiliesOf(problem, extra);
  return [...FOR_ANY_PROBLEM, ...walled(NO_ROUTE), ...TIES, DENSE, ...walled(BARRIER), ...own];
}
