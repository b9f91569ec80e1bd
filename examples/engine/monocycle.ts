// The monocycle: the state is a heading, and the colour on the ground.
import { ahead, Grid, NORTH, search, turnLeft, turnRight } from "@gridwalk/grid-core";

const grid = new Grid(["S..#", "#.T."]);

const ride = search(grid, {
  state: { heading: 4, colour: 5 },
  starts: [{ ...grid.find("S"), heading: NORTH, colour: 0 }],
  moves({ row, col, heading, colour }, go) {
    go({ row, col, heading: turnLeft(heading), colour });
    go({ row, col, heading: turnRight(heading), colour });
    const to = ahead({ row, col }, heading);
    if (grid.at(to) !== "#") go({ ...to, heading, colour: (colour + 1) % 5 });
  },
  goal: (state) => grid.at(state) === "T" && state.colour === 0,
});

console.log(`${ride?.cost} seconds`);
