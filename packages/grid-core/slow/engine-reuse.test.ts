import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../../test-support/grids.js";
import { around, bestStates, leastCosts, search, startSearch } from "../src/index.js";
import { leastCost } from "../src/internal.js";
import { expectBestPath, keyOf, PRICES, rulesOf, worlds } from "../test/worlds.js";

const world = fc.oneof(...Object.values(PRICES).map(worlds));
const pairs = fc.tuple(world, world);
const solve = (each) => search(each.grid, rulesOf(each));

test.each(["moves", "goal", "estimate"])("a search inside %s disturbs neither", (callback) => {
  check(pairs, 100, ([outer, inner]) => {
    const rules = { ...rulesOf(outer), ...(callback === "estimate" && { estimate: () => 0 }) };
    const nested = (...args) => {
      expectBestPath(inner, solve(inner));
      return rules[callback](...args);
    };
    expectBestPath(outer, search(outer.grid, { ...rules, [callback]: nested }));
  });
});

test("two paused searches take turns, with whole searches between", () => {
  check(pairs, 200, (pair) => {
    const paused = pair.map((each) => startSearch(each.grid, rulesOf(each)));
    while (paused.map((each) => each.run(1)).includes(false)) solve(pair[0]);
    solve(pair[1]);
    for (const i of [0, 1]) expectBestPath(pair[i], paused[i].path);
  });
});

test("a leastCosts result stays right while other searches run", () => {
  check(pairs, 100, ([kept, other]) => {
    const costs = leastCosts(kept.grid, rulesOf(kept));
    for (const { to } of kept.moves.slice(0, 10)) {
      for (const run of [search, leastCosts, bestStates]) run(other.grid, rulesOf(other));
      expectBestPath({ ...kept, goals: [to] }, costs.pathTo(to));
    }
  });
});

test("the search after one that threw is right", () => {
  check(pairs, 200, ([broken, next]) => {
    const moves = (from, go) => {
      rulesOf(broken).moves(from, go);
      throw new Error("broken rules");
    };
    for (const run of [search, leastCosts, bestStates]) {
      const rules = { ...rulesOf(broken), moves, goal: () => false };
      expect(() => run(broken.grid, rules)).toThrow("broken rules");
      expectBestPath(next, solve(next));
    }
  });
});

const size = { rows: 1, cols: 9 };
const line = {
  starts: [{ row: 0, col: 0 }],
  moves: ({ row, col }, go) => go({ row, col: col + 1 }),
  goal: ({ col }) => col === 8,
};

test("a paused search that threw does not go on as if nothing had happened", () => {
  let calls = 0;
  const moves = (from, go) => {
    if (++calls === 2) throw new Error("once");
    line.moves(from, go);
  };
  const paused = startSearch(size, { ...line, moves });
  expect(() => paused.run(9)).toThrow("once");
  expect(() => paused.run(9)).toThrow("once");
});

test("a paused search cannot run itself", () => {
  const paused = startSearch(size, { ...line, moves: () => paused.run(1) });
  expect(() => paused.run(1)).toThrow("a search cannot be run from inside its own rules");
});

test("a go that was kept from a finished search does not reach the next one", () => {
  let kept = null;
  search(size, { ...line, moves: (_, go) => (kept = go) });
  const moves = (from, go) => {
    for (const cost of [1, 0]) kept({ row: 0, col: 8 }, cost);
    line.moves(from, go);
  };
  expect(search(size, { ...line, moves }).steps).toHaveLength(9);
});

/** Rules whose states outgrow the first tables. A move costs 1 up to the row `tollsFrom`. */
function largeRules({ side, range, tollsFrom, toll, seed }) {
  const noise = ({ row, col }) => Math.imul((row * 977 + col) ^ seed, 0x9e3779b1) >>> 28;
  return {
    state: { gear: 3, key: range },
    starts: [{ row: 0, col: 0, gear: 0, key: range - 1 }],
    moves(from, go) {
      for (const { row, col } of around(from)) {
        if (Math.min(row, col) < 0 || Math.max(row, col) >= side) continue;
        const gear = (from.gear + noise({ row, col })) % 3;
        go({ row, col, gear, key: from.key }, row < tollsFrom ? 1 : toll * noise(from));
      }
    },
    goal: ({ row, col }) => row === side - 1 && col === side - 1,
  };
}

/** Tries a state's moves again whenever its cost falls. */
function plainCosts({ starts, moves }) {
  const costs = new Map([[keyOf(starts[0]), 0]]);
  const queue = [starts[0]];
  for (const from of queue) {
    moves(from, (to, price) => {
      const cost = costs.get(keyOf(from)) + price;
      if (cost >= (costs.get(keyOf(to)) ?? Infinity)) return;
      costs.set(keyOf(to), cost);
      queue.push(to);
    });
  }
  return costs;
}

test("searches of every size, one after another, agree with a plain search", () => {
  const settings = fc.record({
    side: fc.integer({ min: 2, max: 60 }),
    range: fc.constantFrom(1, 20, 100, 2 ** 35),
    tollsFrom: fc.oneof(fc.nat(60), fc.constant(Infinity)),
    toll: fc.constantFrom(0, 0.25, 1, 100),
    seed: fc.nat(),
  });
  check(settings, 80, (each) => {
    const [grid, rules] = [{ rows: each.side, cols: each.side }, largeRules(each)];
    const expected = plainCosts(rules);
    const costOf = leastCosts(grid, rules);
    const reached = [...costOf.reached()];
    expect(reached).toHaveLength(expected.size);
    const isWrong = (at) => at.cost !== expected.get(keyOf(at)) || at.cost !== costOf(at);
    expect(reached.filter(isWrong)).toEqual([]);
    const best = Math.min(...reached.filter(rules.goal).map(({ cost }) => cost));
    expect([search(grid, rules).cost, bestStates(grid, rules).cost]).toEqual([best, best]);
    expect(leastCost(grid, rules)).toBe(best);
    // The search for a cost alone changes its method when tolls begin, and must expand no state twice.
    const costs = [];
    const moves = (from, go, cost) => {
      costs.push(cost - expected.get(keyOf(from)));
      rules.moves(from, go);
    };
    leastCost(grid, { ...rules, moves, goal: () => false });
    expect([costs.length, costs.some(Boolean)]).toEqual([expected.size, false]);
  });
});
