// The families that `generate` picks from when none is named. Their order, and all that they draw
// from `random`, are fixed: the same flags give the same bytes in every release.
import type { Cell, Size } from "@gridwalk/grid-core";
import { cellAt, type Layout, stepsBetween, type Terrain } from "@gridwalk/problem";
import type { Random } from "../random.js";
import { anchorsOf, barrierThickness, withBarrier } from "./barrier.js";
import { type Families, type Family, planned } from "./family.js";
import { innerSize, puzzleFrom } from "./from-plan.js";
import { OPEN, type Plan, turnedPlan } from "./plan.js";
import {
  corridor,
  digTrail,
  flood,
  maze,
  scattered,
  spiral,
  staircase,
  withSpecials,
} from "./terrain.js";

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

export function defaultFamilies({ alwaysRoute, wall }: Layout): Families {
  return alwaysRoute || wall === undefined ? FOR_ANY_PROBLEM : [...FOR_ANY_PROBLEM, NO_ROUTE];
}

export function anyCell(random: Random, size: Size): Cell {
  return cellAt(size, random.between(0, size.rows * size.cols - 1));
}

function anyDensity(random: Random, size: Size): Plan {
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
function endToEnd(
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
