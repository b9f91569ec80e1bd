import type { CheckedRules, Problem, State } from "@gridwalk/problem";
import { generateCase } from "../generate/generate.js";
import { leastSide } from "../generate/sizes.js";
import { Random } from "../random.js";
import { faultySearch, type SearchStyle } from "./faulty-search.js";
import type { Mistake, WrongSolver } from "./mistake.js";
import { initials } from "./orders.js";

/** The orders in which most programs try the headings. */
const USUAL_ORDERS = [
  [0, 1, 2, 3],
  [1, 2, 3, 0],
  [0, 2, 3, 1],
  [2, 0, 1, 3],
  [1, 3, 2, 0],
  [3, 1, 0, 2],
  [2, 1, 0, 3],
  [3, 2, 1, 0],
];

const EQUAL_COSTS: SearchStyle[] = ["fifo queued taken", "fifo dearer taken"];
const UNEQUAL_COSTS: SearchStyle[] = [
  "oldest not-cheaper taken",
  "fifo not-cheaper never",
  "fifo dearer never",
  "deque dearer never",
];
const FIRST_ARRIVALS: SearchStyle[] = [
  "fifo queued taken",
  "fifo queued never",
  "fifo not-cheaper taken",
  "oldest queued taken",
  "deque queued taken",
];

/**
 * The mistakes that follow from the rules alone: `seen-ignores-<field>` for each field of the
 * state, and `first-arrival-final` where moves cost different amounts. Some of their solvers may
 * be right on every input, as when a field is not needed in the marks.
 */
export function derivedMistakes(problem: Problem): Mistake[] {
  const { fields, hasEqualCosts } = survey(problem);
  const solvers = (styles: SearchStyle[], ignored?: string): WrongSolver[] =>
    USUAL_ORDERS.flatMap((order) => styles.map((style) => solver(problem, style, order, ignored)));
  const mistakes = fields.map(
    (field): Mistake => ({
      id: `seen-ignores-${field}`,
      does: `The program appears to mark a place as seen whatever the value of "${field}".`,
      why: "The same place with another value is another state, and here the best route needs one that was shut out.",
      fix: `Make "${field}" an index of the marks, beside the row and the column.`,
      orderDependent: true,
      solvers: solvers(hasEqualCosts ? EQUAL_COSTS : UNEQUAL_COSTS, field),
    }),
  );
  if (hasEqualCosts) return mistakes;
  return mistakes.concat({
    id: "first-arrival-final",
    does: "The program appears to take the first arrival at a state as the best one.",
    why: "Moves cost different amounts, and here a dearer way gets there first.",
    fix: "Use Dijkstra's algorithm: let a cheaper arrival replace a dearer one, and answer only when the goal leaves the queue.",
    orderDependent: true,
    solvers: solvers(FIRST_ARRIVALS),
  });
}

/** What a few small cases show of the rules. */
function survey(problem: Problem): { fields: string[]; hasEqualCosts: boolean } {
  const random = new Random(0, "survey");
  const least = leastSide(problem.layout);
  const fields = new Set<string>();
  const costs = new Set<number>();
  for (let left = 12; left > 0; left--) {
    const { puzzle } = generateCase(problem, random, [least + 2, least + 4]);
    const rules = problem.rules(puzzle);
    for (const [field, values] of Object.entries(rules.state)) if (values > 1) fields.add(field);
    const moves: CheckedRules["moves"] = (from, go) =>
      rules.moves(from, (to, cost = 1) => {
        costs.add(cost);
        go(to, cost);
      });
    faultySearch(puzzle, { ...rules, moves }, "fifo queued never", () => 0);
  }
  return { fields: [...fields], hasEqualCosts: costs.size <= 1 };
}

function solver(
  problem: Problem,
  style: SearchStyle,
  order: readonly number[],
  ignored?: string,
): WrongSolver {
  return {
    name: `${style}, ${initials(order)}`,
    solve(puzzle) {
      const rules = problem.rules(puzzle);
      const kept = Object.entries(rules.state).filter(([field]) => field !== ignored);
      return faultySearch(puzzle, inOrder(rules, order), style, (state) => {
        let mark = 0;
        for (const [field, values] of kept) mark = mark * values + state[field]!;
        return mark;
      });
    },
  };
}

/** The same rules, with the moves sorted by the way that they go. Moves on the spot come last. */
function inOrder(rules: CheckedRules, order: readonly number[]): CheckedRules {
  const rank = (from: State, to: State): number => {
    if (to.row !== from.row) return order.indexOf(to.row < from.row ? 0 : 2);
    return to.col === from.col ? 4 : order.indexOf(to.col > from.col ? 1 : 3);
  };
  const isFlipped = order[0]! >= 2;
  return {
    ...rules,
    starts: isFlipped ? rules.starts.toReversed() : rules.starts,
    moves(from, go) {
      const moves: { to: State; cost: number | undefined; rank: number }[] = [];
      // The rules may use one object for every move, so each is copied.
      rules.moves(from, (to, cost) => moves.push({ to: { ...to }, cost, rank: rank(from, to) }));
      if (isFlipped) moves.reverse();
      for (let turn = 0; turn <= 4; turn++) {
        for (const move of moves) if (move.rank === turn) go(move.to, move.cost);
      }
    },
  };
}
