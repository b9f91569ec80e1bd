// Every cell that lies on a shortest route. Two routes tie here: over the block, and under it.
import { around, bestStates, Grid } from "@gridwalk/grid-core";

const MAP = [
  "S.......", //
  ".###.##.",
  "......T.",
];
const grid = new Grid(MAP);

const best = bestStates(grid, {
  starts: [grid.find("S")],
  moves(from, go) {
    for (const to of around(from)) if (grid.at(to) !== "#") go(to);
  },
  goal: (cell) => grid.at(cell) === "T",
});

const picture = MAP.map((line) => [...line]);
for (const { row, col } of best?.states ?? []) {
  if (grid.at({ row, col }) === ".") picture[row]![col] = "o";
}
console.log(`${best?.cost} steps`);
for (const line of picture) console.log(line.join(""));
