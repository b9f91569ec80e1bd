import type { Cell, Size } from "@gridwalk/grid-core";
import type { Random } from "./random.js";
import { cellAt, type Sketch, type Terrain, terrainOf, turned, WALL } from "./sketch.js";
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

/** A kind of input. A sketch that turns out illegal is thrown away, and another is drawn. */
export interface Family {
  readonly name: string;
  readonly summary: string;
  /** The end of the judge's range of sizes that the family keeps to, unless given a size. */
  readonly extreme?: "smallest" | "largest";
  /** Set where the family's cases must have no route. */
  readonly routeless?: true;
  draw(random: Random, size: Size): Sketch;
}

/** The family with the longest answers. */
export const STAIRCASE: Family = {
  name: "staircase",
  summary: "a diagonal corridor that bends at every cell: the longest answers",
  draw: (random, size) => endToEnd(random, staircase(size, random.between(0, 5)), 1),
};

/** The families that suit any problem. */
export const FAMILIES: readonly Family[] = [
  { name: "random", summary: "scattered cells, of every density", draw: anyDensity },
  {
    name: "crossing",
    summary: "rival routes that cross themselves and each other",
    draw(random, size) {
      const terrain = scattered(random, size, random.pick([1, 1, 0.7, 0.2]), 0.1);
      const start = anyCell(random, size);
      const dig = (from: Cell): Cell =>
        digTrail(random, terrain, from, random.between(2, (size.rows * size.cols) / 5 + 3));
      const goal = dig(start);
      dig(random.pick([start, goal]));
      return { ...terrain, start, goal };
    },
  },
  {
    name: "last-cell",
    summary: "ends on the last row and the last column",
    draw(random, size) {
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
    },
  },
  STAIRCASE,
  {
    name: "loops",
    summary: "a maze with holes in its walls, where the nearest way is seldom the cheapest",
    draw: (random, size) => endToEnd(random, maze(random, size, 0.1 + random.fraction() * 0.4)),
  },
  {
    name: "open",
    summary: "no walls at all",
    draw: (random, size) => joined(random, scattered(random, size, 0, random.fraction())),
  },
  {
    name: "close-ends",
    summary: "ends a step or two apart in a tight place, so that routes run over them",
    draw: (random, size) => joined(random, scattered(random, size, 0.45, 0.5), 4),
  },
  {
    name: "maze",
    summary: "a maze, from one end to the other",
    draw: (random, size) => endToEnd(random, maze(random, size, 0)),
  },
  {
    name: "corridor",
    summary: "one corridor, to and fro",
    draw: (random, size) => endToEnd(random, corridor(size)),
  },
  {
    name: "spiral",
    summary: "one corridor that winds inwards",
    draw: (random, size) => endToEnd(random, spiral(size)),
  },
  { name: "smallest", summary: "the smallest sizes", extreme: "smallest", draw: anyDensity },
  { name: "largest", summary: "the largest size", extreme: "largest", draw: anyDensity },
];

/** For the problems whose judge sets such cases. */
export const NO_ROUTE: Family = {
  name: "no-route",
  summary: "a wall between the ends",
  routeless: true,
  draw(random, size) {
    const terrain = scattered(random, size, random.fraction() * 0.3, random.fraction() / 2);
    const [start, goal] = [anyCell(random, size), anyCell(random, size)];
    const away = (row: number, col: number): number =>
      Math.abs(row - goal.row) + Math.abs(col - goal.col);
    const ring = random.between(1, away(start.row, start.col) - 1);
    const cut = terrainOf(size, (row, col) =>
      away(row, col) === ring ? WALL : terrain.cells[row * size.cols + col]!,
    );
    return { ...cut, start, goal };
  },
};

function anyCell(random: Random, size: Size): Cell {
  return cellAt(size, random.between(0, size.rows * size.cols - 1));
}

function anyDensity(random: Random, size: Size): Sketch {
  return joined(random, scattered(random, size, random.fraction() * 0.6, random.fraction()));
}

/** Puts the start anywhere, and the goal on one of the `reach` cells nearest to it on foot. */
function joined(random: Random, terrain: Terrain, reach = Infinity): Sketch {
  const start = anyCell(random, terrain);
  const near = flood(terrain, start).subarray(1, reach + 1);
  const goal = near.length > 0 ? cellAt(terrain, random.pick(near)) : anyCell(random, terrain);
  return { ...terrain, start, goal };
}

/** Puts the ends as far apart as two floods can find, and turns the whole at random. */
function endToEnd(
  random: Random,
  terrain: Terrain,
  specials = random.pick([0, random.fraction(), 1, 1]),
): Sketch {
  const farthest = (from: Cell): Cell => cellAt(terrain, flood(terrain, from).at(-1)!);
  const goal = farthest({ row: 0, col: 0 });
  const ends = random.shuffled([farthest(goal), goal]);
  const sketch = { ...withSpecials(random, terrain, specials), start: ends[0]!, goal: ends[1]! };
  return turned(sketch, random.between(0, 7));
}
