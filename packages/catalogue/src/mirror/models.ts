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
import { type Puzzle, toRows } from "@gridwalk/mirror";
import { carelessSearch, type Habit } from "../../data/careless.js";
import { HEADING_ORDERS, initials, type Model } from "../../data/mistake.js";
import { rules } from "./rules.js";

type Beam = Rules<"heading"> & Goal<"heading">;

const DOORS = ["first", "second"] as const;

const grids = new WeakMap<Puzzle, Grid>();

/** Thousands of models may look at one house, so its grid is kept. */
function gridOf(house: Puzzle): Grid {
  if (!grids.has(house)) grids.set(house, new Grid(toRows(house)));
  return grids.get(house)!;
}

function litFrom(door: (typeof DOORS)[number], house: Puzzle): Puzzle {
  return door === "first" ? house : { ...house, start: house.goal, goal: house.start };
}

/** A right search under a changed rule: `turns` gives the headings that may leave a cell. */
export function withTurns(
  name: string,
  turns: (cell: string | undefined, heading: number) => readonly number[],
): Model<Puzzle> {
  return {
    name,
    answer(house) {
      const moves: Beam["moves"] = (from, go) => {
        const { row, col } = ahead(from, from.heading);
        const cell = gridOf(house).at({ row, col });
        if (cell === "*") return;
        for (const heading of turns(cell, from.heading)) {
          go({ row, col, heading }, heading === from.heading ? 0 : 1);
        }
      };
      return search(house, { ...rules(house), moves })?.cost ?? null;
    },
  };
}

/** The ways in which programs pick their one direction from the door, from either door. */
export function oneDirectionModels(): Model<Puzzle>[] {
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
      answer(house: Puzzle) {
        const lit = litFrom(door, house);
        const heading = choose((towards) => gridOf(house).at(ahead(lit.start, towards)));
        if (heading === undefined) return null;
        return search(lit, { ...rules(lit), starts: [{ ...lit.start, heading }] })?.cost ?? null;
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
type Form = "turn-step" | "step-turn";

/** What a program marks as seen: each cell and heading, each cell, or each spot. */
type Marks = "states" | "cells" | "spots";

/** A careless search with each of these habits, from either door, in every order of headings. */
export function carelessModels(form: Form, marks: Marks, habits: Habit[]): Model<Puzzle>[] {
  return habits.flatMap((habit, habitIndex) =>
    DOORS.flatMap((door, doorIndex) =>
      HEADING_ORDERS.map((order, orderIndex) => {
        // The branchings take turns; all of them with every order would be five times as many.
        const branching = (habitIndex + 2 * doorIndex + orderIndex) % BRANCHINGS.length;
        const ways = [0, 1, 2, 3].map((heading) => BRANCHINGS[branching]!(heading, order));
        return {
          name: `${form}, marks ${marks}, ${habit}, ${door} door, ${initials(order)}/${branching}`,
          answer(house: Puzzle) {
            const grid = gridOf(house);
            const beam = orderedBeam(grid, litFrom(door, house), form, order, ways);
            return carelessSearch(house, beam, habit, (state) => {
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
  { start, goal }: Puzzle,
  form: Form,
  order: readonly number[],
  ways: readonly number[][],
): Beam {
  return {
    state: { heading: 4 },
    starts: order.map((heading) => ({ row: start.row, col: start.col, heading })),
    moves(from, go) {
      const pivot: Cell = form === "turn-step" ? from : ahead(from, from.heading);
      for (const heading of grid.at(pivot) === "!" ? ways[from.heading]! : [from.heading]) {
        const { row, col } = form === "turn-step" ? ahead(from, heading) : pivot;
        if (grid.at({ row, col }) === "*") continue;
        go({ row, col, heading }, heading === from.heading ? 0 : 1);
      }
    },
    goal: ({ row, col }) => row === goal.row && col === goal.col,
  };
}
