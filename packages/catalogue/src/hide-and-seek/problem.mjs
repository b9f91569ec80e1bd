/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "hide-and-seek",
  limits: { seconds: 2, megabytes: 128 },
  input: {
    lines: ["start goal"],
    // No best route is any better for a point below 0 or above this one.
    lastPoint: 100_000,
    places: { start: "point", goal: "point" },
  },
  rules: ({ start, goal }, { same }) => ({
    starts: [start],
    // A line is a grid of one row, so a point is a column.
    moves({ row, col }, go) {
      go({ row, col: col - 1 }, 1, "back");
      go({ row, col: col + 1 }, 1, "forward");
      if (col > 0) go({ row, col: 2 * col }, 1, "double");
    },
    goal: (state) => same(state, goal),
    // Past the goal, the only way is back.
    estimate: ({ col }) => Math.max(col - goal.col, 0),
  }),
  output: (seconds) => seconds ?? -1,
  words: {
    en: {
      title: "Hide and seek",
      statement: `
You stand on one point of a number line, and your friend hides on another. From the point X, you can
step back to X - 1, step forward to X + 1, or jump to 2 × X. Each move takes one second.

Print the fewest seconds in which you can get from the start to the goal, where your friend is. The
two may be the same point, and the goal may lie behind you.`,
      cost: ["# second", "# seconds"],
      spent: ["in # second", "in # seconds"],
    },
    ko: {
      title: "숨바꼭질",
      statement: `
수직선 위의 한 점에 술래가 있고, 다른 한 점에 친구가 숨어 있습니다. 위치가 X일 때 술래는 X - 1이나
X + 1로 걷거나, 2 × X로 순간이동할 수 있습니다. 어느 쪽이든 1초가 걸립니다.

술래가 출발점에서 친구가 있는 도착점까지 가는 데 최소 몇 초가 걸리는지 출력하세요. 두 위치는 같을
수도 있고, 도착점이 출발점보다 뒤에 있을 수도 있습니다.`,
      actions: { back: "뒤로 걷기", forward: "앞으로 걷기", double: "순간이동" },
      cost: "#초",
      spent: "#초 만에",
    },
  },
  samples: ["3 22", "9 4"],
};
