import { ahead, type Cell } from "@gridwalk/grid-core";
import { sameCell } from "../cells.js";
import { contains, FLOOR, kindAt, type Sketch, SPECIAL, sideOf, terrainOf } from "./sketch.js";
import { type Case, legalCase, type TestData } from "./test-data.js";

/** Sorts the simpler first: by side, area, cells that are not floor, then the gap between the ends. */
export function bySimplicity(a: Sketch, b: Sketch): number {
  return (
    sideOf(a) - sideOf(b) ||
    a.cells.length - b.cells.length ||
    clutter(a) - clutter(b) ||
    gap(a) - gap(b)
  );
}

/** The legal cases that are one cut simpler than this one, biggest cut first. */
export function* simpler(data: TestData, from: Sketch): Generator<Case> {
  for (const sketch of cuts(from, data.limits.square)) {
    const made = legalCase(data, sketch);
    if (made && bySimplicity(made, from) < 0) yield made;
  }
}

/** Cuts a case down for as long as `holds` stays true of it. */
export function shrink(data: TestData, from: Case, holds: (smaller: Case) => boolean): Case {
  for (const smaller of simpler(data, from)) {
    if (holds(smaller)) return shrink(data, smaller, holds);
  }
  return from;
}

function clutter({ cells }: Sketch): number {
  return cells.reduce((sum, kind) => sum + (kind === FLOOR ? 0 : kind === SPECIAL ? 2 : 3), 0);
}

function gap({ start, goal }: Sketch): number {
  return Math.abs(start.row - goal.row) + Math.abs(start.col - goal.col);
}

/** A run of rows or columns. */
type Band = readonly [first: number, count: number];

const NO_BAND: Band = [0, 0];

/** Up to this side every cut is tried. Past it there are too many, and only the coarse ones are. */
const FINE_SIDE = 10;

function* cuts(sketch: Sketch, square: boolean): Generator<Sketch> {
  const side = sideOf(sketch);
  for (let count = side >> 1; count >= 1; count >>= 1) {
    const rowBands = bands(sketch.rows, count);
    const colBands = bands(sketch.cols, count);
    for (const rows of rowBands) {
      if (!square) yield without(sketch, rows, NO_BAND);
      // A large square pairs each band of rows with the outer columns and with its own.
      const partners = side <= FINE_SIDE ? colBands : [colBands[0], colBands[1], rows];
      if (square) for (const cols of new Set(partners)) yield without(sketch, rows, cols!);
    }
    if (!square) for (const cols of colBands) yield without(sketch, NO_BAND, cols);
  }
  const finest = side <= FINE_SIDE ? 1 : Math.ceil(side / 5);
  for (let block = side; block >= finest; block >>= 1) {
    for (let top = 0; top < sketch.rows; top += block) {
      for (let left = 0; left < sketch.cols; left += block) {
        yield cleared(sketch, { row: top, col: left }, block);
      }
    }
  }
  for (let heading = 0; heading < 4; heading++) {
    const [start, goal] = [ahead(sketch.start, heading), ahead(sketch.goal, heading)];
    if (contains(sketch, start)) yield { ...sketch, start };
    if (contains(sketch, goal)) yield { ...sketch, goal };
  }
}

/** The bands of `count` lines: the two outer ones first, since those crop. */
function bands(length: number, count: number): Band[] {
  if (count >= length) return [];
  const firsts = new Set([length - count, 0]);
  for (let first = count; first + count < length; first += count) firsts.add(first);
  return [...firsts].map((first) => [first, count]);
}

/** An end that stood in a band moves to the line beside it. */
function without(sketch: Sketch, rowBand: Band, colBand: Band): Sketch {
  const size = { rows: sketch.rows - rowBand[1], cols: sketch.cols - colBand[1] };
  const before = (at: number, [first, count]: Band): number => (at < first ? at : at + count);
  const after = (at: number, [first, count]: Band, length: number): number =>
    Math.min(at < first ? at : Math.max(first, at - count), length - 1);
  const move = ({ row, col }: Cell): Cell => ({
    row: after(row, rowBand, size.rows),
    col: after(col, colBand, size.cols),
  });
  const terrain = terrainOf(size, (row, col) =>
    kindAt(sketch, { row: before(row, rowBand), col: before(col, colBand) }),
  );
  return { ...terrain, start: move(sketch.start), goal: move(sketch.goal) };
}

function cleared(sketch: Sketch, corner: Cell, block: number): Sketch {
  const terrain = terrainOf(sketch, (row, col) => {
    const inside = sameCell(corner, { row: row - (row % block), col: col - (col % block) });
    return inside ? FLOOR : kindAt(sketch, { row, col });
  });
  return { ...terrain, start: sketch.start, goal: sketch.goal };
}
