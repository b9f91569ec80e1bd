import { ProblemFailure, validateInput } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { digging, ODD_PROBLEMS, walk } from "../../../test-support/problems.js";
import { barrierThickness } from "../src/generate/barrier.js";
import { familiesOf, generatePuzzle, Random } from "../src/index.js";

function generated(problem, families, count, size?) {
  const random = new Random(1);
  return Array.from({ length: count }, () => generatePuzzle(problem, families, random, size));
}

test.each(Object.entries(ODD_PROBLEMS))("a problem with %s gets legal inputs", (_, problem) => {
  for (const puzzle of generated(problem, familiesOf(problem), 30)) {
    const count = problem.layout.cases[0];
    const bytes = Buffer.from(problem.input(Array(count).fill(puzzle)));
    expect(validateInput(problem, { name: "made", bytes })).toBe(count);
  }
});

test("a barrier is one thicker than the rules can dig", () => {
  expect([0, 1, 3].map((k) => barrierThickness(digging(12), { k }))).toEqual([1, 2, 4]);
});

test("the no-route family has no route, even where walls can be dug", () => {
  const problem = digging(12);
  const family = familiesOf(problem).filter(({ name }) => name === "no-route");
  expect(generated(problem, family, 20).map((puzzle) => problem.solve(puzzle))).toEqual(
    Array(20).fill(null),
  );
});

const nowhere = () => ({ starts: [], moves() {}, goal: () => false });

test.each([
  ["legal", walk({}, { legal: () => "it is Tuesday" }), "it is Tuesday"],
  ["input.alwaysRoute", walk({ alwaysRoute: true }, { rules: nowhere }), "there is no route"],
])("with no legal input, the failure names %s", (field, problem, cause) => {
  const generate = () => generated(problem, familiesOf(problem).slice(0, 2), 1);
  expect(generate).toThrow(ProblemFailure);
  expect(generate).toThrow(`mine.mjs: ${field}: no legal input was found: ${cause}`);
});
