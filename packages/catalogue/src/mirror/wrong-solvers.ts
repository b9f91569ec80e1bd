import {
  faultySearch,
  HEADING_ORDERS,
  initials,
  type SearchStyle,
  type WrongSolver,
} from "@gridwalk/cases";
import {
  ahead,
  type Cell,
  type Goal,
  Grid,
  type Rules,
  search,
  turnLeft,
  turnRight,
} from "@gridwalk/grid-core";
import { type Place, type Problem, type Puzzle, rowsOf } from "@gridwalk/problem";

type Beam = Rules<"heading"> & Goal<"heading">;

const DOORS = ["first", "second"] as const;

const grids = new WeakMap<Puzzle, Grid>();

/** Thousands of solvers may look at one house, so its grid is kept. */
function gridOf(problem: Problem, house: Puzzle): Grid {
  if (!grids.has(house)) grids.set(house, new Grid(rowsOf(problem.layout, house)));
  return grids.get(house)!;
}

function litFrom(door: (typeof DOORS)[number], house: Puzzle): Puzzle {
  return door === "first" ? house : { ...house, places: house.places.toReversed() };
}

/** A right search under a changed rule: `turns` gives the headings that may leave a cell. */
export function withTurns(
  problem: Problem,
  name: string,
  turns: (cell: string | undefined, heading: number) => readonly number[],
): WrongSolver {
  return {
    name,
    solve(house) {
      const moves: Beam["moves"] = (from, go) => {
        const { row, col } = ahead(from, from.heading);
        const cell = gridOf(problem, house).at({ row, col });
        if (cell === "*") return;
        for (const heading of turns(cell, from.heading)) {
          go({ row, col, heading }, heading === from.heading ? 0 : 1);
        }
      };
      return search(house, { ...(problem.rules(house) as unknown as Beam), moves })?.cost ?? null;
    },
  };
}

/** The ways in which programs pick their one direction from the door, from either door. */
export function oneDirectionSolvers(problem: Problem): WrongSolver[] {
  type Choice = (beside: (heading: number) => string | undefined) => number | undefined;
  const choices = new Map<string, Choice>();
  for (const order of HEADING_ORDERS) {
    const name = initials(order);
    choices.set(`always ${name[0]}`, () => order[0]);
    for (const open of [".!#", ".!", ".!#*"]) {
      choices.set(`first of ${name} onto ${open}`, (beside) =>
        order.find((heading) => open.includes(beside(heading) ?? "edge")),
      );
    }
    for (const otherwise of [[], [0], [1], [2], [3]]) {
      choices.set(
        `first of ${name} away from the edge, else ${initials(otherwise) || "none"}`,
        (beside) => order.find((heading) => beside(heading ^ 2) === undefined) ?? otherwise[0],
      );
    }
  }
  return DOORS.flatMap((door) =>
    [...choices].map(([name, choose]) => ({
      name: `${door} door, ${name}`,
      solve(house: Puzzle) {
        const lit = litFrom(door, house);
        const { row, col } = lit.places[0]!;
        const heading = choose((towards) =>
          gridOf(problem, house).at(ahead({ row, col }, towards)),
        );
        if (heading === undefined) return null;
        return (
          search(lit, { ...problem.rules(lit), starts: [{ row, col, heading }] })?.cost ?? null
        );
      },
    })),
  );
}

/** The orders in which programs try the three ways on from a spot. */
const BRANCHINGS: readonly ((heading: number, order: readonly number[]) => number[])[] = [
  (heading) => [heading, turnLeft(heading), turnRight(heading)],
  (heading, order) => order.filter((to) => to !== (heading ^ 2)),
  (heading) => [heading, turnRight(heading), turnLeft(heading)],
  (heading, order) => [heading, ...order.filter((to) => (to ^ heading) & 1)],
  (heading, order) => [...order.filter((to) => (to ^ heading) & 1), heading],
];

/** Whether a program turns and then steps, or steps and then turns. */
type Sequence = "turn-step" | "step-turn";

/** What a program marks as seen: each cell and heading, each cell, or each spot. */
type Marks = "states" | "cells" | "spots";

/** A faulty search with each of these styles, from either door, in every order of headings. */
export function faultySolvers(
  problem: Problem,
  sequence: Sequence,
  marks: Marks,
  styles: SearchStyle[],
): WrongSolver[] {
  return styles.flatMap((style, styleIndex) =>
    DOORS.flatMap((door, doorIndex) =>
      HEADING_ORDERS.map((order, orderIndex) => {
        // The branchings take turns; all of them with every order would be five times as many.
        const branching = (styleIndex + 2 * doorIndex + orderIndex) % BRANCHINGS.length;
        const ways = [0, 1, 2, 3].map((heading) => BRANCHINGS[branching]!(heading, order));
        return {
          name: `${sequence}, marks ${marks}, ${style}, ${door} door, ${initials(order)}/${branching}`,
          solve(house: Puzzle) {
            const grid = gridOf(problem, house);
            const beam = orderedBeam(grid, litFrom(door, house), sequence, order, ways);
            return faultySearch(house, beam, style, (state) => {
              if (marks === "states") return state.heading;
              return marks === "cells" || grid.at(state) === "!" ? 0 : undefined;
            });
          },
        };
      }),
    ),
  );
}

function orderedBeam(
  grid: Grid,
  { places }: Puzzle,
  sequence: Sequence,
  order: readonly number[],
  ways: readonly number[][],
): Beam {
  const [start, goal] = places as [Place, Place];
  return {
    state: { heading: 4 },
    starts: order.map((heading) => ({ row: start.row, col: start.col, heading })),
    moves(from, go) {
      const pivot: Cell = sequence === "turn-step" ? from : ahead(from, from.heading);
      for (const heading of grid.at(pivot) === "!" ? ways[from.heading]! : [from.heading]) {
        const { row, col } = sequence === "turn-step" ? ahead(from, heading) : pivot;
        if (grid.at({ row, col }) === "*") continue;
        go({ row, col, heading }, heading === from.heading ? 0 : 1);
      }
    },
    goal: ({ row, col }) => row === goal.row && col === goal.col,
  };
}
