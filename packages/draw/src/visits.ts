import type { Cell } from "@gridwalk/grid-core";
import { headingBetween, sameCell } from "../cells.js";
import type { Step } from "../problems/problem.js";

/** One stay in a cell: the steps `first` to `last`. The route's ends lack a heading each. */
export interface Visit extends Cell {
  readonly first: number;
  readonly last: number;
  readonly entering: number | undefined;
  readonly leaving: number | undefined;
}

export function visitsOf(steps: readonly Step[]): Visit[] {
  const visits: Visit[] = [];
  let first = 0;
  for (const [last, step] of steps.entries()) {
    const next = steps[last + 1];
    if (next && sameCell(step, next)) continue;
    const entering = visits.at(-1)?.leaving;
    const leaving = next && headingBetween(step, next);
    visits.push({ row: step.row, col: step.col, first, last, entering, leaving });
    first = last + 1;
  }
  return visits;
}
