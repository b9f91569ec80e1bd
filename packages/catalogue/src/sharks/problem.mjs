/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "sharks",
  limits: { seconds: 2, megabytes: 512 },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [2, 50], cols: [2, 50] },
    cells: { floor: "0" },
    spaced: true,
    places: { shark: { glyph: "1", count: [1, 2499] } },
  },
  legal: ({ rows, cols, shark }) =>
    shark.length < rows * cols || { en: "there is no empty cell", ko: "빈칸이 하나도 없습니다" },
  rules: ({ grid, shark }) => ({
    starts: shark,
    moves({ row, col }, go) {
      for (let down = -1; down <= 1; down++) {
        for (let right = -1; right <= 1; right++) {
          if (down !== 0 || right !== 0) go({ row: row + down, col: col + right });
        }
      }
    },
    answer: (stepsTo) =>
      grid.findAll("0").reduce((most, at) => Math.max(most, stepsTo(at) ?? 0), 0),
  }),
  output: (steps) => steps ?? -1,
  words: {
    en: {
      title: "Far from the sharks",
      statement: `
Each cell of a sea is empty (0) or holds a shark (1). There is at least one of each. A step goes to
any of the eight cells around, so it may be diagonal.

A cell's safety is the fewest steps from it to a shark. Print the greatest safety of any cell.`,
      cells: { floor: "empty cell" },

      cost: ["# step", "# steps"],
      spent: ["after # step", "after # steps"],
    },
    ko: {
      title: "아기 상어 2",
      statement: `
바다의 각 칸은 비어 있거나(0) 상어가 한 마리 있습니다(1). 빈칸과 상어는 각각 하나 이상 있습니다.
한 번에 대각선을 포함한 여덟 방향 중 하나로 한 칸 움직일 수 있습니다.

어떤 칸에서 가장 가까운 상어까지 가는 데 필요한 이동 횟수를 그 칸의 안전 거리라고 합니다. 안전
거리의 최댓값을 출력하세요.`,
      cells: { floor: "빈칸" },
      places: { shark: "상어" },
      cost: "이동 #번",
      spent: "#번 움직여",
    },
  },
  samples: [
    `
4 6
1 0 0 0 0 0
0 0 0 0 0 0
0 0 0 0 0 0
0 1 0 0 0 0`,
    `
2 2
0 0
0 1`,
  ],
};
