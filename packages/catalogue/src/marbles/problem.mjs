// The most tilts that a player may use. Change it to set a variant.
const TILTS = 10;

const ACTIONS = ["tilt up", "tilt right", "tilt down", "tilt left"];
const WAYS = ["위로", "오른쪽으로", "아래로", "왼쪽으로"];

/** @type {import("gridwalk").Problem<"blueRow" | "blueCol">} */
export default {
  name: "marbles",
  limits: { seconds: 2, megabytes: 512 },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [3, 10], cols: [3, 10] },
    cells: { floor: ".", wall: "#" },
    places: { red: "R", hole: "O", blue: "B" },
    walled: true,
  },
  rules({ grid, rows, cols, red, hole, blue }, { ahead, same }) {
    /**
     * Where a marble would stop if it were alone, and how many cells it rolls.
     * @param {{ row: number, col: number }} at
     * @param {number} heading
     */
    function roll(at, heading) {
      let cells = 0;
      for (; !same(at, hole) && (grid.at(ahead(at, heading)) ?? "#") !== "#"; cells++) {
        at = ahead(at, heading);
      }
      return { at, cells };
    }
    return {
      // A state's own row and col are those of the red marble.
      state: { blueRow: rows, blueCol: cols },
      starts: [{ row: red.row, col: red.col, blueRow: blue.row, blueCol: blue.col }],
      moves(from, go) {
        if (same(from, hole)) return;
        for (let heading = 0; heading < 4; heading++) {
          const red = roll(from, heading);
          const blue = roll({ row: from.blueRow, col: from.blueCol }, heading);
          if (same(blue.at, hole)) continue;
          if (same(red.at, blue.at)) {
            // The marble that rolled further was behind, so it stops one cell short.
            const behind = red.cells > blue.cells ? red : blue;
            behind.at = ahead(behind.at, (heading + 2) % 4);
          }
          const { row, col } = red.at;
          go({ row, col, blueRow: blue.at.row, blueCol: blue.at.col }, 1, ACTIONS[heading]);
        }
      },
      goal: (state) => same(state, hole),
      maxCost: TILTS,
    };
  },
  output: (cost) => cost ?? -1,
  words: {
    en: {
      title: "Two marbles",
      statement: `
A board holds a red marble (R), a blue marble (B) and a hole (the letter O). You may tilt the board
up, down, left or right. Both marbles then roll that way until neither can move. A wall (#) stops a
marble, and the two marbles never share a cell.

A marble that reaches the hole drops out. You win when red drops. If blue drops, you lose, even if
red dropped first in the same tilt.

Print the fewest tilts that win, or -1 if ${TILTS} tilts are not enough.`,
      places: { red: "red marble", blue: "blue marble" },
      cost: ["# tilt", "# tilts"],
      noRoute: `no win within ${TILTS} tilts`,
    },
    ko: {
      title: "구슬 탈출 2",
      statement: `
보드에 빨간 구슬(R), 파란 구슬(B), 구멍(알파벳 O)이 하나씩 있습니다. 보드를 상하좌우로 기울이면 두
구슬이 함께 그쪽으로 굴러가다가, 둘 다 더 움직일 수 없을 때 멈춥니다. 구슬은 벽(#)에 막히고, 두
구슬이 한 칸에 같이 있을 수는 없습니다.

구멍에 닿은 구슬은 빠집니다. 빨간 구슬이 빠지면 성공이고, 파란 구슬이 빠지면 실패입니다. 한 번
기울였을 때 빨간 구슬에 이어 파란 구슬까지 빠져도 실패입니다.

최소 몇 번 기울여야 성공하는지 출력하세요. ${TILTS}번 안에 성공할 수 없으면 -1을 출력합니다.`,
      places: { red: "빨간 구슬", blue: "파란 구슬", hole: "구멍" },
      actions: Object.fromEntries(ACTIONS.map((id, way) => [id, `${WAYS[way]} 기울이기`])),
      cost: "기울이기 #번",
      spent: "#번 기울여",
      noRoute: `${TILTS}번 안에 성공할 수 없음`,
    },
  },
  samples: [
    `
5 7
#######
#RB...#
#.##..#
#...O##
#######`,
    `
3 6
######
#BR.O#
######`,
  ],
};
