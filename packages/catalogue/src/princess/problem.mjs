/** @type {import("gridwalk").Problem<"armed">} */
export default {
  name: "princess",
  limits: { seconds: 1, megabytes: 256 },
  input: {
    lines: ["rows cols t", "grid"],
    numbers: { rows: [3, 100], cols: [3, 100], t: [1, 10000] },
    cells: { floor: "0", wall: "1" },
    spaced: true,
    places: { start: "top left", goal: "bottom right", sword: "2" },
  },
  rules: ({ grid, t, start, goal }, { around, same }) => ({
    // Whether the hero has the sword.
    state: { armed: 2 },
    starts: [{ row: start.row, col: start.col, armed: 0 }],
    moves({ row, col, armed }, go) {
      for (const to of around({ row, col })) {
        const cell = grid.at(to);
        if (cell === "2" && !armed) go({ row: to.row, col: to.col, armed: 1 }, 1, "take");
        else if (cell !== "1") go({ row: to.row, col: to.col, armed }, 1, "step");
        else if (armed) go({ row: to.row, col: to.col, armed }, 1, "break");
      }
    },
    goal: (state) => same(state, goal),
    maxCost: t,
  }),
  output: (cost) => cost ?? "Fail",
  labels: { armed: ["no", "yes"] },
  words: {
    en: {
      title: "Save the princess",
      statement: `
A hero stands in the top left cell of a castle, and the princess waits in the bottom right one. Each
step goes up, down, left or right, and never leaves the castle. A cell is floor (0) or wall (1).

One cell holds a sword (2), which may be out of reach. The hero takes it by entering that cell. From
then on, the hero may step into any number of walls.

Print the fewest steps to the princess, or "Fail" if no route has t steps or fewer.`,
      places: { goal: "princess" },
      numbers: { t: "the step limit t" },
      fields: { armed: "sword held" },
      actions: { take: "take the sword" },
      cost: ["# step", "# steps"],
      spent: ["after # step", "after # steps"],
      noRoute: "no route is short enough",
    },
    ko: {
      title: "공주님을 구해라!",
      statement: `
용사는 성의 맨 왼쪽 위 칸에 있고, 공주는 맨 오른쪽 아래 칸에서 기다립니다. 한 걸음에 상하좌우로 한
칸씩 움직이며, 성 밖으로는 나갈 수 없습니다. 0은 빈칸이고, 1은 벽입니다.

어느 한 칸에는 검(2)이 놓여 있는데, 그 칸까지 갈 수 없을 수도 있습니다. 그 칸에 들어가면 검을 얻고,
그때부터는 벽을 몇 개든 부수고 지나갈 수 있습니다.

공주에게 가는 최소 걸음 수를 출력하세요. t걸음 안에 갈 수 없으면 "Fail"을 출력합니다. 정확히
t걸음에 도착해도 구한 것입니다.`,
      places: { goal: "공주", sword: "검" },
      numbers: { t: "걸음 수 제한 t" },
      fields: { armed: "검을 가졌는지 여부" },
      actions: { take: "검 줍기" },
      cost: "#걸음",
      spent: "#걸음 만에",
      noRoute: "제한 안에 공주에게 갈 수 없음",
    },
  },
  samples: [
    `
4 5 9
0 0 0 2 1
0 1 1 1 1
0 1 0 0 0
0 1 0 1 0`,
    `
3 3 3
0 0 0
0 1 0
2 0 0`,
  ],
};
