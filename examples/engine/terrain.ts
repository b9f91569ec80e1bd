// Each kind of ground has a cost to enter, from a table. A move that costs Infinity is never made.
import { around, type Cell, Grid, manhattan, search } from "@gridwalk/grid-core";

const [ROAD, SWAMP, ROCK] = [0, 1, 2];
const COSTS: Record<number, number> = { [ROAD]: 1, [SWAMP]: 5 };

const land = new Grid([
  [ROAD, SWAMP, SWAMP, SWAMP, ROAD],
  [ROAD, ROCK, SWAMP, ROCK, ROAD],
  [ROAD, ROAD, ROAD, ROAD, ROAD],
]);
const [home, town] = [
  { row: 0, col: 0 },
  { row: 0, col: 4 },
];

// Rock is not in the table. Without `?? Infinity` its cost would be undefined, which `go` takes as
// 1, and the route would go through it.
const costToEnter = (cell: Cell): number => COSTS[land.at(cell) ?? ROCK] ?? Infinity;
const cheapest = Math.min(...Object.values(COSTS));

const path = search(land, {
  starts: [home],
  moves(from, go) {
    for (const to of around(from)) go(to, costToEnter(to));
  },
  goal: (cell) => manhattan(cell, town) === 0,
  // An estimate must never be too high, so it counts every step at the least cost in the table.
  estimate: (cell) => cheapest * manhattan(cell, town),
});

console.log(
  `cost ${path?.cost}, by ${path?.steps.map(({ row, col }) => `(${row}, ${col})`).join(" ")}`,
);
