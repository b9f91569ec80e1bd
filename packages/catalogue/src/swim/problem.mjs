// A whirlpool rests once in this many seconds. Change it to set a variant.
const PERIOD = 3;

/** @type {import("gridwalk").Problem<"phase">} */
export default {
  name: "swim",
  limits: { seconds: 2, megabytes: 256 },
  input: {
    cases: [1, Infinity],
    lines: ["side", "grid", "start.row start.col", "goal.row goal.col"],
    numbers: { side: [2, 15] },
    cells: { floor: "0", wall: "1", whirlpool: "2" },
    spaced: true,
    places: { start: { from: 0 }, goal: { from: 0 } },
  },
  // The start may be the goal, but many accepted programs take for granted that it is not.
  avoid: ({ start, goal }, { same }) => same(start, goal),
  rules: ({ grid, start, goal }, { around, same }) => ({
    // The phase is the time modulo PERIOD.
    state: { phase: PERIOD },
    starts: [{ row: start.row, col: start.col, phase: 0 }],
    moves(from, go) {
      const phase = (from.phase + 1) % PERIOD;
      for (const to of around(from)) {
        const cell = grid.at(to);
        if (cell === "0" || (cell === "2" && phase === 0)) {
          go({ row: to.row, col: to.col, phase }, 1, "move");
        }
      }
      go({ row: from.row, col: from.col, phase }, 1, "wait");
    },
    goal: (state) => same(state, goal),
  }),
  output: (cost, caseNumber) => `#${caseNumber} ${cost ?? -1}`,
  words: {
    en: {
      title: "Swimming race",
      statement: `
A square sea has water (0), rocks (1) and whirlpools (2). Each second the swimmer moves one cell up,
down, left or right, or waits. The swimmer never enters a rock, and never leaves the sea.

The clock starts at 0. A whirlpool can be entered only by a move that arrives at second ${PERIOD},
${2 * PERIOD}, ${3 * PERIOD} and so on. Once on it, the swimmer may stay or leave at any time.

Find the least time from the start to the goal. Both are water cells.

For case k, print "#k t" on a line, where t is that time, or -1 if there is no route.`,
      cells: { floor: "water", wall: "rock" },
      fields: { phase: `time mod ${PERIOD}` },
      cost: ["# second", "# seconds"],
      spent: ["in # second", "in # seconds"],
    },
    ko: {
      title: "수영대회 결승전",
      statement: `
정사각형 바다에 물(0), 바위(1), 소용돌이(2)가 있습니다. 선수는 1초마다 상하좌우로 한 칸 헤엄치거나
제자리에서 기다립니다. 바위로는 갈 수 없고, 바다 밖으로도 나갈 수 없습니다.

시간은 0초에서 시작합니다. 소용돌이 칸에는 도착하는 시각이 ${PERIOD}초, ${2 * PERIOD}초,
${3 * PERIOD}초, …일 때만 들어갈 수 있습니다. 한번 들어간 뒤에는 머물러도 되고 언제 나와도 됩니다.

출발점에서 도착점까지 가는 최소 시간을 구하세요. 두 칸은 모두 물입니다.

k번째 테스트 케이스마다 "#k t"를 한 줄에 출력하세요. t는 그 시간이고, 도착할 수 없으면 -1입니다.`,
      cells: { floor: "물", wall: "바위", whirlpool: "소용돌이" },
      fields: { phase: `시간의 나머지(${PERIOD}초 주기)` },
      actions: { move: "헤엄치기" },
      cost: "#초",
      spent: "#초 만에",
    },
  },
  samples: [
    `
3
3
0 2 0
1 1 2
0 0 0
0 0
2 0
3
0 0 2
0 1 0
0 0 0
0 0
1 2
2
1 0
0 1
0 1
1 0`,
  ],
};
