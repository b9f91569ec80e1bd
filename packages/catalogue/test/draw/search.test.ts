import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldsOf } from "../../../draw/src/fields.js";
import { spreading } from "../../../draw/src/search/spread.js";
import { puzzlesOf, RUNS, SUBJECTS } from "./puzzles.js";

/** Dijkstra's algorithm as a learner writes it, with marks on these fields only. */
function plainSearch({ rows, cols }, rules, marked) {
  const queue = rules.starts.map((state) => ({ state, cost: 0, isStart: true }));
  const seen = new Set();
  const costs = [];
  let answer = null;
  while (queue.length > 0) {
    const { state, cost, isStart } = queue.sort((a, b) => a.cost - b.cost).shift();
    const mark = `${["row", "col", ...marked].map((name) => state[name])}`;
    if (seen.has(mark) && !isStart) continue;
    seen.add(mark);
    costs.push(`${state.row * cols + state.col} at ${cost}`);
    if (rules.goal(state)) answer ??= cost;
    rules.moves(state, (to, price = 1) => {
      const isOnGrid = to.row >= 0 && to.row < rows && to.col >= 0 && to.col < cols;
      if (isOnGrid && cost + price <= (rules.maxCost ?? Infinity)) {
        queue.push({ state: { ...to }, cost: cost + price });
      }
    });
  }
  return { answer, costs: costs.sort() };
}

test.each(Object.keys(SUBJECTS))(
  "the search of %s is a plain one's, with any field left out",
  (name) => {
    fc.assert(
      fc.property(puzzlesOf(name), ([{ problem }, puzzle]) => {
        const rules = problem.rules(puzzle);
        const { all } = fieldsOf(problem, rules.state);
        const names = all.map((field) => field.name);
        for (const leftOut of [[], ...names.map((field) => [field])]) {
          const { answer, arrivals } = spreading(puzzle, rules, all, leftOut).next().value;
          const costs = arrivals.flatMap((list, cell) =>
            list.map(({ cost }) => `${cell} at ${cost}`),
          );
          const marked = names.filter((field) => !leftOut.includes(field));
          expect({ answer, costs: costs.sort() }).toEqual(plainSearch(puzzle, rules, marked));
          if (leftOut.length === 0) expect(answer).toBe(problem.solve(puzzle));
        }
      }),
      { ...RUNS, numRuns: 25 },
    );
  },
);
