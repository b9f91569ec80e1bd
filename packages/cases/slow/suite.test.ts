import { answerOf, catches, graphOf, PLAIN_QUEUE } from "@gridwalk/faults";
import { validateInput } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { digging, ODD_PROBLEMS, walk } from "../../../test-support/problems.js";
import { buildSuite, familiesOf, faultsFor } from "../src/index.js";

const inputOf = (problem, { cases }) => problem.input(cases.map(({ puzzle }) => puzzle));
const casesOf = (problem) => [...buildSuite(problem, {}, 1).files()].flatMap(({ cases }) => cases);

function first(count, files) {
  return Array.from({ length: count }, () => files.next().value);
}

test.each(Object.entries(ODD_PROBLEMS))("a problem with %s gets a legal suite", (_, problem) => {
  const suite = buildSuite(problem, {}, 1);
  const files = [...suite.files()];
  expect(files.length).toBeGreaterThan(0);
  expect(files.length).toBeLessThanOrEqual(150);
  expect(new Set(files.map((file) => inputOf(problem, file))).size).toBe(files.length);
  for (const file of [...files, ...first(3, suite.furtherFiles())]) {
    const bytes = Buffer.from(inputOf(problem, file));
    expect(validateInput(problem, { name: file.name, bytes })).toBe(file.cases.length);
  }
});

test("a user's problem gets traps for every solver derived from its rules", () => {
  const problem = digging(9);
  let uncaught = faultsFor(problem, {})
    .flatMap(({ solvers }) => solvers)
    .filter(({ sharesGraph }) => sharesGraph);
  expect(uncaught).not.toEqual([]);
  for (const made of casesOf(problem))
    uncaught = uncaught.filter((solver) => !catches(made, solver));
  expect(uncaught.map(({ form }) => form)).toEqual([]);
});

test("further files hold new traps for a fault that few random grids show", () => {
  const problem = digging(9);
  const [solver] = faultsFor(problem, {}).find(({ id }) => id === "seen-ignores-dug").solvers;
  const cases = first(300, buildSuite(problem, {}, 1).furtherFiles()).flatMap(({ cases }) => cases);
  const traps = cases.filter((made) => catches(made, solver));
  expect(new Set(traps.map(({ puzzle }) => problem.input([puzzle]))).size).toBeGreaterThan(12);
});

test("where a number limits the cost, it is set to the answer and to one on each side", () => {
  const plain = walk();
  const problem = walk(
    { lines: ["rows cols t", "grid"], numbers: { rows: [1, 9], cols: [1, 9], t: [1, 10_000] } },
    {
      rules: ({ grid, t, start, goal }, { around, same }) => ({
        starts: [start],
        moves(from, go) {
          for (const to of around(from)) if (grid.at(to) !== "#") go(to);
        },
        goal: (state) => same(state, goal),
        maxCost: t,
      }),
    },
  );
  const spares = [...buildSuite(problem, {}, 1).files()]
    .filter(({ name }) => name.endsWith("cost-limit"))
    .map(({ cases: [{ puzzle }] }) => puzzle.numbers.t - plain.solve({ ...puzzle, numbers: {} }));
  expect(new Set(spares)).toEqual(new Set([-1, 0, 1]));
});

test("the author's tests are kept whole and secret, and the author's generator is used", () => {
  const long = `60\n${"1 2\nST\n".repeat(60)}`;
  const generate = ({ cols, random }) =>
    `1\n1 ${cols + 2}\nS${"#.".charAt(random(0, 1)).repeat(cols)}T\n`;
  const input = { cases: [1, 100], numbers: { rows: [1, 9], cols: [1, 12] } };
  const problem = walk(input, { tests: [long], generate });
  const files = [...buildSuite(problem, {}, 1).files()];
  expect(inputOf(problem, files[0])).toBe(long);
  expect(files[0].isSample).toBeUndefined();
  const own = files.filter(({ family }) => family === "own").flatMap(({ cases }) => cases);
  expect(own.length).toBeGreaterThan(10);
  for (const { puzzle } of own) expect(problem.input([puzzle])).toMatch(/^1\n1 \d+\nS(#+|\.+)T\n$/);
});

test("an author's test that is illegal, or one too many, is a fault in the file", () => {
  const filesWith = (tests) => () => first(2, buildSuite(walk({}, { tests }), {}, 1).files());
  expect(filesWith(["1 2\nS."])).toThrow("tests[0]");
  expect(filesWith(Array(31).fill("1 2\nST"))).toThrow("at most 30");
});

test("a grid that is slow to solve still has every family at its full size", () => {
  const problem = walk({ numbers: { rows: [1, 320], cols: [1, 320] } });
  const files = [...buildSuite(problem, {}, 1).files()];
  const full = files.filter(({ cases }) => cases[0].puzzle.cells.length === 320 ** 2);
  const names = familiesOf(problem).flatMap(({ name }) =>
    ["smallest", "barrier"].includes(name) ? [] : name,
  );
  expect(full.map(({ family }) => family)).toEqual(expect.arrayContaining(names));
});

test("a visited array that lacks the top value of a field is caught", () => {
  const problem = digging(30);
  // As in C, seen[row][col][3] of an array of 3 is the next cell's seen[0].
  const flagOf = ({ cell, state }) => 3 * cell + state.dug;
  const solve = (puzzle) => answerOf(graphOf(problem, puzzle), PLAIN_QUEUE, flagOf);
  const files = [...buildSuite(problem, {}, 1).files()];
  const cases = files.flatMap(({ name, cases }) => (name.endsWith("spent-last") ? cases : []));
  expect(cases.some((made) => made.answer !== null && catches(made, { solve }))).toBe(true);
});
