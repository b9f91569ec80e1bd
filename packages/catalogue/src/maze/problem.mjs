/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "maze",
  limits: { seconds: 1, megabytes: 192 },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [2, 100], cols: [2, 100] },
    cells: { floor: "1", wall: "0" },
    places: { start: "top left", goal: "bottom right" },
    alwaysRoute: true,
  },
  rules: ({ grid, start, goal }, { around, same }) => ({
    starts: [start],
    moves(from, go) {
      for (const to of around(from)) if (grid.at(to) === "1") go(to, 1, "step");
    },
    goal: (state) => same(state, goal),
  }),
  // A route has one more cell than it has steps.
  output: (cost) => (cost === null ? -1 : cost + 1),
  words: {
    en: {
      title: "Maze",
      statement: `
Walk from the top left cell of a maze to the bottom right one. Each step goes up, down, left or
right, and never leaves the maze. A cell is floor (1) or wall (0).

Print the number of cells on a shortest route, with both ends counted.`,
      cost: ["# step", "# steps"],
      spent: ["after # step", "after # steps"],
      answer: ["# cell", "# cells"],
    },
    ko: {
      title: "미로 탐색",
      statement: `
미로의 맨 왼쪽 위 칸에서 맨 오른쪽 아래 칸까지 가려고 합니다. 한 걸음에 상하좌우로 한 칸씩
움직이며, 미로 밖으로는 나갈 수 없습니다. 1은 지나갈 수 있는 길이고, 0은 벽입니다.

가장 짧은 경로가 지나는 칸의 수를 출력하세요. 출발하는 칸과 도착하는 칸도 셉니다.`,
      cells: { floor: "길" },
      cost: "#걸음",
      spent: "#걸음 만에",
      answer: "#칸",
    },
  },
  samples: [
    `
4 5
10111
10101
11101
01001`,
    `
2 3
111
111`,
  ],
};
