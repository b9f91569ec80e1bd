// Programs that count the states that they visit, where the answer is the length of one route.
import { type Graph, remembered } from "@gridwalk/problem";
import type { WrongSolver } from "../fault.js";
import { arrivalsOf, PLAIN_QUEUE } from "../search/faulty-search.js";
import { graphOf, withGraphMoves } from "../search/graphs.js";
import { type MoveOrder, moveOrders } from "../search/orders.js";
import type { Survey } from "../survey.js";

/** A count may begin at 0 or 1, and may take in the start and the goal or leave them out. */
const OFFSETS = [-2, -1, 0, 1];

/** Gives undefined if the search never gets to the point where it stops counting. */
type Count = (graph: Graph) => number | undefined;

const everyState: Count = (graph) => [...arrivalsOf(graph, PLAIN_QUEUE)].length;

const everyStateButStarts: Count = (graph) => everyState(graph)! - graph.starts.length;

const notPastTheGoal: Count = (graph) =>
  everyState(withGraphMoves(graph, (node) => (node.isGoal ? [] : graph.movesFrom(node))));

/** A plain queue gives states back as they came, so this is also how many were queued by then. */
function upToTheGoal(order: MoveOrder): Count {
  return (graph) => {
    let taken = 0;
    for (const { node } of arrivalsOf(order(graph), PLAIN_QUEUE)) {
      taken++;
      if (node.isGoal) return taken;
    }
    return undefined;
  };
}

export function countsOfStates({ problem, facing, kind, namedMoves }: Survey): WrongSolver[] {
  const counts =
    kind !== "route"
      ? [everyState, everyStateButStarts]
      : [everyState, notPastTheGoal, ...moveOrders(facing, namedMoves).map(upToTheGoal)];
  return counts.flatMap((count) => {
    const countIn = remembered(count);
    return OFFSETS.map(
      (offset): WrongSolver => ({
        form: "count of states",
        solve(puzzle) {
          // Programs have paths of their own for no route, and for an answer of 0.
          const answer = problem.solve(puzzle);
          if (typeof answer !== "number" || answer === 0) return undefined;
          const states = countIn(graphOf(problem, puzzle));
          return states === undefined ? undefined : states + offset;
        },
      }),
    );
  });
}
