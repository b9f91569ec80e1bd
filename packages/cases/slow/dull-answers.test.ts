import { Problem } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { buildSuite, weaknessOf } from "../src/index.js";

/** Leave by any border. Most random cases have the start on one. */
function escapeWith(isOut) {
  const file = {
    name: "escape",
    statement: "Reach the border.",
    limits: { seconds: 1, megabytes: 64 },
    input: {
      cases: [1, 50],
      lines: ["side", "grid"],
      numbers: { side: [1, 8] },
      cells: { floor: ".", wall: "#" },
      places: { start: "S" },
    },
    rules: ({ grid, start }, { around }) => ({
      starts: [start],
      moves(from, go) {
        for (const to of around(from)) if (grid.at(to) !== "#") go(to);
      },
      goal: (state) => isOut(around(state)),
    }),
    output: (cost) => cost ?? -1,
  };
  const problem = new Problem(file, { path: "escape.mjs", code: "" });
  return { problem, suite: buildSuite(problem, {}, 1) };
}

test("a problem with no goal cell gets tests with many answers", () => {
  const { problem, suite } = escapeWith((neighbours) => neighbours.length < 4);
  const files = [...suite.files()];
  const answers = files
    .filter(({ name }) => name.includes("close-calls"))
    .flatMap(({ cases }) => cases.map(({ answer }) => answer));
  expect(answers).toEqual(expect.arrayContaining([null, 0, 1, 2, 3, 4]));
  expect(answers.filter((answer) => answer === 0).length).toBeLessThan(answers.length / 3);
  expect(files.map(({ name }) => name).join()).not.toContain("ends-coinciding");
  expect(weaknessOf(problem, suite)).toBeUndefined();
});

test("a goal that is never met gives a warning", () => {
  const { problem, suite } = escapeWith(() => false);
  expect(weaknessOf(problem, suite)).toContain("every test has the same answer");
});
