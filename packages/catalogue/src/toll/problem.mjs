/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "toll",
  limits: { seconds: 1, megabytes: 256 },
  input: {
    until: "0",
    lines: ["side", "grid"],
    numbers: { side: [2, 125] },
    cells: { floor: "0123456789" },
    spaced: true,
    places: { start: "top left", goal: "bottom right" },
    alwaysRoute: true,
  },
  rules: ({ grid, start, goal }, { around, same }) => ({
    starts: [start],
    startCost: Number(grid.at(start)),
    moves(from, go) {
      for (const to of around(from)) go(to, Number(grid.at(to)), "step");
    },
    goal: (state) => same(state, goal),
  }),
  output: (cost, caseNumber) => `Problem ${caseNumber}: ${cost}`,
  words: {
    en: {
      title: "Cave of tolls",
      statement: `
Walk from the top left cell of a square cave to the bottom right one. Each step goes up, down, left
or right, and never leaves the cave. Each cell holds a toll from 0 to 9. You pay the toll of every
cell on your route, and that includes both ends.

For case k, print "Problem k: t" on a line, where t is the least total.`,
      cells: { floor: "toll" },
      cost: "# in tolls",
      spent: "with # paid",
    },
    ko: {
      title: "녹색 옷 입은 애가 젤다지?",
      statement: `
정사각형 동굴의 맨 왼쪽 위 칸에서 맨 오른쪽 아래 칸까지 가려고 합니다. 한 걸음에 상하좌우로 한 칸씩
움직이며, 동굴 밖으로는 나갈 수 없습니다. 칸마다 0부터 9까지의 통행료가 적혀 있고, 지나는 칸마다
그만큼을 내야 합니다. 출발하는 칸과 도착하는 칸에서도 냅니다.

k번째 테스트 케이스마다 "Problem k: t"를 한 줄에 출력하세요. t는 통행료 합의 최솟값입니다.`,
      cells: { floor: "통행료" },
      cost: "통행료 #",
    },
  },
  samples: [
    `
2
3 7
2 4
5
1 9 1 1 1
1 9 1 9 1
1 9 0 9 1
1 1 1 9 1
9 9 9 9 2
0`,
  ],
};
