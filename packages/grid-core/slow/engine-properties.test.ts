import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "../../../test-support/grids.js";
import { bestStates, leastCosts, search, startSearch } from "../src/index.js";
import { leastCost } from "../src/internal.js";
import {
  bestCostOf,
  estimateOf,
  expectBestPath,
  expectLegalPath,
  keyOf,
  oracle,
  PRICES,
  rulesOf,
  toGoOf,
  within,
  worlds,
} from "../test/worlds.js";

const sorted = (states) => states.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));

function statesOf({ starts, moves }) {
  const states = [...starts, ...moves.map(({ to }) => to)];
  return [...new Map(states.map((state) => [keyOf(state), { ...state }])).values()];
}

describe.each(Object.entries(PRICES))("with costs that are %s", (_, price) => {
  test("search finds a best path", () => {
    check(worlds(price), 200, (world) => expectBestPath(world, search(world.grid, rulesOf(world))));
  });

  test("any lower bound keeps the path a best one, even an inconsistent bound", () => {
    check(worlds(price), 200, (world) => {
      const estimate = estimateOf(world);
      expectBestPath(world, search(world.grid, { ...rulesOf(world), estimate }));
    });
  });

  test("the cost alone is the best path's", () => {
    check(fc.tuple(worlds(price), fc.boolean()), 60, ([world, isGuided]) => {
      const estimate = isGuided ? estimateOf(world) : undefined;
      expect(leastCost(world.grid, { ...rulesOf(world), estimate })).toBe(bestCostOf(world));
    });
  });

  test("leastCosts gives every state's cost", () => {
    check(worlds(price), 200, (world) => {
      const costOf = oracle(world.starts, world.moves);
      const states = world.moves.flatMap(({ from, to }) => [from, to]);
      const expected = states.map((state) => within(world.maxCost, costOf(state)));
      expect(states.map(leastCosts(world.grid, rulesOf(world)))).toEqual(expected);
    });
  });

  test("with no bound, states are expanded once each, cheapest first", () => {
    check(worlds(price), 100, (world) => {
      const order = [];
      search(world.grid, { ...rulesOf(world), goal: (state) => order.push(state) < 0 });
      const costs = order.map(oracle(world.starts, world.moves));
      expect(costs).toEqual(costs.toSorted((a, b) => a - b));
      expect(new Set(order.map(keyOf)).size).toBe(order.length);
    });
  });

  test("pathTo gives a best path to each state, and reached lists each once", () => {
    check(worlds(price), 100, (world) => {
      const costOf = oracle(world.starts, world.moves);
      const costs = leastCosts(world.grid, rulesOf(world));
      for (const state of statesOf(world)) {
        expectBestPath({ ...world, goals: [state] }, costs.pathTo(state));
      }
      const expected = statesOf(world)
        .filter((state) => within(world.maxCost, costOf(state)) !== null)
        .map((state) => ({ ...state, cost: costOf(state) }));
      expect(sorted([...costs.reached()])).toEqual(sorted(expected));
    });
  });

  test("cells lists each cell once at its least cost, and pathToCell leads there", () => {
    check(worlds(price), 60, (world) => {
      const costs = leastCosts(world.grid, rulesOf(world));
      const expected = [];
      for (let row = -1; row <= world.grid.rows; row++) {
        for (let col = -1; col <= world.grid.cols; col++) {
          const goals = statesOf(world).filter((at) => at.row === row && at.col === col);
          expectBestPath({ ...world, goals }, costs.pathToCell({ row, col }));
          const cost = bestCostOf({ ...world, goals });
          if (cost !== null) expected.push({ row, col, cost });
        }
      }
      expect(sorted([...costs.cells()])).toEqual(sorted(expected));
    });
  });

  test("moves is told the least cost so far", () => {
    check(worlds(price), 40, (world) => {
      const [rules, costOf] = [rulesOf(world), oracle(world.starts, world.moves)];
      const moves = (from, go, cost) => {
        expect(cost).toBe(costOf(from));
        rules.moves(from, go);
      };
      for (const run of [search, leastCosts, bestStates]) run(world.grid, { ...rules, moves });
    });
  });

  test("bestStates gives the states whose cost from a start and to a goal add up to the best", () => {
    check(fc.tuple(worlds(price), fc.boolean()), 300, ([world, isGuided]) => {
      const estimate = isGuided ? estimateOf(world) : undefined;
      const best = bestStates(world.grid, { ...rulesOf(world), estimate });
      expect(best?.cost ?? null).toBe(bestCostOf(world));
      if (!best) return;
      const [costOf, toGo] = [oracle(world.starts, world.moves), toGoOf(world)];
      const expected = statesOf(world).filter((state) => costOf(state) + toGo(state) === best.cost);
      expect(sorted(best.states)).toEqual(sorted(expected));
      const costs = best.states.map(costOf);
      expect(costs).toEqual(costs.toSorted((a, b) => a - b));
    });
  });

  test("a paused search keeps to its budget, knows its closest state, and finds a best path", () => {
    const cases = fc.tuple(worlds(price), fc.boolean(), fc.integer({ min: 1, max: 3 }));
    check(cases, 200, ([world, isGuided, budget]) => {
      const [rules, bound] = [rulesOf(world), estimateOf(world)];
      let [expansions, least] = [0, Infinity];
      const moves = (from, go) => {
        expansions++;
        rules.moves(from, go);
      };
      const estimate = (state) => {
        least = Math.min(least, bound(state));
        return bound(state);
      };
      const paused = startSearch(world.grid, { ...rules, moves, ...(isGuided && { estimate }) });
      for (let isOver = false; !isOver; expansions = 0) {
        expect(paused.path).toBeNull();
        isOver = paused.run(budget);
        expect(expansions).toBeLessThanOrEqual(budget);
        expectLegalPath(world, paused.closest);
        if (isGuided) expect(bound(paused.closest.steps.at(-1))).toBe(least);
      }
      expectBestPath(world, paused.path);
      expect([paused.run(1), expansions]).toEqual([true, 0]);
    });
  });

  test("no state is expanded that its estimate puts past maxCost", () => {
    check(worlds(price), 100, (world) => {
      const [costOf, estimate] = [oracle(world.starts, world.moves), estimateOf(world)];
      const goal = (state) => {
        expect(costOf(state) + estimate(state)).toBeLessThanOrEqual(world.maxCost);
        return false;
      };
      search(world.grid, { ...rulesOf(world), estimate, goal });
    });
  });

  test("maxStates stops exactly the searches that reach more", () => {
    check(worlds(price), 100, (world) => {
      const costOf = oracle(world.starts, world.moves);
      const count = statesOf(world).filter(
        (at) => within(world.maxCost, costOf(at)) !== null,
      ).length;
      const run = (maxStates) => () => leastCosts(world.grid, { ...rulesOf(world), maxStates });
      expect(run(count)).not.toThrow();
      if (count > 1) expect(run(count - 1)).toThrow(`reached more than ${count - 1} states`);
    });
  });
});
