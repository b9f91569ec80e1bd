import { type Cell, Grid } from "@gridwalk/grid-core";

/** Sets a search up, and gives the function that runs it: the cost, or -1 for no route. */
export type Contender = (rows: string[]) => () => number;

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

export function endsOf(rows: string[]): [Cell, Cell] {
  const grid = new Grid(rows);
  return [grid.find("S"), grid.find("T")];
}

export function isOpen(rows: string[], { row, col }: Cell): boolean {
  return (rows[row]?.[col] ?? "#") !== "#";
}

export function* openCells(rows: string[]): Generator<Cell> {
  for (let row = 0; row < rows.length; row++) {
    for (let col = 0; col < rows.length; col++) if (isOpen(rows, { row, col })) yield { row, col };
  }
}
