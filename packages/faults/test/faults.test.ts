import { StateGraph, sameAnswer, settled, terrainOf } from "@gridwalk/problem";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digging, puzzleOf, SHORT_TRIP, TOLLS, walk } from "../../../test-support/problems.js";
import { answerOf, faultsOf, surveyOf } from "../src/index.js";

function puzzlesOf({ layout }, count) {
  const side = fc.integer({ min: 3, max: 7 });
  const puzzles = fc
    .tuple(side, side, fc.infiniteStream(fc.noBias(fc.nat(999))))
    .map(([rows, cols, values]) => {
      const below = (limit) => values.next().value % limit;
      const terrain = terrainOf({ rows, cols }, () => below(2) * below(layout.kinds.length));
      const ends = [
        { name: "start", row: 0, col: 0 },
        { name: "goal", row: rows - 1, col: cols - 1 },
      ];
      return settled(layout, {
        ...terrain,
        places: ends,
        numbers: "k" in layout.numbers ? { k: below(4) } : {},
      });
    });
  return fc.sample(puzzles, { seed: 1, numRuns: count });
}

/** The solvers of each fault in the visited array or the queue, by its id. */
function searchFaults(problem) {
  const faults = faultsOf(
    surveyOf(
      problem,
      puzzlesOf(problem, 20).map((puzzle) => ({ puzzle, answer: problem.solve(puzzle) })),
    ),
  );
  return Object.fromEntries(
    faults.flatMap(({ id, solvers }) => (solvers[0]?.sharesGraph ? [[id, solvers]] : [])),
  );
}

test.each([
  { queue: "heap", ties: "oldest", visited: "unless cheaper" },
  { queue: "heap", ties: "newest", visited: "when taken" },
  { queue: "heap", ties: "free", visited: "when taken" },
  { queue: "heap", ties: "top left", visited: "unless no dearer" },
  { queue: "heap", ties: "chance", visited: "unless cheaper" },
  { queue: "fifo", visited: "unless cheaper", runsToEnd: true },
  { queue: "stack", visited: "unless cheaper", runsToEnd: true },
  { queue: "unsifted heap", visited: "unless cheaper", runsToEnd: true },
])("with whole states in its visited array, a search of style %j is right", (style) => {
  for (const problem of [TOLLS, SHORT_TRIP, digging(7)]) {
    const isWrong = (puzzle) =>
      !sameAnswer(
        answerOf(new StateGraph(puzzle, problem.rules(puzzle)), style),
        problem.solve(puzzle),
      );
    expect(puzzlesOf(problem, 40).filter(isWrong)).toEqual([]);
  }
});

test("the faults follow from the fields and the costs", () => {
  expect([walk(), digging(7), TOLLS].map((problem) => Object.keys(searchFaults(problem)))).toEqual([
    ["route-shut-out"],
    ["seen-ignores-dug", "route-shut-out"],
    ["first-arrival-final", "route-shut-out"],
  ]);
});

test.each([
  [["wallsInARow"], ["seen-ignores-wallsInARow"]],
  [["blueRow", "blueCol"], ["seen-ignores-blue"]],
  [["lastCol"], ["seen-ignores-lastCol"]],
])("the fields %j give %j", (names, ids) => {
  const all = (value) => Object.fromEntries(names.map((name) => [name, value]));
  const rules = ({ start }, { around }) => ({
    state: all(2),
    starts: [{ ...start, ...all(0) }],
    moves: (from, go) => around(from).map((to) => go({ ...to, ...all(1) })),
    goal: () => false,
  });
  expect(Object.keys(searchFaults(walk({}, { rules })))).toEqual([...ids, "route-shut-out"]);
});

test("one flag for a cell lets a short cut that has dug shut out the only route", () => {
  const problem = digging(9);
  const puzzle = puzzleOf(problem, "3 6 1\n.#..#.\n.#.##.\n...##.\n");
  expect(problem.solve(puzzle)).toBe(11);
  const answers = searchFaults(problem)["seen-ignores-dug"].map((solver) => solver.solve(puzzle));
  expect(new Set(answers)).toEqual(new Set([null]));
});

test("a faulty search never beats the right answer", () => {
  for (const problem of [TOLLS, digging(7)]) {
    const solvers = Object.values(searchFaults(problem)).flat();
    for (const puzzle of puzzlesOf(problem, 20)) {
      const least = Math.min(...solvers.map((solver) => solver.solve(puzzle) ?? Infinity));
      expect(least + 1e-9).toBeGreaterThanOrEqual(problem.solve(puzzle) ?? Infinity);
    }
  }
});
