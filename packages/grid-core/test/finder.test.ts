import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../../test-support/grids.js";
import { AllPairs } from "../src/finder/all-pairs.js";
import { CornerGraph } from "../src/finder/corner-graph.js";
import { Floor } from "../src/finder/floor.js";
import { createFinder } from "../src/finder.js";
import { eightWays, fourWays, Grid, leastCosts } from "../src/index.js";

const WAYS = { 4: fourWays, 8: eightWays };

function finderOf(rows, ways) {
  const grid = new Grid(rows);
  return createFinder(grid, (cell) => grid.at(cell) !== "#", { ways });
}

/** Maps with walls of up to `longest` cells a side. Many ends lie on a border or a corner. */
function maps(rows, cols, walls, longest) {
  const along = (count) => fc.oneof(fc.nat(count - 1), fc.constantFrom(0, count - 1));
  const side = fc.integer({ min: 1, max: longest });
  return fc.tuple(rows, cols).chain(([rows, cols]) => {
    const wall = fc.noBias(fc.tuple(fc.nat(rows - 1), fc.nat(cols - 1), side, side));
    const end = fc.record({ row: along(rows), col: along(cols) });
    return fc.record({
      size: fc.constant({ rows, cols }),
      walls: fc.array(wall, { ...walls, size: "max" }),
      start: end,
      ways: fc.constantFrom(4, 8),
    });
  });
}

function isOpenOn({ size, walls }) {
  const closed = Array.from({ length: size.rows }, () => new Uint8Array(size.cols));
  for (const [row, col, height, width] of walls) {
    for (const line of closed.slice(row, row + height)) line.fill(1, col, col + width);
  }
  return ({ row, col }) => closed[row][col] === 0;
}

/** From one start to every cell, the cost is the engine's, and the cells are a walk of that cost. */
function agreesWithEngine(map, stride = 1) {
  const { size, start, ways } = map;
  const isOpen = isOpenOn(map);
  const moves = WAYS[ways](size, isOpen);
  const costOf = leastCosts(size, { starts: isOpen(start) ? [start] : [], moves });
  const finder = createFinder(size, isOpen, { ways });
  const same = (a, b) => a.row === b.row && a.col === b.col;
  const priceOf = (from, to) => {
    let price = Infinity;
    moves(from, (next, cost) => {
      if (same(next, to)) price = cost;
    });
    return price;
  };
  const wrong = [];
  for (let index = 0; index < size.rows * size.cols; index += stride) {
    const goal = { row: Math.floor(index / size.cols), col: index % size.cols };
    const [route, best] = [finder.find(start, goal), costOf(goal)];
    if (route === null && best === null) continue;
    const cells = route?.cells() ?? [];
    const walked = cells.slice(1).reduce((sum, to, i) => sum + priceOf(cells[i], to), 0);
    const isBest = [route?.cost, walked].every((cost) => Math.abs(cost - (best ?? -1)) < 1e-9);
    if (!(isBest && same(cells[0], start) && same(cells.at(-1), goal))) wrong.push(goal);
  }
  expect(wrong).toEqual([]);
}

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

test("on small maps, every route is as short as the engine's", () => {
  const side = between(1, 12);
  check(maps(side, side, { maxLength: 25 }, 3), 300, (map) => agreesWithEngine(map));
});

test("so it is on thin maps, whose rows or columns are longer than one stored run", () => {
  const [thin, long, walls] = [between(1, 3), between(250, 800), { maxLength: 4 }];
  const both = fc.oneof(maps(thin, long, walls, 2), maps(long, thin, walls, 2));
  check(both, 40, (map) => agreesWithEngine(map, 37));
});

test("so it is where the corners are too many for a table", () => {
  const side = between(50, 60);
  const crowded = maps(side, side, { minLength: 300, maxLength: 450 }, 2);
  check(crowded, 16, (map) => {
    const floor = new Floor(map.size, isOpenOn(map), map.ways);
    fc.pre(!AllPairs.suits(new CornerGraph(floor)));
    agreesWithEngine(map, 13);
  });
});

test("a diagonal step costs √2, and does not cut past a wall", () => {
  const ends = [
    { row: 0, col: 0 },
    { row: 1, col: 1 },
  ];
  expect(finderOf(["..", ".."], 8).find(...ends).cost).toBe(Math.SQRT2);
  expect(finderOf([".#", ".."], 8).find(...ends).cost).toBe(2);
  expect(finderOf([".#", "#."], 8).find(...ends)).toBe(null);
  expect(finderOf(["..", ".."]).find(...ends).cost).toBe(2);
});

test("an end off the grid has no route", () => {
  const finder = finderOf(["..", ".."]);
  for (const [row, col] of [
    [-1, 0],
    [0, 3],
    [2, 0],
    [1, -2],
  ]) {
    expect(finder.find({ row, col }, { row: 0, col: 0 })).toBe(null);
    expect(finder.find({ row: 0, col: 0 }, { row, col })).toBe(null);
  }
});

test("each cell is asked about once, and a route outlives later queries", () => {
  let asked = 0;
  const finder = createFinder(
    { rows: 2, cols: 3 },
    ({ row, col }) => (++asked && row + col !== 1) || row === 1,
  );
  const route = finder.find({ row: 0, col: 0 }, { row: 0, col: 2 });
  finder.find({ row: 0, col: 2 }, { row: 1, col: 0 });
  expect(route.cells().map(({ row, col }) => `${row}${col}`)).toEqual([
    "00",
    "10",
    "11",
    "12",
    "02",
  ]);
  expect(asked).toBe(6);
});

const size = { rows: 2, cols: 2 };
const open = () => true;

test.each([
  [
    () => createFinder({ rows: 5000, cols: 5000 }, open),
    "at most 16777216 cells, but the grid has 5000 rows × 5000 cols",
  ],
  [
    () => createFinder({ rows: 0, cols: 2 }, open),
    "rows must be a whole number from 1 up, but is 0",
  ],
  [() => createFinder(size), "isOpen must be a function of a cell, but is undefined"],
  [() => createFinder(size, open, 8), "options must be an object such as { ways: 8 }, but is 8"],
  [() => createFinder(size, open, { ways: 6 }), "ways must be 4 or 8, but is 6"],
  [
    () => createFinder(size, open, { corners: "cut" }),
    'an option must be "ways", but is "corners"',
  ],
  [
    () => createFinder(size, open).find({ row: "0", col: 0 }, size),
    'must be whole numbers, but are "0" and 0',
  ],
  [
    () => createFinder(size, open).find({ row: 0, col: 0 }, { x: 1, y: 1 }),
    "row and col must be whole numbers, but are undefined and undefined",
  ],
])("a wrong call names its cause: %#", (call, message) => {
  expect(call).toThrow(message);
});
