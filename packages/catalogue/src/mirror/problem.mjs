/** @type {import("gridwalk").Problem<"heading">} */
export default {
  name: "mirror",
  limits: { seconds: 2, megabytes: 128 },
  input: {
    lines: ["side", "grid"],
    numbers: { side: [2, 50] },
    cells: { floor: ".", wall: "*", spot: "!" },
    places: { doors: { glyph: "#", count: 2 } },
    alwaysRoute: true,
  },
  rules: ({ grid, doors: [first, second] }, { ahead, turnLeft, turnRight, same }) => ({
    // The heading is the way that the light leaves the cell.
    state: { heading: 4 },
    starts: [0, 1, 2, 3].map((heading) => ({ row: first.row, col: first.col, heading })),
    moves(from, go) {
      const { row, col } = ahead(from, from.heading);
      const cell = grid.at({ row, col });
      if (cell !== "*") go({ row, col, heading: from.heading }, 0, "pass");
      if (cell === "!") {
        go({ row, col, heading: turnRight(from.heading) }, 1, "reflect");
        go({ row, col, heading: turnLeft(from.heading) }, 1, "reflect");
      }
    },
    goal: (state) => same(state, second),
  }),
  output: (cost) => cost ?? -1,
  labels: { heading: ["north", "east", "south", "west"] },
  words: {
    en: {
      title: "Mirrors",
      statement: `
A square house has two doors (#), walls (*), empty cells (.) and spots that can hold a mirror (!).

Light leaves one door in any of the four directions, and runs straight until it meets a wall or the
edge of the house. A mirror has two sides and stands at 45 degrees, so it turns the light left or
right, as you choose. A spot with no mirror lets the light pass.

Print the fewest mirrors that bring the light to the other door.`,
      places: { doors: "door" },
      cost: ["# mirror", "# mirrors"],
      noRoute: "the light cannot get there",
    },
    ko: {
      title: "거울 설치",
      statement: `
정사각형 집에 문(#) 두 개와 벽(*), 빈칸(.), 그리고 거울을 놓을 수 있는 자리(!)가 있습니다.

빛은 한쪽 문에서 상하좌우 중 원하는 방향으로 나와, 벽이나 집의 끝을 만날 때까지 곧게 나아갑니다.
거울은 양면이고 45도로 놓이므로, 빛을 왼쪽이나 오른쪽 중 원하는 쪽으로 꺾습니다. 거울을 놓지 않은
자리는 빛이 그대로 지나갑니다.

빛이 다른 쪽 문에 닿게 하려면 거울이 최소 몇 개 필요한지 출력하세요.`,
      cells: { spot: "거울 자리" },
      places: { doors: "문" },
      actions: { pass: "직진", reflect: "거울로 꺾기" },
      cost: "거울 #개",
      noRoute: "빛이 닿을 수 없음",
    },
  },
  samples: [
    `
4
#.!*
*...
!.!.
#*..`,
    `
3
*.*
#!#
.!.`,
  ],
};
