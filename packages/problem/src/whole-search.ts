// Answers that come from the cost of every cell, and not from one route.
import type { Cell, Size } from "@gridwalk/grid-core";
import { leastCost } from "@gridwalk/grid-core/internal";
import type { CheckedRules } from "./check/rules.js";
import type { State } from "./problem-file.js";
import { type Answer, readerOf } from "./puzzle.js";

/** The least cost of each cell, by its index. It is Infinity for one that is out of reach. */
export function costsByCell(size: Size, rules: Omit<CheckedRules, "goal">): Float64Array {
  const { rows, cols } = size;
  const costs = new Float64Array(rows * cols).fill(Infinity);
  const { estimate: _, ...unguided } = rules;
  // With no goal and no estimate, a search takes each state once, at its least cost, and keeps no route.
  leastCost(size, {
    ...unguided,
    goal: () => false,
    moves(from, go, cost) {
      const index = from.row * cols + from.col;
      if (cost < costs[index]!) costs[index] = cost;
      rules.moves(from, go, cost);
    },
  });
  return costs;
}

/** The answer that a right search gives under these rules. */
export function answerUnder(size: Size, rules: CheckedRules): Answer {
  return rules.answer ? rules.answer(costsByCell(size, rules)) : leastCost(size, rules);
}

/** A problem file's helper: the fewest steps from any of the sources, over cells that are open. */
export function distancesFrom(
  size: Size,
  sources: readonly Cell[],
  isOpen: (cell: Cell) => boolean,
  around: (cell: Cell) => Cell[],
): (cell: Cell) => number {
  const costs = costsByCell(size, {
    state: {},
    starts: sources as readonly State[],
    moves(from, go) {
      for (const to of around(from)) if (isOpen(to)) go(to as typeof from);
    },
  });
  const costAt = readerOf(size, costs, Infinity);
  return ({ row, col }) => costAt(row, col);
}
