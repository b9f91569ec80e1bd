import type { Cell, Size } from "@gridwalk/grid-core";

export const WALL = 0;
export const FLOOR = 1;
/** A problem's third kind of cell, if it has one. */
export const SPECIAL = 2;

/** A kind for each cell, row by row. */
export interface Terrain extends Size {
  readonly cells: Uint8Array;
}

/** A puzzle in a form that is the same for every problem, and easy to cut and turn. */
export interface Sketch extends Terrain {
  readonly start: Cell;
  readonly goal: Cell;
}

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

/** Off the grid, all is wall. */
export function kindAt(terrain: Terrain, cell: Cell): number {
  return contains(terrain, cell) ? terrain.cells[indexAt(terrain, cell)]! : WALL;
}

export function sideOf({ rows, cols }: Size): number {
  return Math.max(rows, cols);
}

/** Equal for equal sketches. */
export function keyOf({ cols, cells, start, goal }: Sketch): string {
  return `${cols} ${start.row} ${start.col} ${goal.row} ${goal.col} ${cells.join("")}`;
}

/** The cells as text. `glyphs` spells wall, floor and special; `ends` the start and the goal. */
export function spell(sketch: Sketch, glyphs: string, ends = ""): string[] {
  const text = Buffer.from(sketch.cells.map((kind) => glyphs.charCodeAt(kind)));
  if (ends) {
    text[indexAt(sketch, sketch.start)] = ends.charCodeAt(0);
    text[indexAt(sketch, sketch.goal)] = ends.charCodeAt(1);
  }
  const { rows, cols } = sketch;
  return Array.from({ length: rows }, (_, row) =>
    text.toString("latin1", row * cols, (row + 1) * cols),
  );
}

/** One of the eight rotations and reflections, numbered from 0, which changes nothing. */
export function turned(sketch: Sketch, symmetry: number): Sketch {
  const move = (from: Cell): Cell => {
    const row = symmetry & 1 ? sketch.rows - 1 - from.row : from.row;
    const col = symmetry & 2 ? sketch.cols - 1 - from.col : from.col;
    return symmetry & 4 ? { row: col, col: row } : { row, col };
  };
  const { rows, cols } = symmetry & 4 ? { rows: sketch.cols, cols: sketch.rows } : sketch;
  const cells = new Uint8Array(rows * cols);
  for (let index = 0; index < cells.length; index++) {
    cells[indexAt({ rows, cols }, move(cellAt(sketch, index)))] = sketch.cells[index]!;
  }
  return { rows, cols, cells, start: move(sketch.start), goal: move(sketch.goal) };
}
