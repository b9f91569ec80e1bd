// A gridwalk problem. It works as it stands: change one thing at a time, and try it.
// This file is code. Each command that is given it runs it, with your rights.

const MUD_SECONDS = 4;

/** @type {import("gridwalk").Problem<"boots">} */
export default {
  name: "mud",

  // The task, in plain text. The input's format and limits are added for you.
  statement: `
Walk from S to T. A step up, down, left or right takes 1 second. A step into mud (~) takes
${MUD_SECONDS} seconds, until you have picked up boots (b); after that it takes 1. Walls (#) cannot
be entered.

Print the least time, or -1 if there is no route.`,

  // What a program may use on one input.
  limits: { seconds: 1, megabytes: 128 },

  // The input. The reader, the validator and the test data all come from this.
  input: {
    // One entry for each line. "grid" stands for all the rows of the grid.
    lines: ["rows cols", "grid"],
    // The least and the most that each number may be.
    numbers: { rows: [1, 30], cols: [1, 30] },
    // The character for each kind of cell. "floor" and "wall" are known names; choose the others.
    cells: { floor: ".", wall: "#", mud: "~", boots: "b" },
    // Things that stand in the grid once: the start first, and then the goal.
    places: { start: "S", target: "T" },
  },

  // The search. It gets one case (the grid, and each number and place by its name), and helpers.
  rules: ({ grid, start, target }, { around, same }) => ({
    // What matters beside the cell, and how many values it takes. Here `boots` is 0 or 1.
    state: { boots: 2 },
    starts: [{ row: start.row, col: start.col, boots: 0 }],

    // Call go(next state, cost, action) once for each move that is allowed from this state.
    moves(from, go) {
      for (const { row, col } of around(from)) {
        const cell = grid.at({ row, col });
        if (cell === "#") continue;
        const boots = cell === "b" ? 1 : from.boots;
        if (cell === "~" && boots === 0) go({ row, col, boots }, MUD_SECONDS, "wade");
        else go({ row, col, boots }, 1, "walk");
      }
    },

    goal: (state) => same(state, target),
  }),

  // What a right program prints. `cost` is null if there is no route.
  output: (cost) => cost ?? -1,

  // Optional: words for each value of a field, for the pictures.
  labels: { boots: ["no boots", "boots on"] },

  // Optional: inputs to show with the statement.
  samples: [
    `
3 6
b.S~~T
.##~~~
...~~~`,
  ],
};
