/** @type {import("gridwalk").Problem<"pulled">} */
export default {
  name: "lever",
  limits: { seconds: 10, megabytes: 256 },
  function: { parameter: "maps", rows: "strings" },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [5, 100], cols: [5, 100] },
    cells: { floor: "O", wall: "X" },
    places: { start: "S", exit: "E", lever: "L" },
  },
  rules: ({ grid, start, exit }, { around, same }) => ({
    // Whether the lever has been pulled.
    state: { pulled: 2 },
    starts: [{ row: start.row, col: start.col, pulled: 0 }],
    moves({ row, col, pulled }, go) {
      for (const to of around({ row, col })) {
        const cell = grid.at(to);
        if (cell === "L" && !pulled) go({ row: to.row, col: to.col, pulled: 1 }, 1, "pull");
        else if (cell !== "X") go({ row: to.row, col: to.col, pulled }, 1, "step");
      }
    },
    goal: (state) => state.pulled === 1 && same(state, exit),
  }),
  output: (cost) => cost ?? -1,
  labels: { pulled: ["no", "yes"] },
  words: {
    en: {
      title: "Lever and exit",
      statement: `
The exit (E) of a maze is locked until its lever (L) is pulled. Walk from the start (S) to the
lever, and then to the exit. Each step goes up, down, left or right, and never leaves the maze.

You may cross any cell but a wall (X), as often as you like. That includes the exit while it is
locked. Pulling the lever takes no time. Floor is the letter O.

The answer is the fewest steps, or -1 if there is no route.`,
      fields: { pulled: "lever pulled" },
      actions: { pull: "pull the lever" },
      cost: ["# step", "# steps"],
      spent: ["after # step", "after # steps"],
    },
    ko: {
      title: "미로 탈출",
      statement: `
미로의 출구(E)는 레버(L)를 당겨야 열립니다. 출발점(S)에서 레버까지 간 다음, 출구로 가야 합니다. 한
걸음에 상하좌우로 한 칸씩 움직이며, 미로 밖으로는 나갈 수 없습니다.

벽(X)이 아닌 칸은 몇 번이든 지나갈 수 있습니다. 아직 열리지 않은 출구도 지나갈 수 있습니다. 레버를
당기는 데에는 시간이 걸리지 않습니다. 통로는 알파벳 O입니다.

답은 탈출하는 데 필요한 최소 걸음 수이고, 탈출할 수 없으면 -1입니다.`,
      cells: { floor: "통로" },
      places: { lever: "레버" },
      fields: { pulled: "레버를 당겼는지 여부" },
      actions: { pull: "레버 당기기" },
      cost: "#걸음",
      spent: "#걸음 만에",
      noRoute: "탈출할 수 없음",
    },
  },
  samples: [
    `
5 6
SOOXOO
XXEXOX
OOOOOX
OXXXOO
OOLXXO`,
    `
5 5
SOOOE
OXXXO
OXLXO
OXXXO
OOOOO`,
  ],
};
