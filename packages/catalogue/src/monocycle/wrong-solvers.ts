import {
  faultySearch,
  HEADING_ORDERS,
  initials,
  type MarkOf,
  permutations,
  type SearchStyle,
  type WrongSolver,
} from "@gridwalk/cases";
import { ahead, type Goal, type Rules, type State, search } from "@gridwalk/grid-core";
import { type Problem, type Puzzle, rowsOf } from "@gridwalk/problem";

type Field = "heading" | "colour";
type Ride = Rules<Field> & Goal<Field>;
type Go = Parameters<Ride["moves"]>[1];

/** A right search under changed rules. */
export function withRules(
  problem: Problem,
  name: string,
  change: (right: Ride, maze: Puzzle) => Partial<Ride>,
): WrongSolver {
  return {
    name,
    solve(maze) {
      const right = problem.rules(maze) as unknown as Ride;
      return search(maze, { ...right, ...change(right, maze) })?.cost ?? null;
    },
  };
}

/** The same, where `change` stands between each right move and the search. */
export function withMoves(
  problem: Problem,
  name: string,
  change: (from: State<Field>, to: State<Field>, go: Go, maze: Puzzle) => void,
): WrongSolver {
  return withRules(problem, name, (right, maze) => ({
    moves: (from, go) => right.moves(from, (to) => change(from, to, go, maze)),
  }));
}

/** The same, where a turn and a roll are one move, so that the rider never turns without rolling. */
export function withWholeMoves(
  problem: Problem,
  name: string,
  change: { readonly turnsRoll?: true; readonly goalHeading?: number },
): WrongSolver {
  return withRules(problem, `${name}, turning and rolling at once`, (right, maze) => {
    const rows = rowsOf(problem.layout, maze);
    return {
      moves(from, go) {
        for (let heading = 0; heading < 4; heading++) {
          const turns = turnsBetween(from.heading, heading);
          const { row, col } = ahead(from, heading);
          const colour = (from.colour + 1 + (change.turnsRoll ? turns : 0)) % 5;
          if (rows[row]?.[col] !== "#") go({ row, col, heading, colour }, turns + 1);
        }
      },
      goal: (at) => right.goal(at) && at.heading === (change.goalHeading ?? at.heading),
    };
  });
}

function turnsBetween(from: number, to: number): number {
  return [0, 1, 2, 1][(to - from) & 3]!;
}

/** One way to list a program's moves: each is a heading to face, and whether to roll on as well. */
interface MoveList {
  readonly name: string;
  moves(heading: number): (readonly [heading: number, rolls: boolean])[];
}

/** Forward, left and right, a second each, in every order. */
export const SINGLE_SECONDS: readonly MoveList[] = permutations([0, 3, 1]).map((turns) => ({
  name: turns.map((turn) => "FRBL"[turn]).join(""),
  moves: (heading) => turns.map((turn) => [(heading + turn) & 3, turn === 0]),
}));

/** Forward, or a turn on the spot to any heading, in every order. */
export const WHOLE_TURNS: readonly MoveList[] = HEADING_ORDERS.map((order) => ({
  name: `turn or roll ${initials(order)}`,
  moves: (heading) => order.map((to) => [to, to === heading]),
}));

/** A turn and a roll as one move of one to three seconds, in every order. */
export const TURN_AND_ROLL: readonly MoveList[] = HEADING_ORDERS.flatMap((order): MoveList[] => [
  { name: `turn and roll ${initials(order)}`, moves: () => order.map((to) => [to, true]) },
  {
    name: `turn and roll ${order.map((turn) => "FRBL"[turn]).join("")}`,
    moves: (heading) => order.map((turn) => [(heading + turn) & 3, true]),
  },
]);

/** A faulty search for each list and style. */
export function faultySolvers(
  problem: Problem,
  lists: readonly MoveList[],
  styles: readonly SearchStyle[],
  markOf: MarkOf<Field>,
): WrongSolver[] {
  return lists.flatMap((list) => {
    const table = [0, 1, 2, 3].map(list.moves);
    return styles.map((style) => ({
      name: `${list.name}, ${style}`,
      solve(maze: Puzzle) {
        const rows = rowsOf(problem.layout, maze);
        const moves: Ride["moves"] = (from, go) => {
          for (const [heading, rolls] of table[from.heading]!) {
            const seconds = turnsBetween(from.heading, heading) + Number(rolls);
            const { row, col } = rolls ? ahead(from, heading) : from;
            const colour = (from.colour + Number(rolls)) % 5;
            if (rows[row]?.[col] !== "#") go({ row, col, heading, colour }, seconds);
          }
        };
        return faultySearch(
          maze,
          { ...(problem.rules(maze) as unknown as Ride), moves },
          style,
          markOf,
        );
      },
    }));
  });
}
