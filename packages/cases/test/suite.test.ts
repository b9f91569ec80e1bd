import { ProblemFailure } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { SHORT_TRIP, walk } from "../../../test-support/problems.js";
import { buildSuite, keyOf } from "../src/index.js";

const inputOf = (problem, { cases }) => problem.input(cases.map(({ puzzle }) => puzzle));
const casesOf = (problem) => [...buildSuite(problem, {}, 1).files()].flatMap(({ cases }) => cases);

function first(count, files) {
  return Array.from({ length: count }, () => files.next().value);
}

test("the problem and the seed alone fix the files, whatever was asked for before", () => {
  const problem = walk({ cases: [1, 300] });
  const inputs = (suite) => first(12, suite.files()).map((file) => inputOf(problem, file));
  const used = buildSuite(problem, {}, 5);
  first(2, used.furtherFiles());
  first(3, used.files());
  used.longFile();
  expect(inputs(used)).toEqual(inputs(buildSuite(problem, {}, 5)));
  expect(inputs(used)).not.toEqual(inputs(buildSuite(problem, {}, 6)));
});

test("the long file has 200 cases, or the judge's limit", () => {
  const lengths = [walk(), walk({ cases: [1, 20] }), walk({ until: "0 0" })].map(
    (problem) => buildSuite(problem, {}, 1).longFile()?.cases.length,
  );
  expect(lengths).toEqual([undefined, 20, 200]);
});

test("a limit on the cost is met exactly, and passed by one", () => {
  const costs = casesOf(SHORT_TRIP).map(
    ({ puzzle, answer }) => `${walk().solve(puzzle)} is ${answer}`,
  );
  expect(costs).toEqual(expect.arrayContaining(["7 is 7", "8 is null"]));
});

test("a suite that a rule cut short fails again, and never reads as finished", () => {
  const legal = ({ rows }) => {
    if (rows === 40) throw new Error("too tall");
    return true;
  };
  const suite = buildSuite(walk({ numbers: { rows: [1, 40], cols: [1, 9] } }, { legal }), {}, 1);
  expect(() => [...suite.files()]).toThrow(ProblemFailure);
  expect(() => [...suite.files()]).toThrow("legal: too tall");
});

test("a suite has a grid that is all plain floor, even where floor has several characters", () => {
  const problem = walk({
    cells: { floor: ".,;", wall: "#", mud: "m" },
    numbers: { rows: [6, 9], cols: [6, 9] },
  });
  const files = first(15, buildSuite(problem, {}, 1).files());
  const grids = files.flatMap(({ cases }) => cases.map(({ puzzle }) => puzzle.cells));
  expect(grids.some((cells) => cells.every((kind) => kind === 0))).toBe(true);
});

test("puzzles that differ only in kinds past 127 have different keys", () => {
  const puzzle = { rows: 1, cols: 1, places: [], numbers: {} };
  const keys = Array.from({ length: 256 }, (_, kind) =>
    keyOf({ ...puzzle, cells: Uint8Array.of(kind) }),
  );
  expect(new Set(keys).size).toBe(256);
});
