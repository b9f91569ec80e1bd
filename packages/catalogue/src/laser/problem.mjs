/** @type {import("gridwalk").Problem<"heading">} */
export default {
  name: "laser",
  statement: `
Two cells of a map are marked C. A laser beam leaves one of them, going up, down, left or right as
you choose. It runs straight until it meets a wall (*) or the edge of the map.

You may put a mirror on any floor cell (.). A mirror turns the beam 90 degrees, left or right as you
choose.

Print the fewest mirrors that bring the beam to the other C. Note that the input gives the number of
columns before the number of rows.`,
  limits: { seconds: 1, megabytes: 128 },
  input: {
    lines: ["cols rows", "grid"],
    numbers: { rows: [1, 100], cols: [1, 100] },
    cells: { floor: ".", wall: "*" },
    places: { ends: { glyph: "C", count: 2 } },
    alwaysRoute: true,
  },
  rules: ({ grid, ends: [first, second] }, { ahead, turnLeft, turnRight, same }) => ({
    // The heading is the way that the beam leaves the cell.
    state: { heading: 4 },
    starts: [0, 1, 2, 3].map((heading) => ({ row: first.row, col: first.col, heading })),
    moves(from, go) {
      const { row, col } = ahead(from, from.heading);
      const cell = grid.at({ row, col });
      if (cell !== "*") go({ row, col, heading: from.heading }, 0, "pass");
      if (cell === ".") {
        go({ row, col, heading: turnLeft(from.heading) }, 1, "reflect");
        go({ row, col, heading: turnRight(from.heading) }, 1, "reflect");
      }
    },
    goal: (state) => same(state, second),
  }),
  output: (cost) => cost ?? -1,
  labels: { heading: ["north", "east", "south", "west"] },
  samples: [
    `
6 4
C.*...
..*.*.
....*C
.*....`,
    `
4 1
C..C`,
  ],
};
