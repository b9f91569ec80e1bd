import { expect, test } from "vitest";
import { catches, faultySearch, generateCase, Random } from "../src/index.js";
import { searchFaults } from "../src/wrong/search-faults.js";
import { digging, puzzleOf, SHORT_TRIP, TOLLS, walk } from "./problems.js";

const casesOf = (problem, count) => {
  const random = new Random(1);
  return Array.from({ length: count }, () => generateCase(problem, random, [3, 7]));
};

test.each([
  "oldest not-cheaper taken",
  "newest taken taken",
  "top-left dearer taken",
  "chance not-cheaper taken",
  "fifo not-cheaper never",
  "stack not-cheaper never",
  "unsifted not-cheaper never",
])("with whole marks, a search of style %s is right", (style) => {
  for (const problem of [TOLLS, SHORT_TRIP, digging(7)]) {
    const solve = (puzzle) =>
      faultySearch(puzzle, problem.rules(puzzle), style, ({ dug = 0 }) => dug);
    expect(casesOf(problem, 40).filter((made) => catches(made, { solve }))).toEqual([]);
  }
});

test("the faults follow from the fields and the costs", () => {
  const ids = (problem) => [...new Set(searchFaults(problem).map(({ id }) => id))];
  expect([walk(), digging(7), TOLLS].map(ids)).toEqual([
    [],
    ["seen-ignores-dug"],
    ["first-arrival-final", "route-shut-out"],
  ]);
});

test("one mark for a cell lets a short cut that has dug shut out the only route", () => {
  const problem = digging(9);
  const puzzle = puzzleOf(problem, "3 6 1\n.#..#.\n.#.##.\n...##.\n");
  expect(problem.solve(puzzle)).toBe(11);
  const solvers = searchFaults(problem).flatMap((fault) => fault.solvers);
  expect(new Set(solvers.map((solver) => solver.solve(puzzle)))).toEqual(new Set([null]));
});

test("a faulty search never beats the right answer", () => {
  for (const problem of [TOLLS, digging(7)]) {
    const solvers = searchFaults(problem).flatMap((fault) => fault.solvers);
    for (const { puzzle, answer } of casesOf(problem, 20)) {
      const least = Math.min(...solvers.map((solver) => solver.solve(puzzle) ?? Infinity));
      expect(least + 1e-9).toBeGreaterThanOrEqual(answer ?? Infinity);
    }
  }
});
