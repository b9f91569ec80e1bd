/**
 * One piece of work, done twice: by a typed-array loop written for it alone, and by the engine.
 * Both trace the route, and give the sum of the costs.
 */
export interface Task {
  hand(): number;
  engine(): number;
}

export type CellTest = (row: number, col: number) => boolean;

/** How the row and the column change: north, east, south and west, then the four diagonals. */
export const STEPS = {
  DR: [-1, 0, 1, 0, -1, 1, 1, -1],
  DC: [0, 1, 0, -1, 1, 1, -1, -1],
};

/** Which cells are open in a square of scattered walls, with its corners clear. */
export function scatter(random: () => number, side: number, walls: number): CellTest {
  const open = Uint8Array.from({ length: side * side }, () => +(random() >= walls));
  for (let i = 0; i < 9; i++) {
    const corner = ((i / 3) | 0) * side + (i % 3);
    open[corner] = open[open.length - 1 - corner] = 1;
  }
  return (row, col) =>
    row >= 0 && col >= 0 && row < side && col < side && open[row * side + col] === 1;
}

export function insideSquare(side: number): CellTest {
  return (row, col) => row >= 0 && col >= 0 && row < side && col < side;
}
