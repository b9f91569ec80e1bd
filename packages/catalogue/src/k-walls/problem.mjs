/** @type {import("gridwalk").Problem<"broken">} */
export default {
  name: "k-walls",
  limits: { seconds: 2, megabytes: 512 },
  input: {
    lines: ["rows cols k", "grid"],
    numbers: { rows: [1, 1000], cols: [1, 1000], k: [1, 10] },
    cells: { floor: "0", wall: "1" },
    places: { start: "top left", goal: "bottom right" },
  },
  rules: ({ grid, k, start, goal }, { around, same }) => ({
    // The number of walls broken so far: 0 to k.
    state: { broken: k + 1 },
    starts: [{ row: start.row, col: start.col, broken: 0 }],
    moves(from, go) {
      const { broken } = from;
      for (const to of around(from)) {
        if (grid.at(to) === "0") go({ row: to.row, col: to.col, broken }, 1, "step");
        else if (broken < k) go({ row: to.row, col: to.col, broken: broken + 1 }, 1, "break");
      }
    },
    goal: (state) => same(state, goal),
  }),
  // A route has one more cell than it has steps.
  output: (cost) => (cost === null ? -1 : cost + 1),
  words: {
    en: {
      title: "Break k walls",
      statement: `
Walk from the top left cell of a map to the bottom right one. Each step goes up, down, left or
right, and never leaves the map. A cell is floor (0) or wall (1).

You may break up to k walls on the way. To break a wall, step into it.

Print the number of cells on a shortest route, with both ends counted, or -1 if there is no route.`,
      numbers: { k: "the wall limit k" },
      fields: { broken: "walls broken" },
      cost: ["# step", "# steps"],
      spent: ["after # step", "after # steps"],
      answer: ["# cell", "# cells"],
    },
    ko: {
      title: "벽 부수고 이동하기 2",
      statement: `
맵의 맨 왼쪽 위 칸에서 맨 오른쪽 아래 칸까지 가려고 합니다. 한 걸음에 상하좌우로 한 칸씩 움직이며,
맵 밖으로는 나갈 수 없습니다. 0은 빈칸이고, 1은 벽입니다.

가는 길에 벽을 k개까지 부술 수 있습니다. 벽을 부수면서 그 칸으로 들어가는 것도 한 걸음입니다.

가장 짧은 경로가 지나는 칸의 수를 출력하세요. 출발하는 칸과 도착하는 칸도 셉니다. 도착할 수 없으면
-1을 출력합니다.`,
      numbers: { k: "부술 수 있는 벽의 수 k" },
      fields: { broken: "부순 벽의 수" },
      cost: "#걸음",
      spent: "#걸음 만에",
      answer: "#칸",
    },
  },
  samples: [
    `
5 5 2
01000
01010
00011
11111
11110`,
    `
1 5 2
01110`,
  ],
};
