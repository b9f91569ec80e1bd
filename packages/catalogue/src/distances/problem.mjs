/** @type {import("gridwalk").Problem<never, string>} */
export default {
  name: "distances",
  limits: { seconds: 1, megabytes: 128 },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [2, 1000], cols: [2, 1000] },
    cells: { floor: "1", wall: "0" },
    spaced: true,
    places: { target: "2" },
  },
  rules: ({ grid, rows, cols, target }, { around }) => ({
    // A route can be walked both ways, so one search from the target serves every cell.
    starts: [target],
    moves(from, go) {
      for (const to of around(from)) if (grid.at(to) !== "0") go(to);
    },
    answer: (stepsTo) =>
      Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, col) =>
          grid.at({ row, col }) === "0" ? 0 : (stepsTo({ row, col }) ?? -1),
        ),
      ),
  }),
  output: (table) => table,
  words: {
    en: {
      title: "Distances",
      statement: `
A map has open cells (1), walls (0) and one target (2). A step goes up, down, left or right, and never
onto a wall.

Print the map again, with a number in place of each cell and a space between two numbers. For an open
cell, print the fewest steps from it to the target, or -1 if there is no route. For the target, and
for every wall, print 0.`,
      cells: { floor: "open cell" },
      cost: ["# step", "# steps"],
      spent: ["after # step", "after # steps"],
      answer: "each cell's steps to the target",
      unreached: "no route, so it prints -1",
    },
    ko: {
      title: "쉬운 최단거리",
      statement: `
지도에 갈 수 있는 땅(1)과 벽(0), 그리고 목표 지점(2) 하나가 있습니다. 한 걸음에 상하좌우로 한 칸씩
움직이며, 벽으로는 갈 수 없습니다.

지도와 같은 모양으로, 칸마다 수 하나를 공백으로 구분해 출력하세요. 갈 수 있는 땅에는 그 칸에서 목표
지점까지의 최소 걸음 수를 출력하고, 목표 지점까지 갈 수 없으면 -1을 출력합니다. 목표 지점과 모든
벽에는 0을 출력합니다.`,
      cells: { floor: "땅" },
      places: { target: "목표 지점" },
      cost: "#걸음",
      spent: "#걸음 만에",
      answer: "각 칸에서 목표 지점까지의 걸음 수",
      unreached: "갈 수 없어 -1을 출력하는 칸",
    },
  },
  samples: [
    `
3 5
1 1 1 0 1
1 0 2 1 0
1 1 0 1 1`,
  ],
};
