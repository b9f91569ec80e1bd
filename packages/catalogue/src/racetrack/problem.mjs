const STEP = 100;
const CORNER = 500;

/** @type {import("gridwalk").Problem<"heading">} */
export default {
  name: "racetrack",
  limits: { seconds: 10, megabytes: 256 },
  function: { parameter: "board", rows: "numbers" },
  input: {
    lines: ["side", "grid"],
    numbers: { side: [3, 25] },
    cells: { floor: "0", wall: "1" },
    spaced: true,
    places: { start: "top left", goal: "bottom right" },
    alwaysRoute: true,
  },
  rules: ({ grid, start, goal }, { ahead, turnLeft, turnRight, same }) => ({
    // The heading is the way that the road entered the cell.
    state: { heading: 4 },
    starts: [0, 1, 2, 3].map((heading) => ({ row: start.row, col: start.col, heading })),
    moves(from, go) {
      for (const heading of [from.heading, turnLeft(from.heading), turnRight(from.heading)]) {
        const { row, col } = ahead(from, heading);
        if (grid.at({ row, col }) !== "0") continue;
        if (heading === from.heading) go({ row, col, heading }, STEP, "straight");
        else go({ row, col, heading }, STEP + CORNER, "turn");
      }
    },
    goal: (state) => same(state, goal),
  }),
  output: (cost) => cost ?? -1,
  labels: { heading: ["north", "east", "south", "west"] },
  words: {
    en: {
      title: "Racetrack",
      statement: `
Build a road from the top left cell of a square field to the bottom right one. A cell is floor (0)
or wall (1). Each piece of road joins two floor cells that share a side, and costs ${STEP} won.

Where two pieces meet at a right angle, the corner costs ${CORNER} won more. The first piece may go
in any direction.

The answer is the least cost of a road.`,
      cost: "# won",
      spent: "for # won",
    },
    ko: {
      title: "경주로 건설",
      statement: `
정사각형 땅의 맨 왼쪽 위 칸에서 맨 오른쪽 아래 칸까지 경주로를 놓으려고 합니다. 0은 빈칸이고, 1은
벽입니다. 도로 하나는 상하좌우로 맞닿은 두 빈칸을 이으며, 놓는 데 ${STEP}원이 듭니다.

두 도로가 직각으로 만나는 곳은 코너가 되어 ${CORNER}원이 더 듭니다. 첫 도로는 어느 방향으로 놓아도
됩니다.

답은 경주로를 놓는 데 드는 최소 금액입니다.`,
      actions: { straight: "직진", turn: "코너 돌기" },
      cost: "#원",
    },
  },
  samples: [
    `
4
0 0 0 1
0 1 0 0
0 0 1 0
1 0 0 0`,
    `
3
0 1 0
0 0 0
1 1 0`,
  ],
};
