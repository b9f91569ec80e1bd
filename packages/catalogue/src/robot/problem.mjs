// The input's directions for the headings north, east, south and west.
const DIRECTIONS = [4, 1, 3, 2];
// The most cells that one command can move the robot.
const REACH = 3;

/** @type {import("gridwalk").Problem<"heading">} */
export default {
  name: "robot",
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
  words: {
    en: {
      title: "Factory robot",
      statement: `
A robot works in a factory whose cells are floor (0) or wall (1). It knows two kinds of command.

"Go" moves it straight ahead by 1 to ${REACH} cells. All of those cells must be floor, and inside the
factory. "Turn" turns it 90 degrees left or right on the spot.

The robot begins on the start, facing a given direction. It must end on the goal, facing a given
direction too. A direction is 1 for east (right), 2 for west (left), 3 for south (down) or 4 for
north (up). The start and the goal may be the same cell.

Print the fewest commands.`,
      numbers: { startDirection: "the first direction", goalDirection: "the last direction" },
      cost: ["# command", "# commands"],
    },
    ko: {
      title: "로봇",
      statement: `
빈칸(0)과 벽(1)으로 된 공장에 로봇이 있습니다. 로봇에게 내릴 수 있는 명령은 두 가지입니다.

"전진"은 바라보는 방향으로 1칸에서 ${REACH}칸까지 곧장 가는 명령입니다. 지나는 칸은 모두 공장 안의
빈칸이어야 합니다. "회전"은 제자리에서 왼쪽이나 오른쪽으로 90도 도는 명령입니다.

로봇은 출발점에서 주어진 방향을 보고 시작해서, 도착점에서 주어진 방향을 보고 멈춰야 합니다. 방향은
1이 동쪽(오른쪽), 2가 서쪽(왼쪽), 3이 남쪽(아래), 4가 북쪽(위)입니다. 출발점과 도착점은 같은 칸일
수도 있습니다.

명령을 최소 몇 번 내려야 하는지 출력하세요.`,
      numbers: { startDirection: "출발할 때의 방향", goalDirection: "도착할 때의 방향" },
      actions: { go: "전진", "turn left": "왼쪽으로 회전", "turn right": "오른쪽으로 회전" },
      cost: "명령 #번",
      spent: "명령 #번으로",
    },
  },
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
