// Where a route first fetches something, learners search to it, then from it, and add the two answers.
import { type Graph, type Node, type Puzzle, remembered, StateGraph } from "@gridwalk/problem";
import type { Fault, WrongSolver } from "../fault.js";
import { seenIgnoresId } from "../ids.js";
import { arrivalsOf, PLAIN_QUEUE } from "../search/faulty-search.js";
import { graphOf, withGraphMoves } from "../search/graphs.js";
import { type MoveOrder, moveOrders } from "../search/orders.js";
import type { Survey } from "../survey.js";
import { COST_PER_STATE } from "./loop.js";
import { programFault } from "./program.js";

/** One of the two searches. */
interface Leg {
  /** Null if it finds no route. */
  readonly cost: number | null;
  /** How many cells it took from its queue before the last, and those that it flagged. */
  readonly taken: number;
  readonly flagged: ReadonlySet<number>;
}

/** How a program puts its two searches together. */
interface Habit {
  readonly order?: MoveOrder;
  /** Set if the second search keeps the flags of the first. */
  readonly sharesFlags?: true;
  /** What the two add up to. */
  sum(first: Leg, second: Leg): number | null;
}

const rightSum: Habit["sum"] = (first, second) =>
  first.cost === null || second.cost === null ? null : first.cost + second.cost;

export function* ofStages({ problem, stage, hasEqualCosts, kind }: Survey): Generator<Fault> {
  if (!stage || !hasEqualCosts || kind !== "route") return;
  const secondGraph = remembered((puzzle: Puzzle): Graph => {
    const { row, col } = puzzle.places.find(({ name }) => name === stage.place)!;
    return new StateGraph(puzzle, {
      ...problem.rules(puzzle),
      starts: [{ row, col, [stage.field]: 1 }],
    });
  });
  const inStages = ({ order = (graph) => graph, sharesFlags, sum }: Habit): WrongSolver => ({
    form: "two searches",
    solve(puzzle) {
      const whole = graphOf(problem, puzzle);
      const first = legOf(order(whole), ({ variant }) => variant === 1);
      const second = legOf(
        order(secondGraph(puzzle)),
        ({ isGoal }) => isGoal,
        sharesFlags && first.flagged,
      );
      // The goal may count without the first stage too, as it does for a hero with no sword.
      const without = withGraphMoves(whole, (node) =>
        node.variant === 0 ? whole.movesFrom(node) : [],
      );
      const costs = [legOf(without, ({ isGoal }) => isGoal).cost, sum(first, second)].filter(
        (cost) => cost !== null,
      );
      const least = Math.min(...costs);
      return least === -1 || least > whole.maxCost ? null : least;
    },
  });
  const orders = moveOrders(undefined);
  yield {
    id: seenIgnoresId(stage.field),
    does: {
      en: "use one visited array for both searches",
      ko: "두 번의 탐색에 방문 배열 하나를 같이 쓰는",
    },
    advice: {
      en: "The second search may have to go back over cells of the first. Give each search a new visited array.",
      ko: "두 번째 탐색은 첫 번째 탐색이 지난 칸을 다시 지나야 할 수 있습니다. 탐색마다 방문 배열을 새로 만드세요.",
    },
    solvers: [],
    lookalikes: orders.map((order) => inStages({ order, sharesFlags: true, sum: rightSum })),
  };
  // A program may test for neither missing route, or for only one of them.
  const untested = (missing: number): Habit["sum"][] => [
    (first, second) => (first.cost ?? missing) + (second.cost ?? missing),
    (first, second) => (first.cost === null ? null : first.cost + (second.cost ?? missing)),
    (first, second) => (second.cost === null ? null : (first.cost ?? missing) + second.cost),
  ];
  for (const missing of [-1, 0]) {
    yield {
      ...programFault("no-route-mishandled"),
      does: {
        en: `add ${missing} for a search that finds no route`,
        ko: `경로를 찾지 못한 탐색의 결과를 ${missing}인 채로 더하는`,
      },
      advice: {
        en: "Test the result of each search before you add the two. If either finds no route, their sum is no route either.",
        ko: "두 결과를 더하기 전에 각각 검사하세요. 하나라도 경로를 찾지 못했다면 그 합도 경로가 아닙니다.",
      },
      solvers: untested(missing).map((sum) => inStages({ sum })),
    };
  }
  const counting =
    (more: number): Habit["sum"] =>
    (first, second) =>
      rightSum(first, second) === null ? null : first.taken + second.taken + more;
  yield {
    ...COST_PER_STATE,
    solvers: [],
    lookalikes: orders.flatMap((order) =>
      [0, 1, 2].map((more) => inStages({ order, sum: counting(more) })),
    ),
  };
}

/** A search that stops as it takes an end from its queue. It never enters a cell that is `blocked`. */
function legOf(graph: Graph, isEnd: (node: Node) => boolean, blocked?: ReadonlySet<number>): Leg {
  const flagged = new Set(graph.starts.map(({ cell }) => cell));
  const open = withGraphMoves(graph, (node) => {
    const moves = graph.movesFrom(node).filter(({ to }) => !blocked?.has(to.cell));
    for (const { to } of moves) flagged.add(to.cell);
    return moves;
  });
  let taken = 0;
  for (const { node, cost } of arrivalsOf({ ...open, maxCost: Infinity }, PLAIN_QUEUE)) {
    if (isEnd(node)) return { cost, taken, flagged };
    taken++;
  }
  return { cost: null, taken, flagged };
}
