import { leastCosts } from "@gridwalk/grid-core";
import { indexAt, type Problem, type Puzzle, type State } from "@gridwalk/problem";

export interface Edge {
  readonly from: Node;
  readonly to: Node;
  readonly price: number;
  readonly action: string | undefined;
}

export interface Node {
  readonly state: State;
  /** The index of the state's cell. */
  readonly cell: number;
  /** The least cost from a start. */
  readonly cost: number;
  readonly isGoal: boolean;
  readonly edges: Edge[];
}

/** Every state that a puzzle's starts lead to, with the moves between them. */
export interface StateGraph {
  /** How many values each field of a state takes. */
  readonly fields: Readonly<Record<string, number>>;
  readonly nodes: readonly Node[];
  readonly starts: readonly Node[];
  /** Infinity if there is no route. */
  readonly answer: number;
}

/** A graph is built only for a grid of at most this many cells. */
export const MOST_GRAPH_CELLS = 900;

export function stateGraph(problem: Problem, puzzle: Puzzle): StateGraph {
  const rules = problem.rules(puzzle);
  const fields = Object.entries(rules.state);
  const keyOf = (state: State): number =>
    fields.reduce((key, [name, values]) => key * values + state[name]!, indexAt(puzzle, state));
  const byKey = new Map<number, Node>();
  let answer = Infinity;
  for (const state of leastCosts(puzzle, rules).reached()) {
    const { cost } = state;
    const isGoal = rules.goal(state);
    if (isGoal) answer = Math.min(answer, cost);
    byKey.set(keyOf(state), { state, cell: indexAt(puzzle, state), cost, isGoal, edges: [] });
  }
  for (const from of byKey.values()) {
    rules.moves(from.state, (state, price = 1, action) => {
      const to = state.col >= 0 && state.col < puzzle.cols ? byKey.get(keyOf(state)) : undefined;
      if (to) from.edges.push({ from, to, price, action });
    });
  }
  const starts = rules.starts.flatMap((state) => byKey.get(keyOf(state)) ?? []);
  return { fields: rules.state, nodes: [...byKey.values()], starts, answer };
}

/** Whether one cost is above another by more than rounding. */
export function exceeds(cost: number, other: number): boolean {
  return cost > other + 1e-9 * Math.max(1, Math.abs(other));
}

/** Whether a move reaches its state at that state's least cost. */
export function isTight({ from, to, price }: Edge): boolean {
  return !exceeds(from.cost + price, to.cost);
}

/** Whether a best route ends at this node. */
export function endsBest(graph: StateGraph, node: Node): boolean {
  return node.isGoal && !exceeds(node.cost, graph.answer);
}
