/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "escape",
  limits: { seconds: 1, megabytes: 256 },
  input: {
    cases: [1, 100],
    lines: ["cols rows", "grid"],
    numbers: { rows: [1, 1000], cols: [1, 1000] },
    cells: { floor: ".", wall: "#" },
    places: { runner: "@", fire: { glyph: "*", count: [0, 999_999] } },
  },
  rules({ grid, rows, cols, runner, fire }, { around, distancesFrom }) {
    const burnsAt = distancesFrom(fire, (cell) => grid.at(cell) !== "#");
    return {
      // To be somewhere sooner is never worse, so the time need not be part of the state.
      starts: [runner],
      moves(from, go, seconds) {
        for (const to of around(from)) if (grid.at(to) !== "#" && seconds + 1 < burnsAt(to)) go(to);
      },
      goal: ({ row, col }) => row === 0 || col === 0 || row === rows - 1 || col === cols - 1,
      hazard: { name: "fire", reaches: burnsAt },
    };
  },
  output: (seconds) => (seconds === null ? "IMPOSSIBLE" : seconds + 1),
  words: {
    en: {
      title: "Burning buildings",
      statement: `
A building has floor (.), walls (#), one runner (@) and any number of fires (*). Each second, every
fire spreads to the four cells beside it, and the runner takes one step up, down, left or right. Walls
stop both. The runner may not enter a cell in the second that it catches fire, but may leave one then.

The runner gets out by a step off the grid, from any cell of its border. For each building, print the
fewest seconds that this takes, with that last step, or IMPOSSIBLE. Note that the width comes first.`,
      cost: ["# second", "# seconds"],
      spent: ["in # second", "in # seconds"],
      answer: ["# second", "# seconds"],
      why: (seconds) => `${seconds} to reach the border, and 1 to step off the grid`,
      noRoute: "the runner cannot get out",
      stepOff: "step off the grid",
    },
    ko: {
      title: "불",
      statement: `
빈칸(.)과 벽(#)으로 된 건물에 사람(@)이 한 명 있고, 곳곳에 불(*)이 났습니다. 불이 없을 수도
있습니다. 1초마다 불은 상하좌우 네 칸으로 번지고, 사람은 상하좌우로 한 칸 움직입니다. 사람도 불도
벽은 지나지 못합니다. 불이 붙는 바로 그때 그 칸에 들어갈 수는 없지만, 그 칸에서 나올 수는 있습니다.

가장자리 칸에서 건물 밖으로 한 걸음 더 나가면 탈출합니다. 건물마다, 이 마지막 걸음까지 합해서
탈출에 최소 몇 초가 걸리는지 출력하세요. 탈출할 수 없으면 IMPOSSIBLE을 출력합니다. 입력에서 너비가
높이보다 먼저 나오니 주의하세요.`,
      places: { runner: "사람", fire: "불" },
      cost: "#초",
      spent: "#초 만에",
      answer: "#초",
      why: (seconds) => `가장자리까지 ${seconds}초, 건물 밖으로 나가는 데 1초`,
      noRoute: "탈출할 수 없음",
      stepOff: "건물 밖으로 탈출",
    },
  },
  samples: [
    `
3
6 4
######
#*.@.#
#.##..
######
4 3
#.##
#.@#
#*##
2 1
@*`,
  ],
};
