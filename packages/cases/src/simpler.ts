import { ahead, type Cell } from "@gridwalk/grid-core";
import {
  type Case,
  contains,
  FLOOR,
  type Layout,
  type Problem,
  type Puzzle,
  settled,
  sideOf,
  stepsBetween,
  terrainOf,
} from "@gridwalk/problem";
import { anchorsOf } from "./generate/barrier.js";
import { clamp, marginOf } from "./generate/sizes.js";
import { removals } from "./shrink.js";

/** Sorts the simpler first: by side, area, places, clutter, numbers, then the gap between the ends. */
export function bySimplicity(a: Puzzle, b: Puzzle): number {
  return (
    sideOf(a) - sideOf(b) ||
    a.cells.length - b.cells.length ||
    a.places.length - b.places.length ||
    clutter(a) - clutter(b) ||
    magnitude(a) - magnitude(b) ||
    stepsBetween(...anchorsOf(a)) - stepsBetween(...anchorsOf(b))
  );
}

/**
 * The legal cases that are one cut simpler than this puzzle, biggest cut first. Each is made and
 * solved only when it is asked for. A puzzle past the judge's size may stay past it.
 */
export function* simpler(problem: Problem, from: Puzzle): Generator<Case> {
  for (const draft of cuts(problem.layout, from)) {
    const puzzle = settled(problem.layout, draft);
    const made = bySimplicity(puzzle, from) < 0 && problem.legalCase(puzzle, { anySize: true });
    if (made) yield made;
  }
}

function clutter({ cells }: Puzzle): number {
  let count = 0;
  for (const kind of cells) if (kind !== FLOOR) count++;
  return count;
}

function magnitude({ numbers }: Puzzle): number {
  return Object.values(numbers).reduce((sum, value) => sum + Math.abs(value), 0);
}

/** A run of rows or columns. */
type Band = readonly [first: number, count: number];

const NO_BAND: Band = [0, 0];

/** Up to this side every cut is tried. Past it there are too many, and only the coarse ones are. */
const FINE_SIDE = 10;

/** Past this side a candidate is slow to solve, so fewer bands of each width are tried. */
const LARGE_SIDE = 50;

function* cuts(layout: Layout, puzzle: Puzzle): Generator<Puzzle> {
  if (sideOf(puzzle) > LARGE_SIDE) yield* windows(layout, puzzle);
  yield* withoutBands(layout, puzzle);
  // Those that the layout needs make the cut illegal.
  for (const places of removals(puzzle.places)) yield { ...puzzle, places };
  yield* withLowerNumbers(layout, puzzle);
  yield* withBlocksCleared(puzzle);
  yield* withPlacesMoved(puzzle);
}

/** A small part of a large grid: its first corner, its last, or all four corners together. */
function* windows(layout: Layout, puzzle: Puzzle): Generator<Puzzle> {
  const margin = marginOf(layout);
  for (let side = 8; side < sideOf(puzzle) / 2; side *= 4) {
    for (const share of [1, 0, 0.5]) {
      const band = (axis: "rows" | "cols"): Band => {
        const kept = clamp(side, [layout[axis][0], puzzle[axis]]);
        return [margin + Math.floor((kept - 2 * margin) * share), puzzle[axis] - kept];
      };
      yield without(puzzle, margin, band("rows"), band("cols"));
    }
  }
}

function* withoutBands(layout: Layout, puzzle: Puzzle): Generator<Puzzle> {
  const [side, margin] = [sideOf(puzzle), marginOf(layout)];
  for (let count = side >> 1; count >= 1; count >>= 1) {
    const [rowBands, colBands] = (["rows", "cols"] as const).map((axis) =>
      puzzle[axis] - count < layout[axis][0] ? [] : bands(puzzle[axis], margin, count),
    ) as [Band[], Band[]];
    for (const rows of rowBands) {
      // A large square pairs each band of rows with the outer columns and with its own.
      const partners = side <= FINE_SIDE ? colBands : [...colBands.slice(0, 2), rows];
      for (const cols of layout.square ? partners : [NO_BAND]) {
        yield without(puzzle, margin, rows, cols);
      }
    }
    if (!layout.square) for (const cols of colBands) yield without(puzzle, margin, NO_BAND, cols);
  }
}

/** The bands of `count` lines inside the margin: the two outer ones first, since those crop. */
function bands(length: number, margin: number, count: number): Band[] {
  const end = length - margin;
  if (count >= end - margin) return [];
  const stride = length > LARGE_SIDE ? Math.max(count, length >> 2) : count;
  const firsts = new Set([end - count, margin]);
  for (let first = margin + stride; first + count < end; first += stride) firsts.add(first);
  return [...firsts].map((first) => [first, count]);
}

/** A place that stood in a band moves to the line beside it. */
function without(puzzle: Puzzle, margin: number, rowBand: Band, colBand: Band): Puzzle {
  const size = { rows: puzzle.rows - rowBand[1], cols: puzzle.cols - colBand[1] };
  const before = (at: number, [first, count]: Band): number => (at < first ? at : at + count);
  const after = (at: number, [first, count]: Band, length: number): number =>
    Math.min(at < first ? at : Math.max(first, at - count), length - 1 - margin);
  const move = ({ row, col }: Cell): Cell => ({
    row: after(row, rowBand, size.rows),
    col: after(col, colBand, size.cols),
  });
  const terrain = terrainOf(
    size,
    (row, col) => puzzle.cells[before(row, rowBand) * puzzle.cols + before(col, colBand)]!,
  );
  return { ...puzzle, ...terrain, places: puzzle.places.map((at) => ({ ...at, ...move(at) })) };
}

function* withLowerNumbers(layout: Layout, puzzle: Puzzle): Generator<Puzzle> {
  for (const [name, value] of Object.entries(puzzle.numbers)) {
    const plainest = clamp(0, layout.numbers[name]!);
    for (let cut = value - plainest; cut !== 0; cut = Math.trunc(cut / 2)) {
      yield { ...puzzle, numbers: { ...puzzle.numbers, [name]: value - cut } };
    }
  }
}

function* withBlocksCleared(puzzle: Puzzle): Generator<Puzzle> {
  const { rows, cols } = puzzle;
  const side = sideOf(puzzle);
  const finest = side <= FINE_SIDE ? 1 : Math.ceil(side / 5);
  for (let block = side; block >= finest; block >>= 1) {
    for (let top = 0; top < rows; top += block) {
      for (let left = 0; left < cols; left += block) {
        const cells = puzzle.cells.slice();
        for (let row = top; row < Math.min(top + block, rows); row++) {
          cells.fill(FLOOR, row * cols + left, row * cols + Math.min(left + block, cols));
        }
        yield { ...puzzle, cells };
      }
    }
  }
}

function* withPlacesMoved(puzzle: Puzzle): Generator<Puzzle> {
  for (let heading = 0; heading < 4; heading++) {
    for (const [index, place] of puzzle.places.slice(0, 2).entries()) {
      const moved = { ...place, ...ahead(place, heading) };
      if (contains(puzzle, moved)) yield { ...puzzle, places: puzzle.places.with(index, moved) };
    }
  }
}
