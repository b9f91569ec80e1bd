import { ahead, type Cell, EAST, Grid, leastCosts, NORTH, SOUTH, WEST } from "@gridwalk/grid-core";

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function cellName({ row, col }: Cell): string {
  return `(${row}, ${col})`;
}

/** The heading from one cell to another in its row or column. */
export function headingBetween(from: Cell, to: Cell): number {
  if (from.row === to.row) return to.col > from.col ? EAST : WEST;
  return to.row > from.row ? SOUTH : NORTH;
}

/** Which cells are joined to `start`, when only the glyph `wall` is in the way. */
export function flood(rows: readonly string[], wall: string, start: Cell): (cell: Cell) => boolean {
  const grid = new Grid(rows);
  const costOf = leastCosts(grid, {
    starts: [start],
    moves(from, go) {
      for (let heading = 0; heading < 4; heading++) {
        const to = ahead(from, heading);
        if (grid.at(to) !== wall) go(to);
      }
    },
  });
  return (cell) => costOf(cell) !== null;
}
