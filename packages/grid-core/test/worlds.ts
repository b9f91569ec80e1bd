import fc from "fast-check";
import { expect } from "vitest";

export const PRICES = {
  "all 1": fc.constant(1),
  "1 until a late surprise": fc.oneof(
    { arbitrary: fc.constant(1), weight: 12 },
    fc.constantFrom(0, 0.5, 2),
  ),
  "0 or 1": fc.nat(1),
  "small whole numbers": fc.nat(9),
  "around the reach of the buckets": fc.integer({ min: 250, max: 260 }),
  // Eighths add exactly, so the oracle's sums are the search's.
  fractions: fc.nat(24).map((eighths) => eighths / 8),
  mixed: fc.constantFrom(0, 0.5, 1, 3, 255, 256, 1000, 2 ** 31, 2 ** 40, Infinity),
};

export const keyOf = ({ row, col, gear, key }) => `${row} ${col} ${gear} ${key}`;

const action = fc.constantFrom(undefined, "", "walk", "__proto__");

/** Random moves between any states of a small grid with two fields. */
export function worlds(price) {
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
      // With the larger range, the same states are a few among many declared.
      state: fc.constantFrom({ gear, key }, { gear: 2 ** 45, key }),
      starts: fc.array(state, { minLength: 1, maxLength: 3 }),
      goals: fc.array(state, { maxLength: 2 }),
      moves: fc.array(fc.record({ from: state, to: state, cost: price, action }), {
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
export function oracle(starts, moves) {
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

export function rulesOf({ state, starts, goals, moves, maxCost }) {
  return {
    state,
    starts,
    maxCost,
    moves(at, go) {
      for (const { from, to, cost, action } of moves)
        if (keyOf(from) === keyOf(at)) go(to, cost, action);
    },
    goal: (at) => goals.map(keyOf).includes(keyOf(at)),
  };
}

export const within = (maxCost, cost) => (cost <= maxCost && cost < Infinity ? cost : null);

/** The least cost from each state to a goal. */
export function toGoOf({ goals, moves }) {
  return oracle(
    goals,
    moves.map(({ from, to, cost }) => ({ from: to, to: from, cost })),
  );
}

/** A lower bound that is often inconsistent. */
export function estimateOf(world) {
  const toGo = toGoOf(world);
  const trust = ({ row, col, gear, key }) => world.trust[(row + 2 * col + 3 * gear + 5 * key) % 7];
  return (state) => (trust(state) === 0 ? 0 : trust(state) * toGo(state));
}

export function bestCostOf(world) {
  return within(world.maxCost, Math.min(...world.goals.map(oracle(world.starts, world.moves))));
}

/** The path leaves a start, and each step is a move of the world, with its cost and its action. */
export function expectLegalPath(world, { cost, steps }) {
  expect(world.starts.map(keyOf)).toContain(keyOf(steps[0]));
  expect([steps[0].cost, "action" in steps[0], steps.at(-1).cost]).toEqual([0, false, cost]);
  const allowed = world.moves.map((move) => [
    keyOf(move.from),
    keyOf(move.to),
    move.cost,
    move.action ?? null,
  ]);
  steps.slice(1).forEach((to, i) => {
    const action = "action" in to ? to.action : null;
    expect(allowed).toContainEqual([keyOf(steps[i]), keyOf(to), to.cost - steps[i].cost, action]);
  });
}

export function expectBestPath(world, path) {
  expect(path?.cost ?? null).toBe(bestCostOf(world));
  if (!path) return;
  expectLegalPath(world, path);
  expect(world.goals.map(keyOf)).toContain(keyOf(path.steps.at(-1)));
}
