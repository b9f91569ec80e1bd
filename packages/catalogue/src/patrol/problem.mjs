/** @type {import("gridwalk").Problem<"streak">} */
export default {
  name: "patrol",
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
  words: {
    en: {
      title: "Patrol robot",
      statement: `
A patrol robot goes from the top left cell of a yard to the bottom right one. Each move goes up,
down, left or right, and never leaves the yard. A cell is floor (0) or wall (1).

The robot can climb onto walls, but onto at most k of them one after another. When it is back on
the floor, the count starts again from 0.

For each case, print the fewest moves on a line, or -1 if there is no route.`,
      numbers: { k: "the climbing limit k" },
      fields: { streak: "walls in a row" },
      cost: ["# move", "# moves"],
      spent: ["after # move", "after # moves"],
    },
    ko: {
      title: "순찰 로봇",
      statement: `
순찰 로봇이 마당의 맨 왼쪽 위 칸에서 맨 오른쪽 아래 칸까지 가려고 합니다. 한 번에 상하좌우로 한
칸씩 움직이며, 마당 밖으로는 나갈 수 없습니다. 0은 빈칸이고, 1은 벽입니다.

로봇은 벽 위로도 갈 수 있지만, 벽을 연달아 k칸까지만 지날 수 있습니다. 빈칸으로 내려오면 다시 0부터
셉니다.

각 테스트 케이스마다 최소 이동 횟수를 한 줄에 출력하세요. 도착할 수 없으면 -1을 출력합니다.`,
      numbers: { k: "연달아 지날 수 있는 벽의 수 k" },
      fields: { streak: "연달아 지난 벽의 수" },
      actions: { climb: "벽 오르기" },
      cost: "이동 #번",
      spent: "#번 움직여",
    },
  },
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
