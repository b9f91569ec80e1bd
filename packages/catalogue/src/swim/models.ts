import { ahead, type Cell, type Goal, Grid, type Rules, search } from "@gridwalk/grid-core";
import { type Puzzle, toRows } from "@gridwalk/swim";
import { sameCell } from "../../cells.js";
import { carelessSearch, type Habit } from "../../data/careless.js";
import { HEADING_ORDERS, initials, type Model } from "../../data/mistake.js";

/** The seconds that it takes to enter a whirlpool, waiting included. Infinity for never. */
type Entry = (time: number, from: string | undefined) => number;

/** Enters a whirlpool on the first arrival whose remainder by `period` is among the `phases`. */
export function onPhases(period: number, phases: readonly number[]): Entry {
  return (time) =>
    1 + Math.min(...phases.map((p) => (p + period - ((time + 1) % period)) % period));
}

export const ON_TIME: Entry = onPhases(3, [0]);

/** The clock runs to a multiple of every period that a model uses. */
const CLOCK = 12;

/** The problem with each wait folded into the move after it, as most programs have it. */
function swim(
  sea: Puzzle,
  entry: Entry,
  order: readonly number[] = [0, 1, 2, 3],
): Rules<"time"> & Goal<"time"> {
  const grid = new Grid(toRows(sea));
  return {
    state: { time: CLOCK },
    starts: [{ ...sea.start, time: 0 }],
    moves(from, go) {
      for (const heading of order) {
        const to = ahead(from, heading);
        const cell = grid.at(to);
        const cost = cell === "0" ? 1 : cell === "2" ? entry(from.time, grid.at(from)) : Infinity;
        if (cost < Infinity)
          go({ row: to.row, col: to.col, time: (from.time + cost) % CLOCK }, cost);
      }
    },
    goal: (state) => sameCell(state, sea.goal),
  };
}

/** A right search under a changed rule for whirlpools. */
export function withEntry(name: string, entry: Entry): Model<Puzzle> {
  return { name, answer: (sea) => search(sea, swim(sea, entry))?.cost ?? null };
}

function swapped(sea: Puzzle): Puzzle {
  const swap = ({ row, col }: Cell): Cell => ({ row: col, col: row });
  return { ...sea, start: swap(sea.start), goal: swap(sea.goal) };
}

export const SWAPPED_ENDS: Model<Puzzle> = {
  name: "both ends",
  answer: (sea) => search(sea, swim(swapped(sea), ON_TIME))?.cost ?? null,
};

/** No legal input has an end off the water, so a right program may do anything with one. */
export function swapsOffWater(sea: Puzzle): boolean {
  const grid = new Grid(toRows(sea));
  const { start, goal } = swapped(sea);
  return grid.at(start) !== "0" || grid.at(goal) !== "0";
}

/** A careless search with each of these habits, in every order of headings. */
export function carelessModels(
  marks: "cells" | "phases",
  habits: Habit[],
  entry: Entry = ON_TIME,
): Model<Puzzle>[] {
  return habits.flatMap((habit) =>
    HEADING_ORDERS.map((order) => ({
      name: `marks ${marks}, ${habit}, ${initials(order)}`,
      answer: (sea: Puzzle) =>
        carelessSearch(sea, swim(sea, entry, order), habit, ({ time }) =>
          marks === "cells" ? 0 : time % 3,
        ),
    })),
  );
}
