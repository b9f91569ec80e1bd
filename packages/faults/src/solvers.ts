// The ways to write a wrong solver: change how the input is read, the rules, or the search.
import {
  type Answer,
  answerUnder,
  type CheckedRules,
  cellAt,
  endRulesOf,
  endsOf,
  type Graph,
  type Problem,
  type Puzzle,
  remembered,
  type State,
  type StateGraph,
  sameAnswer,
  withGoal,
  withRoom,
} from "@gridwalk/problem";
import type { WrongSolver } from "./fault.js";
import {
  answerOf,
  CHEAPEST_FIRST,
  costsOf,
  type FlagOf,
  type SearchStyle,
} from "./search/faulty-search.js";
import {
  fromEachStart,
  graphOf,
  withOneStart,
  withTurnsFolded,
  withTurnsPaired,
} from "./search/graphs.js";
import { type MoveOrder, moveOrders } from "./search/orders.js";
import type { Survey } from "./survey.js";

/** A right program that sees another puzzle. `misread` gives undefined where that makes no sense. */
export function withInput(
  problem: Problem,
  misread: (puzzle: Puzzle) => Puzzle | undefined,
): WrongSolver {
  const before =
    (solve: WrongSolver["solve"]): WrongSolver["solve"] =>
    (puzzle) => {
      const seen = misread(puzzle);
      // The rules may count on whatever `legal` promises them.
      return seen && problem.isLegalForRules(seen) ? solve(seen) : undefined;
    };
  return {
    form: "misread input",
    solve: before((seen) => problem.solve(seen)),
    besides: (other) => before(other(problem)),
  };
}

/** A right search, whose answer is spoilt afterwards. */
export function withAnswer(
  problem: Problem,
  form: string,
  spoil: (answer: Answer, puzzle: Puzzle) => Answer | undefined,
): WrongSolver {
  const after =
    (solve: WrongSolver["solve"]): WrongSolver["solve"] =>
    (puzzle) => {
      const answer = solve(puzzle);
      return answer === undefined ? undefined : spoil(answer, puzzle);
    };
  return {
    form,
    solve: after((puzzle) => problem.solve(puzzle)),
    besides: (other) => after(other(problem)),
  };
}

export type RuleChange = (right: CheckedRules, puzzle: Puzzle) => Partial<CheckedRules>;

/** A right search under changed rules. */
export function withRules(problem: Problem, change: RuleChange): WrongSolver {
  const changed = (right: CheckedRules, puzzle: Puzzle): CheckedRules => {
    // An estimate may be too high for other rules.
    const { estimate: _, ...plain } = right;
    return { ...plain, ...change(right, puzzle) };
  };
  let misread: Problem | undefined;
  return {
    form: "changed rules",
    solve: (puzzle) =>
      answerUnder(withRoom(problem.layout, puzzle), changed(problem.rules(puzzle), puzzle)),
    besides(other) {
      misread ??= problem.withRules(changed);
      return other(misread);
    },
  };
}

/** A move as the rules offer it. */
export interface Offer {
  readonly from: State;
  readonly to: State;
  readonly cost: number;
  readonly action: string | undefined;
}

type Go = Parameters<CheckedRules["moves"]>[1];

/** A right search in which `change` stands between each move of the rules and the queue. */
export function withMoves(
  problem: Problem,
  change: (offer: Offer, go: Go, puzzle: Puzzle) => void,
): WrongSolver {
  return withRules(problem, (right, puzzle) => ({
    moves: (from, go, soFar) =>
      right.moves(
        from,
        (to, cost = 1, action) => change({ from, to, cost, action }, go, puzzle),
        soFar,
      ),
  }));
}

/** A right search that never makes the moves of which `isMissing` holds. */
export function withoutMoves(
  problem: Problem,
  isMissing: (offer: Offer, puzzle: Puzzle) => boolean,
): WrongSolver {
  return withMoves(problem, (offer, go, puzzle) => {
    if (!isMissing(offer, puzzle)) go(offer.to, offer.cost);
  });
}

/** What a program makes of turns and waits: moves of their own, part of the next move, pairs, or none at the start. */
const TURNS = {
  single: (graph: Graph): Graph => graph,
  folded: withTurnsFolded,
  paired: withTurnsPaired,
  "one start": withOneStart,
};

export interface SearchHabits {
  readonly styles: readonly SearchStyle[];
  readonly turns?: keyof typeof TURNS;
  /** The orders of its moves, unless they are the usual ones. */
  readonly orders?: readonly MoveOrder[];
  /** Its visited array, unless that holds the whole state. */
  readonly visited?: { readonly name: string; flagsIn(graph: StateGraph, puzzle: Puzzle): FlagOf };
  /** Set if it searches once from each start that is worth trying, and prints the least answer. */
  readonly startsApart?: true;
  readonly onlyForTraps?: true;
  /** The puzzle's graph, if the program has other rules as well. */
  graphFor?(puzzle: Puzzle): StateGraph;
}

