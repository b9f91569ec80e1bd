// The number of colours on the wheel. Change it to set a variant.
const COLOURS = 5;

const NAMES = ["green", "black", "red", "blue", "white"];
const WHEEL = Array.from({ length: COLOURS }, (_, index) => NAMES[index] ?? `colour ${index + 1}`);
const KOREAN_NAMES = ["초록", "검정", "빨강", "파랑", "하양"];
const KOREAN_WHEEL = WHEEL.map((_, index) => KOREAN_NAMES[index] ?? `${index + 1}번 색`);

/** @type {import("gridwalk").Problem<"heading" | "colour">} */
export default {
  name: "monocycle",
  limits: { seconds: 3, megabytes: 256 },
  input: {
    until: "0 0",
    lines: ["rows cols", "grid"],
    numbers: { rows: [1, 25], cols: [1, 25] },
    cells: { floor: ".", wall: "#" },
    othersAreFloor: true,
    places: { start: "S", target: "T" },
  },
  rules: ({ grid, start, target }, { ahead, turnLeft, turnRight, same }) => ({
    state: { heading: 4, colour: COLOURS },
    starts: [{ row: start.row, col: start.col, heading: 0, colour: 0 }],
    moves(from, go) {
      const { row, col, heading, colour } = from;
      const to = ahead(from, heading);
      if (grid.at(to) !== "#") {
        go({ row: to.row, col: to.col, heading, colour: (colour + 1) % COLOURS }, 1, "forward");
      }
      go({ row, col, heading: turnLeft(heading), colour }, 1, "left");
      go({ row, col, heading: turnRight(heading), colour }, 1, "right");
    },
    goal: (state) => state.colour === 0 && same(state, target),
  }),
  output(cost, caseNumber) {
    const result = cost === null ? "destination not reachable" : `minimum time = ${cost} sec`;
    return `${caseNumber > 1 ? "\n" : ""}Case #${caseNumber}\n${result}`;
  },
  labels: { heading: ["north", "east", "south", "west"], colour: WHEEL },
  words: {
    en: {
      title: "The monocycle",
      statement: `
A monocycle's wheel has ${COLOURS} coloured parts. As it rolls, they touch the ground in this order:
${WHEEL.join(", ")}. The rider starts on S, facing north (up), with green on the ground.

In one second the rider either rolls one cell ahead, which brings the next colour down, or turns 90
degrees left or right on the spot, which keeps the colour. A # is blocked and every other cell is
open. The rider never leaves the grid, and may ride over S and T.

Find the least time to stand on T with green on the ground, facing any way.

For case k, print "Case #k". On the next line print "minimum time = t sec", or "destination not
reachable". Print a blank line between two cases, and none after the last.`,
      cost: ["# second", "# seconds"],
      spent: ["in # second", "in # seconds"],
    },
    ko: {
      title: "외발자전거",
      statement: `
외발자전거의 바퀴는 ${COLOURS}가지 색으로 나뉘어 있습니다. 바퀴가 구르면 ${KOREAN_WHEEL.join(", ")}
순서로 땅에 닿습니다. 처음에는 S에서 북쪽(위)을 보고 있고, 초록이 땅에 닿아 있습니다.

1초 동안 앞으로 한 칸 가거나, 제자리에서 왼쪽이나 오른쪽으로 90도 돌 수 있습니다. 앞으로 가면 다음
색이 땅에 닿고, 제자리에서 돌면 색은 그대로입니다. #은 벽이고 나머지 칸은 모두 지나갈 수 있습니다.
S와 T도 지나갈 수 있지만, 격자 밖으로는 나갈 수 없습니다.

초록이 땅에 닿은 채로 T에 서는 최소 시간을 구하세요. 그때 보는 방향은 상관없습니다.

k번째 테스트 케이스마다 "Case #k"를 출력하고, 다음 줄에 "minimum time = t sec"를 출력하세요. t는 그
시간입니다. 도착할 수 없으면 대신 "destination not reachable"을 출력합니다. 케이스 사이에는 빈 줄을
하나 넣고, 마지막 케이스 뒤에는 넣지 않습니다.`,
      places: { target: "도착점" },
      fields: { colour: "땅에 닿은 색" },
      values: { colour: KOREAN_WHEEL },
      actions: { forward: "전진", left: "왼쪽으로 회전", right: "오른쪽으로 회전" },
      cost: "#초",
      spent: "#초 만에",
    },
  },
  samples: [
    `
1 6
S....T
2 2
S#
#T
4 5
.#..T
.#.#.
S..#.
.#...
0 0`,
  ],
};
