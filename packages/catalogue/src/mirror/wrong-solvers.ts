import { HEADING_ORDERS, initials, type WrongSolver } from "@gridwalk/cases";
import { ahead, type Goal, Grid, type Rules, search } from "@gridwalk/grid-core";
import { type Problem, type Puzzle, rowsOf } from "@gridwalk/problem";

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
