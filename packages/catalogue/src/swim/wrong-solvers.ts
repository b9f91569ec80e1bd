import {
  faultySearch,
  HEADING_ORDERS,
  initials,
  type SearchStyle,
  type WrongSolver,
} from "@gridwalk/cases";
import { ahead, type Goal, Grid, type Rules, search } from "@gridwalk/grid-core";
import { FLOOR, indexAt, type Problem, type Puzzle, rowsOf, sameCell } from "@gridwalk/problem";

/** The seconds that it takes to enter a whirlpool, waiting included. Infinity for never. */
type EntryTime = (time: number, from: string | undefined) => number;

/** Enters a whirlpool on the first arrival whose remainder by `period` is among the `phases`. */
export function onPhases(period: number, phases: readonly number[]): EntryTime {
  return (time) =>
    1 + Math.min(...phases.map((p) => (p + period - ((time + 1) % period)) % period));
}

export const ON_TIME: EntryTime = onPhases(3, [0]);

/** The clock runs to a multiple of every period that a solver uses. */
const CLOCK = 12;

/** The problem with each wait folded into the move after it, as most programs have it. */
function swim(
  problem: Problem,
  sea: Puzzle,
  entry: EntryTime,
  order: readonly number[] = [0, 1, 2, 3],
): Rules<"time"> & Goal<"time"> {
  const grid = new Grid(rowsOf(problem.layout, sea));
  const [start, goal] = sea.places;
  return {
    state: { time: CLOCK },
    starts: [{ row: start!.row, col: start!.col, time: 0 }],
    moves(from, go) {
      for (const heading of order) {
        const to = ahead(from, heading);
        const cell = grid.at(to);
        const cost = cell === "0" ? 1 : cell === "2" ? entry(from.time, grid.at(from)) : Infinity;
        if (cost < Infinity)
          go({ row: to.row, col: to.col, time: (from.time + cost) % CLOCK }, cost);
      }
    },
    goal: (state) => sameCell(state, goal!),
  };
}

/** A right search under a changed rule for whirlpools. */
export function withEntry(problem: Problem, name: string, entry: EntryTime): WrongSolver {
  return { name, solve: (sea) => search(sea, swim(problem, sea, entry))?.cost ?? null };
}

function swapped(sea: Puzzle): Puzzle {
  return { ...sea, places: sea.places.map(({ name, row, col }) => ({ name, row: col, col: row })) };
}

export function swappedEnds(problem: Problem): WrongSolver {
  return {
    name: "both ends",
    solve: (sea) => search(sea, swim(problem, swapped(sea), ON_TIME))?.cost ?? null,
  };
}

/** No legal input has an end off the water, so a right program may do anything with one. */
export function swapsOffWater(sea: Puzzle): boolean {
  return swapped(sea).places.some((end) => sea.cells[indexAt(sea, end)] !== FLOOR);
}

/** A faulty search with each of these styles, in every order of headings. */
export function faultySolvers(
  problem: Problem,
  marks: "cells" | "phases",
  styles: SearchStyle[],
  entry: EntryTime = ON_TIME,
): WrongSolver[] {
  return styles.flatMap((style) =>
    HEADING_ORDERS.map((order) => ({
      name: `marks ${marks}, ${style}, ${initials(order)}`,
      solve: (sea: Puzzle) =>
        faultySearch(sea, swim(problem, sea, entry, order), style, ({ time }) =>
          marks === "cells" ? 0 : time % 3,
        ),
    })),
  );
}
