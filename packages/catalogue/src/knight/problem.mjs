/** @type {[down: number, right: number][]} */
const JUMPS = [
  [-2, 1],
  [-1, 2],
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
];

/** @type {import("gridwalk").Problem} */
export default {
  name: "knight",
  limits: { seconds: 1, megabytes: 256 },
  input: {
    cases: [1, Infinity],
    lines: ["side", "start.row start.col", "goal.row goal.col"],
    numbers: { side: [4, 300] },
    places: { start: { from: 0 }, goal: { from: 0 } },
    alwaysRoute: true,
  },
  rules: ({ start, goal }, { same }) => ({
    starts: [start],
    moves({ row, col }, go) {
      for (const [down, right] of JUMPS) go({ row: row + down, col: col + right }, 1, "jump");
    },
    goal: (state) => same(state, goal),
  }),
  output: (cost) => cost ?? -1,
  words: {
    en: {
      title: "Knight's moves",
      statement: `
A knight stands on an empty square chessboard. One move takes it two squares up, down, left or
right, and then one square to either side. It never leaves the board.

For each case, print the fewest moves from the start to the goal. They may be the same square.`,
      cost: ["# move", "# moves"],
      spent: ["after # move", "after # moves"],
    },
    ko: {
      title: "나이트의 이동",
      statement: `
빈 정사각형 체스판에 나이트가 하나 있습니다. 나이트는 한 번에 상하좌우 중 한쪽으로 두 칸, 그리고 그
옆으로 한 칸 떨어진 곳으로 뜁니다. 체스판 밖으로는 나갈 수 없습니다.

각 테스트 케이스마다 출발점에서 도착점까지 최소 몇 번 움직여야 하는지 출력하세요. 출발점과 도착점은
같은 칸일 수도 있습니다.`,
      cost: "이동 #번",
      spent: "#번 움직여",
    },
  },
  samples: [
    `
3
8
0 0
1 1
5
2 3
2 3
20
19 0
4 12`,
  ],
};
