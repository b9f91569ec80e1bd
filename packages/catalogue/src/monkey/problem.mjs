// A knight's eight jumps: one cell along one axis, and two along the other.
const JUMPS = [-2, -1, 1, 2].flatMap((down) =>
  [-1, 1].map((side) => ({ down, right: side * (3 - Math.abs(down)) })),
);

/** @type {import("gridwalk").Problem<"jumps">} */
export default {
  name: "monkey",
  statement: `
A monkey goes from the top left cell of a field to the bottom right one. A cell is floor (0) or
wall (1). A move is a step up, down, left or right, or else a jump.

The monkey jumps like a knight in chess: two cells along a row or a column, and one cell to the
side. It may jump at most k times. A jump passes over walls, but no move may end on a wall or
outside the field.

Print the fewest moves, or -1 if there is no route. Note that the input gives the number of columns
before the number of rows.`,
  limits: { seconds: 2, megabytes: 256 },
  input: {
    lines: ["k", "cols rows", "grid"],
    numbers: { k: [0, 30], rows: [1, 200], cols: [1, 200] },
    cells: { floor: "0", wall: "1" },
    spaced: true,
    places: { start: "top left", goal: "bottom right" },
  },
  rules: ({ grid, k, start, goal }, { around, same }) => ({
    // The number of jumps made so far: 0 to k.
    state: { jumps: k + 1 },
    starts: [{ row: start.row, col: start.col, jumps: 0 }],
    moves(from, go) {
      const { row, col, jumps } = from;
      for (const to of around(from)) {
        if (grid.at(to) === "0") go({ row: to.row, col: to.col, jumps }, 1, "step");
      }
      if (jumps === k) return;
      for (const { down, right } of JUMPS) {
        const to = { row: row + down, col: col + right, jumps: jumps + 1 };
        if (grid.at(to) === "0") go(to, 1, "jump");
      }
    },
    goal: (state) => same(state, goal),
  }),
  output: (cost) => cost ?? -1,
  samples: [
    `
1
5 3
0 0 0 1 1
0 0 0 1 1
1 0 0 1 0`,
    `
2
2 2
0 1
1 0`,
  ],
};
