import { MAX_CELLS } from "@gridwalk/grid-core/internal";
import { Expect } from "./check/expect.js";
import type { CheckedRules } from "./check/rules.js";
import type { State } from "./problem-file.js";

/**
 * Checked rules, with their `startCost` added to each move that leaves a start. Every search begins
 * at 0, so this way they all count it. Only a route of no moves is left for the caller to charge.
 */
export function withStartCost(
  made: unknown,
  path: string,
  check: (rest: unknown) => CheckedRules,
): CheckedRules {
  const expect = new Expect(path);
  const { startCost: given, ...rest } = expect.object("rules", made);
  if (given === undefined) return check(made);
  const startCost = given as number;
  const isCost = Number.isFinite(startCost) && startCost >= 0;
  expect.that(isCost, "rules.startCost", given, "a number from 0 up");
  const rules = check(rest);
  const fields = ["row", "col", ...Object.keys(rules.state)];
  const startCells = new Set(rules.starts.map(({ row, col }) => row * MAX_CELLS + col));
  const keyOf = (state: State): string => `${fields.map((field) => state[field])}`;
  const startKeys = new Set(rules.starts.map(keyOf));
  const isStart = (state: State): boolean =>
    startCells.has(state.row * MAX_CELLS + state.col) && startKeys.has(keyOf(state));
  const { answer } = rules;
  return {
    ...rules,
    startCost,
    starts: startCost > (rules.maxCost ?? Infinity) ? [] : rules.starts,
    moves(from, go, soFar) {
      if (!isStart(from)) return rules.moves(from, go, soFar);
      // A cost that is not allowed goes on unchanged, for the engine to refuse.
      const paying: typeof go = (to, cost = 1, action) =>
        go(to, typeof cost === "number" && cost >= 0 ? startCost + cost : cost, action);
      rules.moves(from, paying, startCost + soFar);
    },
    ...(answer && {
      answer: (costs) => answer(Float64Array.from(costs, (cost) => cost || startCost)),
    }),
  };
}
