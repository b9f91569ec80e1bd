/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "game-map",
  limits: { seconds: 1, megabytes: 256 },
  function: { parameter: "maps", rows: "numbers" },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [1, 100], cols: [1, 100] },
    cells: { floor: "1", wall: "0" },
    spaced: true,
    places: { start: "top left", goal: "bottom right" },
  },
  legal: ({ rows, cols }) =>
    rows * cols > 1 || { en: "the map has only one cell", ko: "맵에 칸이 하나뿐입니다" },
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
      title: "Game map",
      statement: `
A player stands in the top left cell of a map, and the other team's base is in the bottom right one.
Each step goes up, down, left or right, and never leaves the map. A cell is floor (1) or wall (0).
The map has at least two cells.

The answer is the number of cells on a shortest route, with both ends counted, or -1 if there is no
route.

The time limit is our estimate of the judge's test of efficiency.`,
      places: { goal: "base" },
      cost: ["# step", "# steps"],
      spent: ["after # step", "after # steps"],
      answer: ["# cell", "# cells"],
    },
    ko: {
      title: "게임 맵 최단거리",
      statement: `
캐릭터는 맵의 맨 왼쪽 위 칸에 있고, 상대 팀 진영은 맨 오른쪽 아래 칸에 있습니다. 한 걸음에
상하좌우로 한 칸씩 움직이며, 맵 밖으로는 나갈 수 없습니다. 1은 길이고, 0은 벽입니다. 맵에는 칸이
적어도 두 개 있습니다.

답은 가장 짧은 경로가 지나는 칸의 수입니다. 출발하는 칸과 도착하는 칸도 셉니다. 상대 팀 진영까지 갈
수 없으면 답은 -1입니다.

시간 제한은 원래 문제의 효율성 테스트를 어림한 값입니다.`,
      cells: { floor: "길" },
      places: { goal: "상대 팀 진영" },
      cost: "#걸음",
      spent: "#걸음 만에",
      answer: "#칸",
    },
  },
  samples: [
    `
3 5
1 0 1 1 1
1 0 1 0 1
1 1 1 0 1`,
    `
3 3
1 1 1
1 1 0
1 0 1`,
  ],
};
