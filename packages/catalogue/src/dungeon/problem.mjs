/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "dungeon",
  limits: { seconds: 1, megabytes: 128 },
  input: {
    until: "0 0 0",
    lines: ["layers rows cols", "grid"],
    numbers: { rows: [1, 30], cols: [1, 30] },
    layers: [1, 30],
    blankAfterLayer: true,
    cells: { floor: ".", wall: "#" },
    places: { start: "S", exit: "E" },
  },
  rules: ({ grid, start, exit }, { around, same }) => ({
    starts: [start],
    moves(from, go) {
      // With layers, `around` gives six cells.
      for (const to of around(from)) if (grid.at(to) !== "#") go(to);
    },
    goal: (state) => same(state, exit),
  }),
  output: (minutes) => (minutes === null ? "Trapped!" : `Escaped in ${minutes} minute(s).`),
  words: {
    en: {
      title: "Dungeon",
      statement: `
A building has several layers of open cells (.) and blocked ones (#). Walk from the start (S) to the
exit (E). A step takes one minute, and goes to one of six cells: the four beside you in your layer, or
the one straight above or below. You never leave the building on the way.

For each case, print "Escaped in x minute(s).", where x is the fewest minutes. If there is no route,
print "Trapped!".`,
      cost: ["# minute", "# minutes"],
      spent: ["in # minute", "in # minutes"],
    },
    ko: {
      title: "상범 빌딩",
      statement: `
여러 층으로 된 건물의 각 칸은 비어 있거나(.) 막혀 있습니다(#). 출발점(S)에서 출구(E)까지 가야
합니다. 1분에 한 칸씩, 같은 층의 동서남북이나 바로 위층, 아래층의 칸으로 움직일 수 있습니다. 도중에
건물 밖으로 나갈 수는 없습니다.

각 테스트 케이스마다 "Escaped in x minute(s)."를 출력하세요. x는 탈출에 걸리는 최소 시간입니다.
탈출할 수 없으면 "Trapped!"를 출력합니다.`,
      cost: "#분",
      spent: "#분 만에",
      noRoute: "탈출할 수 없음",
    },
  },
  samples: [
    `
3 3 4
S..#
##.#
E#..

####
####
.##.

....
.##.
.##.

2 1 2
S#

#E

0 0 0`,
  ],
};
