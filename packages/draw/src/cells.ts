import { ahead, type Cell, EAST, NORTH, SOUTH, WEST } from "@gridwalk/grid-core";
import { cellAt, contains, indexAt, type Terrain, type Translated } from "@gridwalk/problem";

/** A block of cells, from its first row and column to its last. */
export interface Bounds {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** By heading. */
export const COMPASS: readonly Translated[] = [
  { en: "north", ko: "북쪽" },
  { en: "east", ko: "동쪽" },
  { en: "south", ko: "남쪽" },
  { en: "west", ko: "서쪽" },
];

/** "3 east", "동쪽으로 3칸". */
export function cellsTowards(count: number, heading: number): Translated {
  const { en, ko } = COMPASS[heading]!;
  return { en: `${count} ${en}`, ko: `${ko}으로 ${count}칸` };
}

/** The way from one cell to another in its row or column. Other pairs have none. */
export function headingBetween(from: Cell, to: Cell): number | undefined {
  if (from.row === to.row && from.col !== to.col) return to.col > from.col ? EAST : WEST;
  if (from.col === to.col && from.row !== to.row) return to.row > from.row ? SOUTH : NORTH;
  return undefined;
}

/** Whether two cells meet at a corner, and only there. */
export function isDiagonal(from: Cell, to: Cell): boolean {
  return Math.abs(to.row - from.row) === 1 && Math.abs(to.col - from.col) === 1;
}

/** Tells whether plain steps that avoid one kind of cell lead from `start` to a cell. */
export function flood(terrain: Terrain, wall: number, start: Cell): (cell: Cell) => boolean {
  const reached = new Uint8Array(terrain.cells.length);
  const stack = [indexAt(terrain, start)];
  reached[stack[0]!] = 1;
  while (stack.length > 0) {
    const from = cellAt(terrain, stack.pop()!);
    for (let heading = 0; heading < 4; heading++) {
      const to = ahead(from, heading);
      const index = indexAt(terrain, to);
      if (!contains(terrain, to) || reached[index] || terrain.cells[index] === wall) continue;
      reached[index] = 1;
      stack.push(index);
    }
  }
  return (cell) => reached[indexAt(terrain, cell)] === 1;
}
