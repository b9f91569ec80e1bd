// The same puzzle, as programs of different habits see it.
import {
  type Graph,
  type Move,
  type Node,
  type Problem,
  type Puzzle,
  remembered,
  StateGraph,
  withRoom,
} from "@gridwalk/problem";

const graphsFor = remembered((problem: Problem) =>
  remembered(
    (puzzle: Puzzle) => new StateGraph(withRoom(problem.layout, puzzle), problem.rules(puzzle)),
  ),
);

/** A puzzle's graph, which every search of it shares. */
export function graphOf(problem: Problem, puzzle: Puzzle): StateGraph {
  return graphsFor(problem)(puzzle);
}

export function withGraphMoves(graph: Graph, movesFrom: Graph["movesFrom"]): Graph {
  return { starts: graph.starts, maxCost: graph.maxCost, whole: graph.whole, movesFrom };
}

function withRememberedMoves(graph: Graph, movesFrom: Graph["movesFrom"]): Graph {
  const known: (readonly Move[])[] = [];
  return withGraphMoves(graph, (node) => {
    known[node.id] ??= movesFrom(node);
    return known[node.id]!;
  });
}

export function isOnTheSpot({ from, to }: Move): boolean {
  return from.cell === to.cell;
}

/** No program folds a longer wait into a move, and a clock may have thousands of values. */
const MOST_ON_THE_SPOT = 8;

/**
 * Each move goes to another cell or to a goal, after the fewest turns or waits that it needs. The
 * answers stay the same, but moves then cost different amounts, and a plain queue is no longer right.
 */
export const withTurnsFolded = remembered((graph: Graph) =>
  withRememberedMoves(graph, (from) => {
    const steps: Move[] = [];
    const paid = new Map<Node, number>([[from, 0]]);
    for (const [turned, before] of paid) {
      const reached = steps.map(({ to }) => to.cell);
      for (const move of graph.movesFrom(turned)) {
        const step = { ...move, from, cost: before + move.cost };
        if (!isOnTheSpot(move)) {
          if (!reached.includes(move.to.cell)) steps.push(step);
        } else if (!paid.has(move.to) && paid.size < MOST_ON_THE_SPOT) {
          paid.set(move.to, step.cost);
          if (move.to.isGoal) steps.push(step);
        }
      }
    }
    return steps;
  }),
);

/** Two moves on the spot may also be made as one, such as a half turn. */
export const withTurnsPaired = remembered((graph: Graph) =>
  withRememberedMoves(graph, (from) =>
    graph.movesFrom(from).flatMap((first) => {
      const seconds = isOnTheSpot(first) ? graph.movesFrom(first.to).filter(isOnTheSpot) : [];
      return [first, ...seconds.map((move) => ({ ...move, from, cost: first.cost + move.cost }))];
    }),
  ),
);

/** Starts that share a cell are queued as one, which faces no way yet. Each first move has its least cost. */
export const withOneStart = remembered((graph: Graph): Graph => {
  const [start] = graph.starts;
  if (!start) return graph;
  const first = graph.starts
    .flatMap((each) => graph.movesFrom(each))
    .sort((a, b) => a.cost - b.cost);
  const cheapest = first.filter(
    ({ to }, index) => first.findIndex((move) => move.to === to) === index,
  );
  const moves = cheapest.map((move) => ({ ...move, from: start }));
  return {
    ...withGraphMoves(graph, (node) => (node === start ? moves : graph.movesFrom(node))),
    starts: [start],
  };
});

/** The graph with each start alone, but for those that must pay more than another for their first move. */
export const fromEachStart = remembered((graph: Graph): Graph[] => {
  const firstCost = (start: Node): number =>
    Math.min(...graph.movesFrom(start).map(({ cost }) => cost));
  const least = Math.min(...graph.starts.map(firstCost));
  return graph.starts
    .filter((start) => firstCost(start) === least)
    .map((start) => ({
      ...withGraphMoves(graph, (node) => graph.movesFrom(node)),
      starts: [start],
    }));
});
