/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "game-map",
  statement: `
A player stands in the top left cell of a map, and the other team's base is in the bottom right one.
Each step goes up, down, left or right, and never leaves the map. A cell is floor (1) or wall (0).
The map has at least two cells.

The answer is the number of cells on a shortest route, with both ends counted, or -1 if there is no
route.

The time limit is our estimate of the judge's test of efficiency.`,
  limits: { seconds: 1, megabytes: 256 },
  function: { parameter: "maps", rows: "numbers" },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [1, 100], cols: [1, 100] },
    cells: { floor: "1", wall: "0" },
    spaced: true,
    places: { start: "top left", goal: "bottom right" },
  },
  legal: ({ rows, cols }) => rows * cols > 1 || "the map has only one cell",
  rules: ({ grid, start, goal }, { around, same }) => ({
    starts: [start],
    moves(from, go) {
      for (const to of around(from)) if (grid.at(to) === "1") go(to, 1, "step");
    },
    goal: (state) => same(state, goal),
  }),
  // A route has one more cell than it has steps.
  output: (cost) => (cost === null ? -1 : cost + 1),
  samples: [
    `
3 5
1 0 1 1 1
1 0 1 0 1
1 1 1 0 1`,
    `
3 3
1 1 1
1 1 0
1 0 1`,
  ],
};
