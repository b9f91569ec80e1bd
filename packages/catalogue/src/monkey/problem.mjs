// A knight's eight jumps: one cell along one axis, and two along the other.
const JUMPS = [-2, -1, 1, 2].flatMap((down) =>
  [-1, 1].map((side) => ({ down, right: side * (3 - Math.abs(down)) })),
);

/** @type {import("gridwalk").Problem<"jumps">} */
export default {
  name: "monkey",
  limits: { seconds: 2, megabytes: 256 },
  input: {
    lines: ["k", "cols rows", "grid"],
    numbers: { k: [0, 30], rows: [1, 200], cols: [1, 200] },
    cells: { floor: "0", wall: "1" },
    spaced: true,
    places: { start: "top left", goal: "bottom right" },
  },
  rules: ({ grid, k, start, goal }, { around, same }) => ({
    // The number of jumps made so far: 0 to k.
    state: { jumps: k + 1 },
    starts: [{ row: start.row, col: start.col, jumps: 0 }],
    moves(from, go) {
      const { row, col, jumps } = from;
      for (const to of around(from)) {
        if (grid.at(to) === "0") go({ row: to.row, col: to.col, jumps }, 1, "step");
      }
      if (jumps === k) return;
      for (const { down, right } of JUMPS) {
        const to = { row: row + down, col: col + right, jumps: jumps + 1 };
        if (grid.at(to) === "0") go(to, 1, "jump");
      }
    },
    goal: (state) => same(state, goal),
  }),
  output: (cost) => cost ?? -1,
  words: {
    en: {
      title: "Jumping monkey",
      statement: `
A monkey goes from the top left cell of a field to the bottom right one. A cell is floor (0) or
wall (1). A move is a step up, down, left or right, or else a jump.

The monkey jumps like a knight in chess: two cells along a row or a column, and one cell to the
side. It may jump at most k times. A jump passes over walls, but no move may end on a wall or
outside the field.

Print the fewest moves, or -1 if there is no route. Note that the input gives the number of columns
before the number of rows.`,
      numbers: { k: "the jump limit k" },
      fields: { jumps: "jumps made" },
      cost: ["# move", "# moves"],
      spent: ["after # move", "after # moves"],
    },
    ko: {
      title: "말이 되고픈 원숭이",
      statement: `
원숭이가 들판의 맨 왼쪽 위 칸에서 맨 오른쪽 아래 칸까지 가려고 합니다. 0은 빈칸이고, 1은 벽입니다.
원숭이는 한 번에 상하좌우로 한 칸 걷거나, 점프를 할 수 있습니다.

점프는 체스의 나이트처럼 가로나 세로로 두 칸, 그 옆으로 한 칸 떨어진 곳으로 뛰는 것이고, k번까지만
할 수 있습니다. 점프로 벽을 뛰어넘을 수는 있지만, 벽 위나 들판 밖에 내려설 수는 없습니다.

최소 이동 횟수를 출력하세요. 도착할 수 없으면 -1을 출력합니다. 입력에서 열의 수가 행의 수보다 먼저
나오니 주의하세요.`,
      numbers: { k: "점프할 수 있는 횟수 k" },
      fields: { jumps: "점프한 횟수" },
      cost: "이동 #번",
      spent: "#번 움직여",
    },
  },
  samples: [
    `
1
5 3
0 0 0 1 1
0 0 0 1 1
1 0 0 1 0`,
    `
2
2 2
0 1
1 0`,
  ],
};
