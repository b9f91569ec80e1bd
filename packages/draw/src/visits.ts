import { ahead, type Cell } from "@gridwalk/grid-core";
import { sameCell } from "@gridwalk/problem";
import { headingBetween, isDiagonal } from "./cells.js";

/**
 * One stay of a piece in a cell: the steps `first` to `last`. A slide passes through cells with no
 * step in them, where `last` is less than `first`. There is no heading into the first visit, out
 * of the last one, along a jump, or along a diagonal step.
 */
export interface Visit extends Cell {
  readonly first: number;
  readonly last: number;
  readonly entering: number | undefined;
  readonly leaving: number | undefined;
  /** Where the piece lands, if it leaves by a jump. */
  readonly landing: Cell | undefined;
}

/** Whether the move that ends at this step goes over the cells between, and not through them. */
export type IsJump = (step: number, between: readonly Cell[]) => boolean;

/** `cells` holds the piece's cell after each step. A step that `leaps` is a jump, however short. */
export function visitsOf(
  cells: readonly Cell[],
  isJump: IsJump,
  leaps = (_step: number): boolean => false,
): Visit[] {
  const visits: Visit[] = [];
  const add = (cell: Cell, first: number, last: number, leaving?: number, landing?: Cell): void => {
    const entering = visits.at(-1)?.leaving;
    visits.push({ row: cell.row, col: cell.col, first, last, entering, leaving, landing });
  };
  let first = 0;
  for (const [last, cell] of cells.entries()) {
    const next = cells[last + 1];
    if (next && sameCell(cell, next)) continue;
    const heading = next && headingBetween(cell, next);
    const between = heading === undefined ? [] : cellsBetween(cell, next!, heading);
    if (next && leaps(last + 1)) add(cell, first, last, undefined, next);
    else if (next && isDiagonal(cell, next) && !isJump(last + 1, between)) add(cell, first, last);
    else if (heading === undefined || (between.length > 0 && isJump(last + 1, between))) {
      add(cell, first, last, undefined, next);
    } else {
      add(cell, first, last, heading);
      for (const passed of between) add(passed, last + 1, last, heading);
    }
    first = last + 1;
  }
  return visits;
}

/** Whether a step ends in the cell, so that the piece does not only slide through it. */
export function isStop({ first, last }: Visit): boolean {
  return first <= last;
}

/** Whether the piece leaves the visit at this index by a diagonal step. */
export function leavesDiagonally(visits: readonly Visit[], index: number): boolean {
  const visit = visits[index];
  return !!visit && visit.leaving === undefined && !visit.landing && index < visits.length - 1;
}

function cellsBetween(from: Cell, to: Cell, heading: number): Cell[] {
  const cells: Cell[] = [];
  for (let cell = ahead(from, heading); !sameCell(cell, to); cell = ahead(cell, heading)) {
    cells.push(cell);
  }
  return cells;
}
