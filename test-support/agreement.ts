import { deepStrictEqual, strictEqual } from "node:assert";

/**
 * A check of one grid: the answer is the oracle's, and the route costs that much and is what the
 * rules give when it is replayed. Node's assertions are much cheaper than `expect` in a long loop.
 */
export function agreement({ fromRows, solve, findRoute }, oracle, replay) {
  return (grid) => {
    const puzzle = fromRows(grid.rows, grid);
    const answer = oracle(grid);
    const route = findRoute(puzzle);
    deepStrictEqual({ grid, answer: solve(puzzle) }, { grid, answer });
    strictEqual(route?.cost ?? null, answer);
    if (!route) return;
    deepStrictEqual(route.steps, replay(grid, route.steps));
    strictEqual(route.steps.at(-1).cost, answer);
  };
}
