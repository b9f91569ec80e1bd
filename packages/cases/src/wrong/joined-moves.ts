// Programs often fold a turn or a wait into another move. The answers stay the same, but moves then
// cost different amounts, and a plain queue is no longer right.
import { type Rules, type State, sameCell } from "@gridwalk/problem";

export interface ListedMove {
  readonly to: State;
  readonly cost: number;
}

export function movesOf(rules: Rules, from: State): ListedMove[] {
  const moves: ListedMove[] = [];
  // The rules may use one object for every move, so each is copied.
  rules.moves(from, (to, cost = 1) => moves.push({ to: { ...to }, cost }));
  return moves;
}

/** Two moves on the spot may also be made as one, such as a half turn. */
export function withSpotMovesJoined(rules: Rules): Rules {
  return {
    ...rules,
    moves(from, go) {
      for (const first of movesOf(rules, from)) {
        go(first.to, first.cost);
        if (!sameCell(from, first.to)) continue;
        rules.moves(first.to, (to, cost = 1) => {
          if (sameCell(from, to)) go(to, first.cost + cost);
        });
      }
    },
  };
}

/** The most moves on the spot that are folded into one move. */
const MOST_FOLDED = 2;

/** Each move goes to another cell, after the fewest moves on the spot that it needs. */
export function withAllMovesJoined(rules: Rules): Rules {
  return {
    ...rules,
    moves(from, go) {
      const reached: State[] = [];
      let level: ListedMove[] = [{ to: from, cost: 0 }];
      for (let folded = 0; folded <= MOST_FOLDED; folded++) {
        const next: ListedMove[] = [];
        for (const spot of level) {
          rules.moves(spot.to, (to, cost = 1) => {
            if (sameCell(from, to)) {
              if (rules.goal(to)) go(to, spot.cost + cost);
              next.push({ to: { ...to }, cost: spot.cost + cost });
            } else if (!reached.some((other) => sameCell(other, to))) {
              reached.push({ ...to });
              go(to, spot.cost + cost);
            }
          });
        }
        level = next;
      }
    },
  };
}
