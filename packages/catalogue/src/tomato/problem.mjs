/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "tomato",
  limits: { seconds: 1, megabytes: 256 },
  input: {
    lines: ["cols rows", "grid"],
    numbers: { rows: [2, 1000], cols: [2, 1000] },
    cells: { floor: "0", wall: ["-1"] },
    spaced: true,
    places: { ripe: { glyph: "1", count: [0, 1_000_000] } },
  },
  legal: ({ grid, ripe }) =>
    ripe.length > 0 ||
    grid.findAll("0").length > 0 || { en: "there is no tomato", ko: "토마토가 하나도 없습니다" },
  rules: ({ grid, ripe }, { around }) => ({
    starts: ripe,
    moves(from, go) {
      for (const to of around(from)) if (grid.at(to) === "0") go(to);
    },
    answer(daysOf) {
      let last = 0;
      for (const unripe of grid.findAll("0")) {
        const days = daysOf(unripe);
        if (days === null) return null;
        last = Math.max(last, days);
      }
      return last;
    },
  }),
  output: (days) => days ?? -1,
  words: {
    en: {
      title: "Tomatoes",
      statement: `
Each cell of a box holds a ripe tomato (1), an unripe one (0), or nothing (-1). There is at least one
tomato. Each day, every ripe tomato ripens the unripe ones above, below, left and right of it.

Print the number of days until all are ripe. That is 0 if they are ripe at the start. Print -1 if
some never ripen. Note that the input gives the number of columns first.`,
      cells: { floor: "unripe tomato", wall: "empty cell" },
      places: { ripe: "ripe tomato" },
      actions: { move: "ripen" },
      cost: ["# day", "# days"],
      spent: ["in # day", "in # days"],
      noRoute: "some tomato never ripens",
      unreached: "never ripens",
    },
    ko: {
      title: "토마토",
      statement: `
상자의 각 칸에는 익은 토마토(1)나 익지 않은 토마토(0)가 들어 있거나, 아무것도 없습니다(-1).
토마토는 적어도 하나 있습니다. 하루가 지날 때마다, 익은 토마토의 상하좌우에 있는 토마토가 익습니다.

토마토가 모두 익기까지 며칠이 걸리는지 출력하세요. 처음부터 모두 익어 있으면 0을, 끝내 익지 않는
토마토가 있으면 -1을 출력합니다. 입력에서 열의 수가 행의 수보다 먼저 나오니 주의하세요.`,
      cells: { floor: "익지 않은 토마토", wall: "빈칸" },
      places: { ripe: "익은 토마토" },
      actions: { move: "익음" },
      cost: "#일",
      spent: "#일 만에",
      noRoute: "끝내 익지 않는 토마토가 있음",
      unreached: "끝내 익지 않는 토마토",
    },
  },
  samples: [
    `
5 3
1 0 -1 0 0
0 0 -1 0 1
-1 0 0 0 0`,
    `
3 2
1 -1 0
0 0 -1`,
  ],
};
