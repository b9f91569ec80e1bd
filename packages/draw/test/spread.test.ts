import { expect, test } from "vitest";
import { drawCompact, drawSvg } from "../src/index.js";
import { toy } from "./toy.js";

const PLAIN = new Proxy({}, { get: () => (text) => text });

const whole = toy(["S.#.", "#T##"], {
  rules: ({ target }) => ({ goal: undefined, answer: (costOf) => costOf(target) }),
});

const flood = toy(["S..T", ".##."], {
  rules: ({ grid }, { distancesFrom }) => ({
    hazard: {
      name: "flood",
      reaches: distancesFrom([{ row: 1, col: 3 }], (cell) => grid.at(cell) !== "#"),
    },
  }),
});

test("an answer from the whole search is shown as each cell's cost", () => {
  expect(whole.text()).toBe(`Answer: 2
The search reaches 3 cells. The farthest is (1, 1), at cost 2. It never reaches 1 marked cell.

   0  1  2  3
0  0  1 ▒▒▒ ×
1 ▒▒▒ 2 ▒▒▒▒▒▒

0 1 2 least cost   ▒ wall   × out of reach
`);
});

test("a report's picture of it points at the wrong cell", () => {
  const options = { colours: PLAIN, width: 80, height: 9, highlighted: [{ row: 0, col: 1 }] };
  expect(drawCompact(whole, whole.puzzle, options).grid[1]).toBe("0  0 [1]▒▒▒ ×");
});

test("a hazard is shown beside the route, with the cost at which it gets to each cell", () => {
  expect(flood.text()).toContain("0  4  3  2  1\n1  5 ▒▒▒▒▒▒ 0\n\n0 1 2 when the flood gets there");
  const costs = [...drawSvg(flood, flood.puzzle, "").matchAll(/data-cost="(\d+)"/g)];
  expect(costs.map(([, cost]) => Number(cost))).toEqual([0, 1, 2, 3, 4, 5]);
});
