import { ahead, type Cell } from "@gridwalk/grid-core";
import {
  type Case,
  chain,
  contains,
  FLOOR,
  faceOf,
  inEachLayer,
  type Layout,
  layersOf,
  type Problem,
  type Puzzle,
  settled,
  sideOf,
  stacked,
  stepsWithin,
  terrainOf,
} from "@gridwalk/problem";
import { anchorsOf } from "./generate/barrier.js";
import { clamp, marginOf } from "./generate/sizes.js";
import { removals } from "./shrink.js";
import { ACROSS_LAYERS, turned } from "./symmetry.js";

/** Sorts the simpler first: by layers, side, area, places, clutter, numbers, then the gap between the ends. */
export function bySimplicity(a: Puzzle, b: Puzzle): number {
  return (
    (a.layers ?? 1) - (b.layers ?? 1) ||
    sideOf(a) - sideOf(b) ||
    a.cells.length - b.cells.length ||
    a.places.length - b.places.length ||
    clutter(a) - clutter(b) ||
    magnitude(a) - magnitude(b) ||
    stepsWithin(a, ...anchorsOf(a)) - stepsWithin(b, ...anchorsOf(b))
  );
}

/**
 * The legal cases that are one cut simpler than this puzzle, biggest cut first. Each is made and
 * solved only when it is asked for. A puzzle past the judge's size may stay past it.
 */
export function* simpler(problem: Problem, from: Puzzle): Generator<Case> {
  for (const draft of cuts(problem, from)) {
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

function* cuts(problem: Problem, puzzle: Puzzle): Generator<Puzzle> {
  const { layout } = problem;
  if (layout.isLine) return yield* chain(withLowerPoints(puzzle), withLowerNumbers(layout, puzzle));
  if (puzzle.layers) yield* withFewerLayers(problem, puzzle);
  if (sideOf(puzzle) > LARGE_SIDE) yield* windows(layout, puzzle);
  yield* withoutBands(layout, puzzle);
  // Those that the layout needs make the cut illegal.
  for (const places of removals(puzzle.places)) yield { ...puzzle, places };
  yield* withLowerNumbers(layout, puzzle);
  yield* withBlocksCleared(puzzle);
  yield* withPlacesMoved(puzzle);
}

/** Each point lower, and all of them by the same amount or the same share. */
function* withLowerPoints(puzzle: Puzzle): Generator<Puzzle> {
  const { places } = puzzle;
  const moved = (to: (col: number, index: number) => number): Puzzle => ({
    ...puzzle,
    places: places.map((at, index) => ({ ...at, col: Math.max(Math.round(to(at.col, index)), 0) })),
  });
  for (let cut = puzzle.cols - 1; cut >= 1; cut >>= 1) {
    yield moved((col) => col - cut);
    yield moved((col) => col * (1 - cut / puzzle.cols));
    for (const only of places.keys())
      yield moved((col, index) => (index === only ? col - cut : col));
  }
}

/** A place in a layer that is cut goes with it, or moves to the layer beside it. Or a shorter side counts the layers, or they lie end to end as one. */
function* withFewerLayers(problem: Problem, puzzle: Puzzle): Generator<Puzzle> {
  const layers = layersOf(puzzle);
  for (const kept of removals(layers)) {
    yield stacked(kept);
    const first = layers.findIndex((layer, index) => layer !== kept[index]);
    const heir = Math.min(first, kept.length - 1);
    const lost = layers
      .slice(first, first + layers.length - kept.length)
      .flatMap(({ places }) => places);
    if (lost.length > 0)
      yield stacked(kept.with(heir, { ...kept[heir]!, places: [...kept[heir]!.places, ...lost] }));
  }
  for (const symmetry of ACROSS_LAYERS) yield turned(problem, puzzle, symmetry);
  if (puzzle.rows <= problem.layout.rows[1]) yield { ...puzzle, layers: 1 };
}

/** A small part of a large grid: its first corner, its last, or all four corners together. */
function* windows(layout: Layout, puzzle: Puzzle): Generator<Puzzle> {
  const margin = marginOf(layout);
  for (let side = 8; side < sideOf(puzzle) / 2; side *= 4) {
    for (const share of [1, 0, 0.5]) {
      const band = (axis: "rows" | "cols"): Band => {
        const kept = clamp(side, [layout[axis][0], faceOf(puzzle)[axis]]);
        return [margin + Math.floor((kept - 2 * margin) * share), faceOf(puzzle)[axis] - kept];
      };
      yield without(puzzle, margin, band("rows"), band("cols"));
    }
  }
}

function* withoutBands(layout: Layout, puzzle: Puzzle): Generator<Puzzle> {
  const [side, margin] = [sideOf(puzzle), marginOf(layout)];
  for (let count = side >> 1; count >= 1; count >>= 1) {
    const [rowBands, colBands] = (["rows", "cols"] as const).map((axis) =>
      faceOf(puzzle)[axis] - count < layout[axis][0]
        ? []
        : bands(faceOf(puzzle)[axis], margin, count),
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

function without(puzzle: Puzzle, margin: number, rowBand: Band, colBand: Band): Puzzle {
  return inEachLayer(puzzle, (layer) => layerWithout(layer, margin, rowBand, colBand));
}

/** A place that stood in a band moves to the line beside it. */
function layerWithout(puzzle: Puzzle, margin: number, rowBand: Band, colBand: Band): Puzzle {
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
