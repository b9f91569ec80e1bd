import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "../../../test-support/grids.js";
import { ahead, EAST, Grid, leastCosts, search } from "../src/index.js";

const PRICES = {
  "all 1": fc.constant(1),
  "0 or 1": fc.nat(1),
  "small whole numbers": fc.nat(9),
  "around the reach of the buckets": fc.integer({ min: 250, max: 260 }),
  // Eighths add exactly, so the oracle's sums are the search's.
  fractions: fc.nat(24).map((eighths) => eighths / 8),
  mixed: fc.constantFrom(0, 0.5, 1, 3, 255, 256, 1000, 2 ** 31, 2 ** 40, Infinity),
};

const keyOf = ({ row, col, gear, key }) => `${row} ${col} ${gear} ${key}`;

/** Random moves between any states of a small grid with two fields. */
function worlds(price) {
  const size = fc.integer({ min: 1, max: 3 });
  return fc.tuple(size, size, size, size).chain(([rows, cols, gear, key]) => {
    const state = fc.record({
      row: fc.nat(rows - 1),
      col: fc.nat(cols - 1),
      gear: fc.nat(gear - 1),
      key: fc.nat(key - 1),
    });
    const count = rows * cols * gear * key;
    return fc.record({
      grid: fc.constant({ rows, cols }),
      state: fc.constant({ gear, key }),
      starts: fc.array(state, { minLength: 1, maxLength: 3 }),
      goals: fc.array(state, { maxLength: 2 }),
      moves: fc.array(fc.record({ from: state, to: state, cost: price }), {
        minLength: count,
        maxLength: 4 * count,
      }),
      maxCost: fc.oneof(
        fc.constant(Infinity),
        price.map((cost) => 2 * cost),
      ),
      trust: fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 7, maxLength: 7 }),
    });
  });
}

/** Bellman and Ford's method: relax every move until nothing changes. */
function oracle(starts, moves) {
  const best = new Map(starts.map((start) => [keyOf(start), 0]));
  const costOf = (state) => best.get(keyOf(state)) ?? Infinity;
  for (let changed = true; changed; ) {
    changed = false;
    for (const { from, to, cost } of moves) {
      if (costOf(from) + cost >= costOf(to)) continue;
      best.set(keyOf(to), costOf(from) + cost);
      changed = true;
    }
  }
  return costOf;
}

function rulesOf({ state, starts, goals, moves, maxCost }) {
  return {
    state,
    starts,
    maxCost,
    moves(at, go) {
      for (const { from, to, cost } of moves) if (keyOf(from) === keyOf(at)) go(to, cost);
    },
    goal: (at) => goals.map(keyOf).includes(keyOf(at)),
  };
}

const within = (maxCost, cost) => (cost <= maxCost && cost < Infinity ? cost : null);

function expectBestPath(world, path) {
  const costOf = oracle(world.starts, world.moves);
  expect(path?.cost ?? null).toBe(within(world.maxCost, Math.min(...world.goals.map(costOf))));
  if (!path) return;
  expect(world.starts.map(keyOf)).toContain(keyOf(path.steps[0]));
  expect(world.goals.map(keyOf)).toContain(keyOf(path.steps.at(-1)));
  expect([path.steps[0].cost, path.steps.at(-1).cost]).toEqual([0, path.cost]);
  const allowed = world.moves.map(({ from, to, cost }) => [keyOf(from), keyOf(to), cost]);
  path.steps.slice(1).forEach((to, i) => {
    const from = path.steps[i];
    expect(allowed).toContainEqual([keyOf(from), keyOf(to), to.cost - from.cost]);
  });
}

describe.each(Object.entries(PRICES))("with costs that are %s", (_, price) => {
  test("search finds a best path", () => {
    check(worlds(price), 200, (world) => expectBestPath(world, search(world.grid, rulesOf(world))));
  });

  test("any lower bound keeps the path a best one, even an inconsistent bound", () => {
    check(worlds(price), 200, (world) => {
      const reversed = world.moves.map(({ from, to, cost }) => ({ from: to, to: from, cost }));
      const toGo = oracle(world.goals, reversed);
      const trust = ({ row, col, gear, key }) =>
        world.trust[(row + 2 * col + 3 * gear + 5 * key) % 7];
      const estimate = (state) => (trust(state) === 0 ? 0 : trust(state) * toGo(state));
      expectBestPath(world, search(world.grid, { ...rulesOf(world), estimate }));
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
});

const origin = { row: 0, col: 0 };
const plain = { starts: [origin], moves: (from, go) => go(ahead(from, EAST)), goal: () => false };

test("a move off the grid is dropped, and does not wrap to the next row", () => {
  const costOf = leastCosts({ rows: 2, cols: 3 }, plain);
  const cells = [
    { row: 0, col: 2 },
    { row: 1, col: 0 },
    { row: 0, col: 3 },
  ];
  expect(cells.map(costOf)).toEqual([2, null, null]);
});

test("an exact bound takes the search straight across an open field", () => {
  let expanded = 0;
  const toGo = ({ row, col }) => 998 - row - col;
  const path = search(
    { rows: 500, cols: 500 },
    {
      starts: [origin],
      moves(from, go) {
        expanded++;
        for (let heading = 0; heading < 4; heading++) go(ahead(from, heading));
      },
      goal: (state) => toGo(state) === 0,
      estimate: toGo,
    },
  );
  expect([path.cost, expanded]).toEqual([998, 998]);
});

test.each([
  [{ moves: (from, go) => go(from, -1) }, "a move's cost must be a number from 0 up, but is -1"],
  [{ moves: (from, go) => go(from, NaN) }, "a move's cost must be a number from 0 up, but is NaN"],
  [{ estimate: () => NaN }, "an estimate must be a number from 0 up, but is NaN"],
  [{ maxCost: -2 }, "maxCost must be a number from 0 up, but is -2"],
  [
    { state: { gear: 2 }, starts: [{ ...origin, gear: 2 }] },
    "gear must be a whole number from 0 to 1, but is 2",
  ],
  [{ state: { gear: 2 } }, "gear must be a whole number from 0 to 1, but is undefined"],
  [
    { moves: (_, go) => go({ row: 0.5, col: 0 }) },
    "row and col must be whole numbers, but are 0.5 and 0",
  ],
  [{ starts: [{ row: 2, col: 0 }] }, "the start at row 2, col 0 is off the grid"],
  [{ state: { gear: 0 } }, "state.gear must be a whole number from 1 up, but is 0"],
  [{ state: { cost: 2 } }, 'a state field cannot be named "cost"'],
  [
    { state: { keys: 2 ** 50, gear: 3 } },
    "the search declares more than 2^53 states (2 rows × 2 cols × 1125899906842624 for keys × 3 for gear). Give a field fewer values, or number the values that really occur and keep that number in one field",
  ],
])("bad rules are refused (%#)", (change, message) => {
  expect(() => search({ rows: 2, cols: 2 }, { ...plain, ...change })).toThrow(
    new RangeError(message),
  );
});

test("a grid has a cell for each code point, and nothing outside", () => {
  const grid = new Grid(["a😀b", "cde"]);
  expect([grid.rows, grid.cols, grid.find("b")]).toEqual([2, 3, { row: 0, col: 2 }]);
  expect([grid.at({ row: 0, col: 1 }), grid.at({ row: -1, col: 0 })]).toEqual(["😀", undefined]);
  expect(() => grid.find("z")).toThrow('the grid has no "z"');
  expect(() => new Grid(["ab", "c"])).toThrow("row 1 has 1 cells, but row 0 has 2");
  expect(() => new Grid([])).toThrow("a grid needs at least one cell");
});
