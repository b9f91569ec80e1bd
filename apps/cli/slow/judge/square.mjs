// A problem so small that its whole suite takes moments. The answer is 2 × (side − 1).
export default {
  name: "square",
  statement: "Walk from corner to corner of an empty square.",
  limits: { seconds: 2, megabytes: 64 },
  input: {
    cases: [1, Infinity],
    lines: ["side", "grid"],
    numbers: { side: [1, 3] },
    cells: { floor: "." },
    places: { start: "top left", goal: "bottom right" },
    alwaysRoute: true,
  },
  rules: ({ start, goal }, { around, same }) => ({
    starts: [start],
    moves(from, go) {
      for (const to of around(from)) go(to);
    },
    goal: (state) => same(state, goal),
  }),
  output: (cost) => cost,
};