/** A wrong solver, with what helps in the search for its traps. */
export interface SearchSolver extends WrongSolver {
  /** Set if it runs a solver of this form twice, and so is wrong only where that is. */
  readonly repeats?: string;
  /** The puzzle with its goal on each cell whose cost the search gets wrong. These may be illegal. */
  withGoalMisjudged?(puzzle: Puzzle): Puzzle[];
}

const rightCosts = remembered((graph: Graph) => costsOf(graph, CHEAPEST_FIRST));

/** A faulty search of each style, in every order of moves. */
export function withSearch(
  { problem, facing, namedMoves }: Survey,
  habits: SearchHabits,
): SearchSolver[] {
  const { styles, turns = "single", visited, orders = moveOrders(facing, namedMoves) } = habits;
  const { graphFor = (puzzle: Puzzle): StateGraph => graphOf(problem, puzzle) } = habits;
  const setUp = remembered((puzzle: Puzzle) => {
    const graph = graphFor(puzzle);
    return { graph: TURNS[turns](graph), flagOf: visited?.flagsIn(graph, puzzle) };
  });
  return styles.flatMap((style) =>
    orders.map((order) => ({
      form: `${Object.values(style)}, ${turns} turns, ${visited?.name ?? "whole states"}`,
      sharesGraph: true,
      ...(habits.onlyForTraps && { onlyForTraps: true }),
      solve(puzzle: Puzzle) {
        const { graph, flagOf } = setUp(puzzle);
        if (!habits.startsApart) return answerOf(order(graph), style, flagOf);
        return leastOf(fromEachStart(graph).map((each) => answerOf(order(each), style, flagOf)));
      },
      withGoalMisjudged(puzzle: Puzzle) {
        const { graph, flagOf } = setUp(puzzle);
        const given = costsOf(order(graph), style, flagOf);
        const { goal } = endsOf(problem.layout, puzzle);
        return rightCosts(graphOf(problem, puzzle)).flatMap((cost, cell) =>
          goal && !sameAnswer(given[cell], cost)
            ? withGoal(puzzle, cellAt(withRoom(problem.layout, puzzle), cell))
            : [],
        );
      },
    })),
  );
}

const waysFor = remembered((problem: Problem) =>
  remembered((puzzle: Puzzle): Puzzle[] => {
    const [first, second, ...others] = puzzle.places;
    const swapped = { ...puzzle, places: [second!, first!, ...others] };
    const isAlike =
      hasTwinEnds(problem) && sameAnswer(problem.solve(swapped), problem.solve(puzzle));
    return isAlike ? [puzzle, swapped] : [puzzle];
  }),
);

/** The puzzle; and where its ends look alike and either gives the answer, the same with them swapped. */
export function fromEachEnd(problem: Problem, puzzle: Puzzle): Puzzle[] {
  return waysFor(problem)(puzzle);
}

function hasTwinEnds({ layout }: Problem): boolean {
  const { start, goal } = endRulesOf(layout);
  return start !== undefined && start === goal;
}

/**
 * The solver; and where the ends look alike, the same as it would search from the other, and as it
 * would search from both and print the lesser answer.
 */
export function fromEitherEnd(problem: Problem, solver: SearchSolver): SearchSolver[] {
  if (!hasTwinEnds(problem)) return [solver];
  const { withGoalMisjudged, ...plain } = solver;
  const swapped = (puzzle: Puzzle): Puzzle => fromEachEnd(problem, puzzle).at(-1)!;
  const fromSecond: SearchSolver = {
    ...plain,
    solve: (puzzle) => solver.solve(swapped(puzzle)),
    withGoalMisjudged: (puzzle) => withGoalMisjudged?.(swapped(puzzle)) ?? [],
  };
  const fromBoth: SearchSolver = {
    ...plain,
    repeats: solver.form,
    form: `${solver.form}, from both ends`,
    solve: (puzzle) => leastOf(fromEachEnd(problem, puzzle).map((way) => solver.solve(way))),
  };
  return [solver, withGoalMisjudged ? fromSecond : { ...plain, solve: fromSecond.solve }, fromBoth];
}

/** What a program prints that has searched several times. */
function leastOf(answers: readonly (Answer | undefined)[]): Answer | undefined {
  if (answers.includes(undefined)) return undefined;
  const costs = answers.filter((answer) => typeof answer === "number");
  return costs.length > 0 ? Math.min(...costs) : null;
}
