/** @type {import("gridwalk").Problem<"broken">} */
export default {
  name: "one-wall",
  statement: `
Walk from the top left cell of a map to the bottom right one. Each step goes up, down, left or
right, and never leaves the map. A cell is floor (0) or wall (1).

Once on the way, you may break a wall by stepping into it.

Print the number of cells on a shortest route, with both ends counted, or -1 if there is no route.`,
  limits: { seconds: 2, megabytes: 192 },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [1, 1000], cols: [1, 1000] },
    cells: { floor: "0", wall: "1" },
    places: { start: "top left", goal: "bottom right" },
  },
  rules: ({ grid, start, goal }, { around, same }) => ({
    // The number of walls broken so far: 0 or 1.
    state: { broken: 2 },
    starts: [{ row: start.row, col: start.col, broken: 0 }],
    moves(from, go) {
      for (const to of around(from)) {
        if (grid.at(to) === "0") go({ row: to.row, col: to.col, broken: from.broken }, 1, "step");
        else if (from.broken === 0) go({ row: to.row, col: to.col, broken: 1 }, 1, "break");
      }
    },
    goal: (state) => same(state, goal),
  }),
  // A route has one more cell than it has steps.
  output: (cost) => (cost === null ? -1 : cost + 1),
  labels: { broken: ["no", "yes"] },
  samples: [
    `
4 5
01000
01010
00011
11110`,
    `
3 3
011
111
110`,
  ],
};
