/** @type {import("gridwalk").Problem<"heading">} */
export default {
  name: "laser",
  limits: { seconds: 1, megabytes: 128 },
  input: {
    lines: ["cols rows", "grid"],
    numbers: { rows: [1, 100], cols: [1, 100] },
    cells: { floor: ".", wall: "*" },
    places: { ends: { glyph: "C", count: 2 } },
    alwaysRoute: true,
  },
  rules: ({ grid, ends: [first, second] }, { ahead, turnLeft, turnRight, same }) => ({
    // The heading is the way that the beam leaves the cell.
    state: { heading: 4 },
    starts: [0, 1, 2, 3].map((heading) => ({ row: first.row, col: first.col, heading })),
    moves(from, go) {
      const { row, col } = ahead(from, from.heading);
      const cell = grid.at({ row, col });
      if (cell !== "*") go({ row, col, heading: from.heading }, 0, "pass");
      if (cell === ".") {
        go({ row, col, heading: turnLeft(from.heading) }, 1, "reflect");
        go({ row, col, heading: turnRight(from.heading) }, 1, "reflect");
      }
    },
    goal: (state) => same(state, second),
  }),
  output: (cost) => cost ?? -1,
  labels: { heading: ["north", "east", "south", "west"] },
  words: {
    en: {
      title: "Laser link",
      statement: `
Two cells of a map are marked C. A laser beam leaves one of them, going up, down, left or right as
you choose. It runs straight until it meets a wall (*) or the edge of the map.

You may put a mirror on any floor cell (.). A mirror turns the beam 90 degrees, left or right as you
choose.

Print the fewest mirrors that bring the beam to the other C. Note that the input gives the number of
columns before the number of rows.`,
      places: { ends: "end of the beam" },
      cost: ["# mirror", "# mirrors"],
      noRoute: "the beam cannot get there",
    },
    ko: {
      title: "레이저 통신",
      statement: `
지도에 C로 표시된 칸이 두 개 있습니다. 한쪽 C에서 상하좌우 중 원하는 방향으로 레이저를 쏩니다.
레이저는 벽(*)이나 지도의 끝을 만날 때까지 곧게 나아갑니다.

빈칸(.)에는 어디든 거울을 놓을 수 있습니다. 거울은 레이저를 왼쪽이나 오른쪽 중 원하는 쪽으로 90도
꺾습니다.

레이저가 다른 쪽 C에 닿게 하려면 거울이 최소 몇 개 필요한지 출력하세요. 입력에서 열의 수가 행의
수보다 먼저 나오니 주의하세요.`,
      places: { ends: "통신 지점" },
      actions: { pass: "직진", reflect: "거울로 꺾기" },
      cost: "거울 #개",
      noRoute: "레이저가 닿을 수 없음",
    },
  },
  samples: [
    `
6 4
C.*...
..*.*.
....*C
.*....`,
    `
4 1
C..C`,
  ],
};
