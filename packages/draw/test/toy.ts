import { Problem, readPuzzles } from "@gridwalk/problem";
import { drawText } from "../src/index.js";
import { sceneOf } from "../src/scene.js";

const PLAIN = new Proxy({}, { get: () => (text) => text });

/** A small problem from S to T, with some of its parts replaced, and one puzzle of it. */
export function toy(rows, { input, rules, ...more } = {}) {
  const file = {
    name: "toy",
    statement: "Walk from S to T.",
    limits: { seconds: 1, megabytes: 64 },
    input: {
      lines: ["rows cols", "grid"],
      numbers: { rows: [1, 9], cols: [1, 9] },
      cells: { floor: ".", wall: "#" },
      places: { start: "S", target: "T" },
      ...input,
    },
    rules: (puzzle, helpers) => ({
      starts: [puzzle.start],
      moves(from, go) {
        for (const to of helpers.around(from)) if (puzzle.grid.at(to) !== "#") go(to);
      },
      goal: (state) => helpers.same(state, puzzle.target),
      ...rules?.(puzzle, helpers),
    }),
    output: (cost) => cost ?? -1,
    ...more,
  };
  const problem = new Problem(file, { path: "toy.mjs", code: "" });
  const [puzzle] = readPuzzles(
    problem.layout,
    [`${rows.length} ${rows[0].length}`, ...rows].join("\n"),
  );
  return {
    problem,
    puzzle,
    scene: () => sceneOf(problem, undefined, puzzle, [...(problem.route(puzzle) ?? [])]),
    text: () => drawText({ problem }, puzzle, { colours: PLAIN, width: Infinity }),
  };
}
