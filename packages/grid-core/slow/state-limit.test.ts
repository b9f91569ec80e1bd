import { expect, test } from "vitest";
import { ahead, EAST, leastCosts, search } from "../src/index.js";

const plain = {
  starts: [{ row: 0, col: 0 }],
  moves: (from, go) => go(ahead(from, EAST)),
  goal: () => false,
};

test("by default, a runaway search stops with an error", () => {
  expect(() => search({ rows: 1, cols: 2 ** 40 }, plain)).toThrow(
    "the search reached more than 16777216 states",
  );
});

test("by default, a search that declares few enough states may pass that limit", () => {
  const costOf = leastCosts({ rows: 1, cols: 2 ** 24 + 1 }, plain);
  expect(costOf({ row: 0, col: 2 ** 24 })).toBe(2 ** 24);
});
