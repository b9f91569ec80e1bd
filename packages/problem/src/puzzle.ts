import type { Cell, Size } from "@gridwalk/grid-core";

/** A size, and how its cells are arranged where they are no plain grid. */
export interface Shape extends Size {
  /** How many layers the rows are shared among. See layers.ts. */
  readonly layers?: number;
  readonly isLine?: true;
}

/** A kind for each cell, row by row. A kind is an index into the layout's `kinds`. */
export interface Terrain extends Size {
  readonly cells: Uint8Array;
}

/** Where a start, a goal or another such thing stands. */
export interface Place extends Cell {
  readonly name: string;
}

/** One case of any problem, as plain data. Nothing changes a puzzle once it is made. */
export interface Puzzle extends Terrain, Shape {
  /** In the layout's order, so the start is first. Places of one name are in reading order. */
  readonly places: readonly Place[];
  /** The numbers other than the size and the places. */
  readonly numbers: Readonly<Record<string, number>>;
}

/** A cost; or null if there is no route; or the text of a table that has a number for each cell. */
export type Answer = number | string | null;

/** The answer as a number, for comparing it with others. `otherwise` stands for no route, or a table. */
export function costIn(answer: Answer | undefined, otherwise = Number.NaN): number {
  return typeof answer === "number" ? answer : otherwise;
}

/** A puzzle with its right answer. */
export interface Case {
  readonly puzzle: Puzzle;
  readonly answer: Answer;
}

export function hasRoute({ answer }: Case): boolean {
  return answer !== null;
}

/** The kind of plain floor, in every problem. */
export const FLOOR = 0;

export function terrainOf(size: Size, kindAt: (row: number, col: number) => number): Terrain {
  const { rows, cols } = size;
  const cells = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) cells[row * cols + col] = kindAt(row, col);
  }
  return { rows, cols, cells };
}

export function indexAt({ cols }: Size, { row, col }: Cell): number {
  return row * cols + col;
}

export function cellAt({ cols }: Size, index: number): Cell {
  return { row: Math.floor(index / cols), col: index % cols };
}

export function contains({ rows, cols }: Size, { row, col }: Cell): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

/**
 * Reads a number that each cell has, by its index. The helpers above see objects of every shape,
 * which makes them several times slower in a loop over a whole grid.
 */
export function readerOf(
  { rows, cols }: Size,
  values: ArrayLike<number>,
  outside: number,
): (row: number, col: number) => number {
  return (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols ? values[row * cols + col]! : outside;
}

export function onBorder({ rows, cols }: Size, { row, col }: Cell): boolean {
  return row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
}

/** A size with nothing else of the grid. */
export function sizeOf({ rows, cols, layers, isLine }: Shape): Shape {
  return { rows, cols, ...(layers && { layers }), ...(isLine && { isLine }) };
}

/** The longest side. */
export function sideOf({ rows, cols, layers = 1 }: Shape): number {
  return Math.max(rows / layers, cols, layers);
}

/** "3×4"; with layers "2×3×4"; and for a line, its points: "0–17". */
export function sizeName({ rows, cols, layers, isLine }: Shape, times = "×"): string {
  return isLine
    ? `0–${cols - 1}`
    : (layers ? [layers, rows / layers, cols] : [rows, cols]).join(times);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

/** The puzzle with each cell's kind changed. It may be illegal. */
export function withKinds(puzzle: Puzzle, change: (kind: number, index: number) => number): Puzzle {
  return { ...puzzle, cells: puzzle.cells.map(change) };
}

export function withNumber(puzzle: Puzzle, name: string, value: number): Puzzle {
  return { ...puzzle, numbers: { ...puzzle.numbers, [name]: value } };
}

/** "(row, col)"; within layers "(layer, row, col)"; and on a line, the point's number. */
export function cellName({ row, col }: Cell, within?: Shape): string {
  if (within?.isLine) return `${col}`;
  if (!within?.layers) return `(${row}, ${col})`;
  const height = within.rows / within.layers;
  return `(${Math.floor(row / height)}, ${row % height}, ${col})`;
}
