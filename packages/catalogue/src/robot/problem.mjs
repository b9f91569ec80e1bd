// The input's directions for the headings north, east, south and west.
const DIRECTIONS = [4, 1, 3, 2];
// The most cells that one command can move the robot.
const REACH = 3;

/** @type {import("gridwalk").Problem<"heading">} */
export default {
  name: "robot",
  statement: `
A robot works in a factory whose cells are floor (0) or wall (1). It knows two kinds of command.

"Go" moves it straight ahead by 1 to ${REACH} cells. All of those cells must be floor, and inside the
factory. "Turn" turns it 90 degrees left or right on the spot.

The robot begins on the start, facing startDirection. It must end on the goal, facing goalDirection.
A direction is 1 for east (right), 2 for west (left), 3 for south (down) or 4 for north (up). The
start and the goal may be the same cell.

Print the fewest commands.`,
  limits: { seconds: 2, megabytes: 128 },
  input: {
    lines: [
      "rows cols",
      "grid",
      "start.row start.col startDirection",
      "goal.row goal.col goalDirection",
    ],
    numbers: { rows: [1, 100], cols: [1, 100], startDirection: [1, 4], goalDirection: [1, 4] },
    cells: { floor: "0", wall: "1" },
    spaced: true,
    places: { start: { from: 1 }, goal: { from: 1 } },
    alwaysRoute: true,
  },
  rules: (
    { grid, start, startDirection, goal, goalDirection },
    { ahead, turnLeft, turnRight, same },
  ) => ({
    state: { heading: 4 },
    starts: [{ row: start.row, col: start.col, heading: DIRECTIONS.indexOf(startDirection) }],
    moves(from, go) {
      const { row, col, heading } = from;
      let to = ahead(from, heading);
      for (let cells = 1; cells <= REACH && grid.at(to) === "0"; cells++) {
        go({ row: to.row, col: to.col, heading }, 1, "go");
        to = ahead(to, heading);
      }
      go({ row, col, heading: turnLeft(heading) }, 1, "turn left");
      go({ row, col, heading: turnRight(heading) }, 1, "turn right");
    },
    goal: (state) => same(state, goal) && state.heading === DIRECTIONS.indexOf(goalDirection),
  }),
  output: (cost) => cost ?? -1,
  labels: { heading: ["north", "east", "south", "west"] },
  samples: [
    `
3 5
0 0 0 0 0
1 1 0 1 0
0 0 0 1 0
1 1 3
3 5 2`,
    `
1 1
0
1 1 1
1 1 2`,
  ],
};
