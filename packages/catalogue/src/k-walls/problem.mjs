/** @type {import("gridwalk").Problem<"broken">} */
export default {
  name: "k-walls",
  statement: `
Walk from the top left cell of a map to the bottom right one. Each step goes up, down, left or
right, and never leaves the map. A cell is floor (0) or wall (1).

You may break up to k walls on the way. To break a wall, step into it.

Print the number of cells on a shortest route, with both ends counted, or -1 if there is no route.`,
  limits: { seconds: 2, megabytes: 512 },
  input: {
    lines: ["rows cols k", "grid"],
    numbers: { rows: [1, 1000], cols: [1, 1000], k: [1, 10] },
    cells: { floor: "0", wall: "1" },
    places: { start: "top left", goal: "bottom right" },
  },
  rules: ({ grid, k, start, goal }, { around, same }) => ({
    // The number of walls broken so far: 0 to k.
    state: { broken: k + 1 },
    starts: [{ row: start.row, col: start.col, broken: 0 }],
    moves(from, go) {
      const { broken } = from;
      for (const to of around(from)) {
        if (grid.at(to) === "0") go({ row: to.row, col: to.col, broken }, 1, "step");
        else if (broken < k) go({ row: to.row, col: to.col, broken: broken + 1 }, 1, "break");
      }
    },
    goal: (state) => same(state, goal),
  }),
  // A route has one more cell than it has steps.
  output: (cost) => (cost === null ? -1 : cost + 1),
  samples: [
    `
5 5 2
01000
01010
00011
11111
11110`,
    `
1 5 2
01110`,
  ],
};
