/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "tomato-3d",
  limits: { seconds: 1, megabytes: 256 },
  input: {
    lines: ["cols rows layers", "grid"],
    numbers: { rows: [2, 100], cols: [2, 100] },
    layers: [1, 100],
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
      // With layers, `around` gives six cells.
      for (const to of around(from)) if (grid.at(to) === "0") go(to);
    },
    answer(daysOf) {
      const days = grid.findAll("0").map(daysOf);
      return days.includes(null) ? null : days.reduce((a, b) => Math.max(a ?? 0, b ?? 0), 0);
    },
  }),
  output: (days) => days ?? -1,
  words: {
    en: {
      title: "Tomatoes in a stack",
      statement: `
Boxes of one size are stacked in layers. Each cell holds a ripe tomato (1), an unripe one (0), or
nothing (-1). There is at least one tomato. Each day, every ripe tomato ripens the unripe ones in six
cells: the four beside it in its own layer, the one above it, and the one below it.

Print the number of days until all are ripe. That is 0 if they are ripe at the start. Print -1 if
some never ripen. The input gives the number of columns first, and the bottom layer first.`,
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
크기가 같은 상자가 여러 층으로 쌓여 있습니다. 각 칸에는 익은 토마토(1)나 익지 않은 토마토(0)가 들어
있거나, 아무것도 없습니다(-1). 토마토는 적어도 하나 있습니다. 하루가 지날 때마다, 익은 토마토의 앞,
뒤, 왼쪽, 오른쪽과 바로 위층, 아래층에 있는 토마토가 익습니다.

토마토가 모두 익기까지 며칠이 걸리는지 출력하세요. 처음부터 모두 익어 있으면 0을, 끝내 익지 않는
토마토가 있으면 -1을 출력합니다. 입력에서는 열의 수가 행의 수보다 먼저 나오고, 맨 아래층부터 주어집니다.`,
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
4 2 3
1 0 -1 0
0 0 -1 0
-1 -1 -1 0
-1 0 -1 -1
0 0 0 0
-1 0 -1 0`,
    `
2 2 2
0 -1
-1 1
-1 0
0 0`,
  ],
};
