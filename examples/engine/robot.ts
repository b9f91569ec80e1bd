// A robot that drives in eight directions and pays for each eighth of a turn. Costs are fractions,
// and the straight-line distance is a lower bound that steers the search.
import { Grid, search } from "@gridwalk/grid-core";

const floor = new Grid([
  "R....#....", //
  ".....#....",
  ".....#..D.",
  "..........",
]);
const dock = floor.find("D");
const TURN_COST = 0.25;
const EAST = 2;

const drive = search(floor, {
  state: { heading: 8 },
  starts: [{ ...floor.find("R"), heading: EAST }],
  moves({ row, col, heading }, go) {
    go({ row, col, heading: (heading + 1) % 8 }, TURN_COST);
    go({ row, col, heading: (heading + 7) % 8 }, TURN_COST);
    const down = -Math.round(Math.cos((heading * Math.PI) / 4));
    const right = Math.round(Math.sin((heading * Math.PI) / 4));
    const to = { row: row + down, col: col + right, heading };
    if (floor.at(to) !== "#") go(to, Math.hypot(down, right));
  },
  goal: (state) => floor.at(state) === "D",
  estimate: ({ row, col }) => Math.hypot(dock.row - row, dock.col - col),
});

console.log(`cost ${drive?.cost.toFixed(2)}`);
