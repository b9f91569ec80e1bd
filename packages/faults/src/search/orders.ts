// A faulty search's answer depends on the order in which it tries its moves.
import { directionOf, type Graph, type Move, ON_THE_SPOT } from "@gridwalk/problem";
import { isOnTheSpot, withGraphMoves } from "./graphs.js";

function permutations<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

/** Every order in which a program can list the four headings. */
export const HEADING_ORDERS: readonly (readonly number[])[] = permutations([0, 1, 2, 3]);

/** More moves than this have too many orders to try. */
const MOST_NAMED = 4;

/** Gives a graph's moves, and its starts, in another order. */
export type MoveOrder = (graph: Graph) => Graph;

/**
 * The usual orders. Where a field says which way the state is `facing`, a program lists the ways to
 * face next: by the compass, or by how far it must turn. Otherwise it lists the directions to go in,
 * with any move on the spot first, last or in the middle. On a line, it lists the moves by their names.
 */
export function moveOrders(facing: string | undefined, named: readonly string[] = []): MoveOrder[] {
  if (named.length > 1 && named.length <= MOST_NAMED) {
    return permutations(named).map(
      (order) => (graph) => ordered(graph, ({ action }) => order.indexOf(action!), false),
    );
  }
  if (facing === undefined) {
    return HEADING_ORDERS.map((order, index) => {
      const ranks = order.toSpliced([4, 0, 2][index % 3]!, 0, ON_THE_SPOT);
      const rankOf = ({ from, to }: Move): number =>
        ranks.indexOf(directionOf(from.state, to.state));
      return (graph) => ordered(graph, rankOf, index % 2 === 1);
    });
  }
  return HEADING_ORDERS.flatMap((order) =>
    [0, 1].map((isRelative): MoveOrder => {
      const rankOf = ({ from, to }: Move): number =>
        order.indexOf((to.state[facing]! - isRelative * from.state[facing]!) & 3);
      return (graph) => ({
        ...ordered(graph, rankOf, false),
        starts: order.flatMap((way) => graph.starts.filter(({ state }) => state[facing] === way)),
      });
    }),
  );
}

/** A program may also turn by the compass in a loop of its own, before its steps or after them. */
export function ordersWithTurnsApart(facing: string): MoveOrder[] {
  return HEADING_ORDERS.flatMap((order) =>
    [-1, order.length].map((stepRank): MoveOrder => {
      const rankOf = (move: Move): number =>
        isOnTheSpot(move) ? order.indexOf(move.to.state[facing]!) : stepRank;
      return (graph) => ordered(graph, rankOf, false);
    }),
  );
}

/** With `isFlipped`, moves of one rank are tried from the last that the rules give. */
function ordered(graph: Graph, rankOf: (move: Move) => number, isFlipped: boolean): Graph {
  const ranks: number[] = [];
  return withGraphMoves(graph, (node) => {
    // An insertion sort: the lists are a few moves long, and this is the suite's hottest loop.
    const moves = graph.movesFrom(node);
    if (moves.length < 2) return moves;
    const sorted = moves.slice();
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index]!;
      const rank = rankOf(move);
      let at = index;
      for (; at > 0 && ranks[at - 1]! + Number(isFlipped) > rank; at--) {
        sorted[at] = sorted[at - 1]!;
        ranks[at] = ranks[at - 1]!;
      }
      sorted[at] = move;
      ranks[at] = rank;
    }
    return sorted;
  });
}
