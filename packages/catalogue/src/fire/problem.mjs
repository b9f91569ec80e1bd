/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "fire",
  limits: { seconds: 1, megabytes: 256 },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [1, 1000], cols: [1, 1000] },
    cells: { floor: ".", wall: "#" },
    places: { runner: "J", fire: { glyph: "F", count: [0, 999_999] } },
  },
  rules({ grid, rows, cols, runner, fire }, { around, distancesFrom }) {
    const burnsAt = distancesFrom(fire, (cell) => grid.at(cell) !== "#");
    return {
      // To be somewhere sooner is never worse, so the time need not be part of the state.
      starts: [runner],
      moves(from, go, minutes) {
        for (const to of around(from)) if (grid.at(to) !== "#" && minutes + 1 < burnsAt(to)) go(to);
      },
      goal: ({ row, col }) => row === 0 || col === 0 || row === rows - 1 || col === cols - 1,
      hazard: { name: "fire", reaches: burnsAt },
    };
  },
  output: (minutes) => (minutes === null ? "IMPOSSIBLE" : minutes + 1),
  words: {
    en: {
      title: "Fire!",
      statement: `
A runner (J) is in a maze of floor (.), walls (#) and any number of fires (F). Each minute the runner
takes one step up, down, left or right, and every fire spreads to the four cells beside it. Walls
stop both. The runner may not enter a cell in the minute that it catches fire, but may leave one then.

The runner gets out by a step off the grid, from any cell of its border. Print the fewest minutes
that this takes, with that last step, or IMPOSSIBLE.`,
      cost: ["# minute", "# minutes"],
      spent: ["in # minute", "in # minutes"],
      answer: ["# minute", "# minutes"],
      why: (minutes) => `${minutes} to reach the border, and 1 to step off the grid`,
      noRoute: "the runner cannot get out",
      stepOff: "step off the grid",
    },
    ko: {
      title: "불!",
      statement: `
빈칸(.)과 벽(#)으로 된 미로에 사람(J)이 한 명 있고, 곳곳에 불(F)이 났습니다. 불이 없을 수도
있습니다. 1분마다 사람은 상하좌우로 한 칸 움직이고, 불은 상하좌우 네 칸으로 번집니다. 사람도 불도
벽은 지나지 못합니다. 불이 붙는 바로 그때 그 칸에 들어갈 수는 없지만, 그 칸에서 나올 수는 있습니다.

가장자리 칸에서 미로 밖으로 한 걸음 더 나가면 탈출합니다. 이 마지막 걸음까지 합해서 탈출에 최소
몇 분이 걸리는지 출력하세요. 탈출할 수 없으면 IMPOSSIBLE을 출력합니다.`,
      places: { runner: "사람", fire: "불" },
      cost: "#분",
      spent: "#분 만에",
      answer: "#분",
      why: (minutes) => `가장자리까지 ${minutes}분, 미로 밖으로 나가는 데 1분`,
      noRoute: "탈출할 수 없음",
      stepOff: "미로 밖으로 탈출",
    },
  },
  samples: [
    `
5 6
###.##
#F...#
#.#J.#
#.#..#
####.#`,
    `
4 4
#.##
#.F#
#J.#
####`,
  ],
};
