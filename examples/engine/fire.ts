// A fire spreads one cell each second. To arrive sooner is never worse, so the time need not be a
// field of the state: `moves` is told the cost so far.
import { around, fourWays, Grid, leastCosts, search } from "@gridwalk/grid-core";

const house = new Grid([
  "E..P.....E", //
  ".#########",
  "F#########",
]);

const burnsAt = leastCosts(house, {
  starts: house.findAll("F"),
  moves: fourWays(house, (cell) => house.at(cell) !== "#"),
});

const flight = search(house, {
  starts: [house.find("P")],
  moves(from, go, seconds) {
    for (const to of around(from)) {
      if (house.at(to) !== "#" && seconds + 1 < (burnsAt(to) ?? Infinity)) go(to);
    }
  },
  goal: (cell) => house.at(cell) === "E",
});

console.log(`out in ${flight?.cost} seconds, at column ${flight?.steps.at(-1)?.col}`);
