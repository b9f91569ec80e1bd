import type { Goal, Rules, Size, State } from "@gridwalk/grid-core";
import type { Answer, Rules as FileRules } from "@gridwalk/problem";
import { type Discipline, Queue } from "./queues.js";
import { type MarkScheme, type Move, type Node, type Note, StateGraph } from "./state-graph.js";

/**
 * How a learner's search is put together, in three words.
 * - Its queue.
 * - What turns an arrival away: the mark was set when another was queued, or taken from the queue;
 *   or the arrival is not cheaper than the mark, is dearer, or costs the same.
 * - When it stops: as a goal is queued, as one is taken, or never, keeping the cheapest.
 */
export type SearchStyle = `${Discipline} ${Marking} ${Stop}`;
type Marking = "queued" | "taken" | "not-cheaper" | "dearer" | "equal";
type Stop = "queued" | "taken" | "never";

/** Which of its cell's marks a state uses, from 0; undefined if the state is never marked. */
export type MarkOf<Field extends string> = (state: State<Field>) => number | undefined;

/** The answer that a search of this style gives. It tries moves in the order of the rules. */
export function faultySearch<Field extends string>(
  size: Size,
  rules: Rules<Field> & Goal<Field>,
  style: SearchStyle,
  markOf: MarkOf<Field>,
): Answer {
  const keyOf: MarkScheme["keyOf"] = ({ state, cell }, { perCell }) => {
    const own = markOf(state as State<Field>);
    return own === undefined ? undefined : cell * perCell + own;
  };
  const search = graphSearch(style, { index: 0, keyOf });
  return search(new StateGraph(size, rules as unknown as FileRules));
}

/** The order in which a search tries its moves. */
export interface MoveOrder {
  /** Every direction, the first to try first. */
  readonly directions: readonly number[];
  /** Set if moves in one direction are tried from the last that the rules give. */
  readonly isFlipped: boolean;
  directionOf(move: Move, graph: StateGraph): number;
}

/** Some faulty searches never end. One that has taken this many states gives what it has. */
const MOST_TAKEN = 500_000;

/** Numbers each search, so that none has to clear what the one before noted. */
let searches = 0;

/** A search of this style, as a function of the graph to run on. */
export function graphSearch(
  style: SearchStyle,
  scheme: MarkScheme,
  order?: MoveOrder,
): (graph: StateGraph) => Answer {
  const [discipline, marking, stop] = style.split(" ") as [Discipline, Marking, Stop];
  const seed = order?.directions.reduce((sum, direction) => 5 * sum + direction, 0) ?? 0;

  return (graph) => {
    const search = ++searches;
    const queue = new Queue(discipline, seed);
    let best = Infinity;
    let lastMark: Note | null = null;
    let admitted = true;

    const admit = (mark: Note, cost: number): boolean => {
      if (mark.search === search && turnsAway(marking, cost, mark.cost)) return false;
      if (marking !== "taken") note(mark, search, cost);
      return true;
    };

    const arrive = (node: Node, cost: number, isFree: boolean): void => {
      if (cost > graph.maxCost) return;
      if (stop !== "taken" && node.isGoal && (stop === "never" || best === Infinity)) {
        best = Math.min(best, cost);
      }
      // Moves in a row that share a mark are one arrival that branches, and are judged once.
      const mark = graph.markOf(node, scheme);
      if (mark === null || mark !== lastMark) admitted = mark === null || admit(mark, cost);
      lastMark = mark;
      if (!admitted) return;
      if (marking === "dearer" || marking === "equal") {
        // A repeat that is no cheaper would make the search exponential, or endless.
        if (node.search === search && cost >= node.cost) return;
        note(node, search, cost);
      }
      queue.push(node, cost, isFree);
    };

    const tryMoves = (moves: readonly Move[], cost: number, mayBeFree: boolean): void => {
      lastMark = null;
      for (const move of order && moves.length > 1 ? sorted(moves, order, graph) : moves) {
        arrive(move.to, cost + move.cost, mayBeFree && move.cost === 0);
      }
    };

    tryMoves(
      graph.starts.map((to) => ({ to, cost: 0, direction: 0 })),
      0,
      false,
    );
    for (let left = MOST_TAKEN; left > 0 && (stop === "never" || best === Infinity); left--) {
      const from = queue.pop();
      if (!from) break;
      const { node, cost } = from;
      if (stop === "taken" && node.isGoal) return cost;
      const mark = marking === "taken" ? graph.markOf(node, scheme) : null;
      if (
        mark?.search === search &&
        !(cost === 0 && node.search !== search && graph.starts.includes(node))
      )
        continue;
      if (mark) {
        note(mark, search, cost);
        note(node, search, cost);
      }
      tryMoves(graph.movesFrom(node), cost, true);
    }
    return best === Infinity ? null : best;
  };
}

function note(on: Note, search: number, cost: number): void {
  on.search = search;
  on.cost = cost;
}

function turnsAway(marking: Marking, cost: number, held: number): boolean {
  if (marking === "not-cheaper") return cost >= held;
  if (marking === "dearer") return cost > held;
  return marking !== "equal" || cost === held;
}

function sorted(moves: readonly Move[], order: MoveOrder, graph: StateGraph): Move[] {
  const result: Move[] = [];
  const ranks: number[] = [];
  for (const move of moves) {
    const rank = order.directions.indexOf(order.directionOf(move, graph));
    let at = result.length;
    for (; at > 0 && (order.isFlipped ? ranks[at - 1]! >= rank : ranks[at - 1]! > rank); at--) {
      result[at] = result[at - 1]!;
      ranks[at] = ranks[at - 1]!;
    }
    result[at] = move;
    ranks[at] = rank;
  }
  return result;
}
