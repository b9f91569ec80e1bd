import { lossOf, spreading } from "@gridwalk/faults";
import { leastCosts, search } from "@gridwalk/grid-core";
import { indexAt, rounded, variantOf } from "@gridwalk/problem";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digging, puzzleOf, TOLLS } from "../../../test-support/problems.js";
import { sceneOf } from "../src/scene.js";

test.each([
  [digging(9), "3 6 2\n.#..#.\n.#.##.\n...##.\n"],
  [TOLLS, "3 3\n012\n312\n120\n"],
])("the page's search reaches each state at the engine's cost, %#", (problem, input) => {
  const puzzle = puzzleOf(problem, input);
  const rules = problem.rules(puzzle);
  const { answer, reached } = spreading(puzzle, rules).next().value;
  const costs = reached.flatMap((states, cell) => states.map(({ cost }) => `${cell} at ${cost}`));
  const right = [...leastCosts(puzzle, rules).reached()].map(
    (state) => `${indexAt(puzzle, state)} at ${rounded(state.cost)}`,
  );
  expect(costs.sort()).toEqual(right.sort());
  expect(answer).toBe(rounded(search(puzzle, rules).cost));
});

test("a search that is wrong without a field has lost the best route to an earlier arrival", () => {
  const problem = digging(2);
  let wrong = 0;
  const grids = fc.array(fc.constantFrom(..."..##"), { minLength: 28, maxLength: 28 });
  fc.assert(
    fc.property(grids, (cells) => {
      const rows = `.${cells.join("")}.`.match(/.{6}/g).join("\n");
      const puzzle = puzzleOf(problem, `5 6 1\n${rows}\n`);
      const scene = sceneOf(problem, undefined, puzzle, [...(problem.route(puzzle) ?? [])]);
      const { all } = scene.fields;
      const partial = spreading(puzzle, problem.rules(puzzle), all).next().value;
      if (partial.answer === problem.solve(puzzle)) return;
      wrong++;
      const { lost, earlier } = lossOf(scene, partial, all);
      expect(partial.reached[indexAt(puzzle, lost)]).toEqual([
        { variant: variantOf(all, earlier.state), cost: earlier.cost },
      ]);
      expect(earlier.state).not.toEqual(lost.state);
      expect(earlier.cost).toBeLessThanOrEqual(lost.cost);
    }),
    { seed: 5, numRuns: 300 },
  );
  expect(wrong).toBeGreaterThan(5);
});
