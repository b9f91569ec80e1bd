// The monocycle: the state is a heading, and the colour on the ground.
import { forward, Grid, NORTH, search, turnLeft, turnRight } from "@gridwalk/grid-core";

const grid = new Grid(["S..#", "#.T."]);

const ride = search(grid, {
  state: { heading: 4, colour: 5 },
  starts: [{ ...grid.find("S"), heading: NORTH, colour: 0 }],
  moves(from, go) {
    const { heading, colour } = from;
    const { row, col } = forward(from);
    if (grid.at({ row, col }) !== "#") go({ row, col, heading, colour: (colour + 1) % 5 });
    for (const turned of [turnLeft(heading), turnRight(heading)]) {
      go({ row: from.row, col: from.col, heading: turned, colour });
    }
  },
  goal: (state) => grid.at(state) === "T" && state.colour === 0,
});

console.log(`${ride?.cost} seconds`);
