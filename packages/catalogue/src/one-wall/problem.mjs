/** @type {import("gridwalk").Problem<"broken">} */
export default {
  name: "one-wall",
  limits: { seconds: 2, megabytes: 192 },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [1, 1000], cols: [1, 1000] },
    cells: { floor: "0", wall: "1" },
    places: { start: "top left", goal: "bottom right" },
  },
  rules: ({ grid, start, goal }, { around, same }) => ({
    // The number of walls broken so far: 0 or 1.
    state: { broken: 2 },
    starts: [{ row: start.row, col: start.col, broken: 0 }],
    moves(from, go) {
      for (const to of around(from)) {
        if (grid.at(to) === "0") go({ row: to.row, col: to.col, broken: from.broken }, 1, "step");
        else if (from.broken === 0) go({ row: to.row, col: to.col, broken: 1 }, 1, "break");
      }
    },
    goal: (state) => same(state, goal),
  }),
  // A route has one more cell than it has steps.
  output: (cost) => (cost === null ? -1 : cost + 1),
  labels: { broken: ["no", "yes"] },
  words: {
    en: {
      title: "Break one wall",
      statement: `
Walk from the top left cell of a map to the bottom right one. Each step goes up, down, left or
right, and never leaves the map. A cell is floor (0) or wall (1).

Once on the way, you may break a wall by stepping into it.

Print the number of cells on a shortest route, with both ends counted, or -1 if there is no route.`,
      fields: { broken: "wall broken" },
      cost: ["# step", "# steps"],
      spent: ["after # step", "after # steps"],
      answer: ["# cell", "# cells"],
    },
    ko: {
      title: "벽 부수고 이동하기",
      statement: `
맵의 맨 왼쪽 위 칸에서 맨 오른쪽 아래 칸까지 가려고 합니다. 한 걸음에 상하좌우로 한 칸씩 움직이며,
맵 밖으로는 나갈 수 없습니다. 0은 빈칸이고, 1은 벽입니다.

가는 길에 딱 한 번, 벽을 부수면서 그 칸으로 들어갈 수 있습니다. 부수지 않아도 됩니다.

가장 짧은 경로가 지나는 칸의 수를 출력하세요. 출발하는 칸과 도착하는 칸도 셉니다. 도착할 수 없으면
-1을 출력합니다.`,
      fields: { broken: "벽을 부쉈는지 여부" },
      cost: "#걸음",
      spent: "#걸음 만에",
      answer: "#칸",
    },
  },
  samples: [
    `
4 5
01000
01010
00011
11110`,
    `
3 3
011
111
110`,
  ],
};
