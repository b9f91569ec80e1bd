import type { Cell, Size } from "./grid.js";
import { around, type Pose } from "./heading.js";

/** Calls `go` for each step from a cell. `heading` is 0 to 3, clockwise from north. */
export type FourWays = (from: Cell, go: (to: Pose, cost: number) => void) => void;

/**
 * The moves to the four cells around, where they are open. Each costs 1.
 * `isOpen` is asked only about cells on the grid, and anew at each step.
 */
export function fourWays({ rows, cols }: Size, isOpen: (cell: Cell) => boolean): FourWays {
  return (from, go) => {
    for (const to of around(from)) {
      const { row, col } = to;
      if (row < 0 || row >= rows || col < 0 || col >= cols || !isOpen({ row, col })) continue;
      go(to, 1);
    }
  };
}
