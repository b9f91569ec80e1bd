/** @type {import("gridwalk").Problem<"streak">} */
export default {
  name: "patrol",
  statement: `
A patrol robot goes from the top left cell of a yard to the bottom right one. Each move goes up,
down, left or right, and never leaves the yard. A cell is floor (0) or wall (1).

The robot can climb onto walls, but onto at most k of them one after another. When it is back on
the floor, the count starts again from 0.

For each case, print the fewest moves on a line, or -1 if there is no route.`,
  limits: { seconds: 3, megabytes: 256 },
  input: {
    cases: [1, 20],
    lines: ["rows cols", "k", "grid"],
    numbers: { rows: [1, 20], cols: [1, 20], k: [0, 20] },
    cells: { floor: "0", wall: "1" },
    spaced: true,
    places: { start: "top left", goal: "bottom right" },
  },
  rules: ({ grid, k, start, goal }, { around, same }) => ({
    // The number of walls entered since the last floor cell: 0 to k.
    state: { streak: k + 1 },
    starts: [{ row: start.row, col: start.col, streak: 0 }],
    moves(from, go) {
      const { streak } = from;
      for (const to of around(from)) {
        if (grid.at(to) === "0") go({ row: to.row, col: to.col, streak: 0 }, 1, "step");
        else if (streak < k) go({ row: to.row, col: to.col, streak: streak + 1 }, 1, "climb");
      }
    },
    goal: (state) => same(state, goal),
  }),
  output: (cost) => cost ?? -1,
  samples: [
    `
2
3 5
1
0 1 1 0 0
1 1 0 1 1
0 0 1 1 0
1 4
1
0 1 1 0`,
  ],
};
