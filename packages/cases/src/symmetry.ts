import type { Cell, Size } from "@gridwalk/grid-core";
import {
  type Case,
  faceOf,
  indexAt,
  inEachLayer,
  layersOf,
  type Problem,
  type Puzzle,
  settled,
  stacked,
  type Terrain,
} from "@gridwalk/problem";

// A symmetry is a number from 0 to 7, whose bits say what it does. 0 changes nothing.
const FLIP_ROWS = 1;
const FLIP_COLS = 2;
export const TRANSPOSE = 4;
export const SYMMETRIES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];

// Layers have two more bits.
export const FLIP_LAYERS = 8;
const LAYERS_FOR_ROWS = 16;
/** A few of the further 40, in which each axis takes the place of the layers, in both directions. */
export const ACROSS_LAYERS: readonly number[] = [8, 15, 16, 17, 20, 21, 24, 30];

/** Where a symmetry takes a cell of a grid of this size. */
export function turnedCell(size: Size, cell: Cell, symmetry: number): Cell {
  const row = symmetry & FLIP_ROWS ? size.rows - 1 - cell.row : cell.row;
  const col = symmetry & FLIP_COLS ? size.cols - 1 - cell.col : cell.col;
  return symmetry & TRANSPOSE ? { row: col, col: row } : { row, col };
}

export function turnedTerrain(terrain: Terrain, symmetry: number): Terrain {
  const { rows, cols } =
    symmetry & TRANSPOSE ? { rows: terrain.cols, cols: terrain.rows } : terrain;
  const cells = new Uint8Array(rows * cols);
  const indexOf = (row: number, col: number): number =>
    indexAt({ rows, cols }, turnedCell(terrain, { row, col }, symmetry));
  // A row goes to a straight line, so its cells stay evenly spaced.
  const stride = indexOf(0, 1) - indexOf(0, 0);
  const { cols: length, cells: given } = terrain;
  for (let row = 0; row < terrain.rows; row++) {
    const first = indexOf(row, 0);
    for (let col = 0; col < length; col++) cells[first + col * stride] = given[row * length + col]!;
  }
  return { rows, cols, cells };
}

/** A rotation or reflection of a puzzle. A place that is a corner stays in its corner. */
export function turned({ layout }: Problem, puzzle: Puzzle, symmetry: number): Puzzle {
  const flat = inEachLayer(puzzle, (layer) => {
    const places = layer.places.map((at) => ({ ...at, ...turnedCell(layer, at, symmetry) }));
    return { ...turnedTerrain(layer, symmetry), places, numbers: layer.numbers };
  });
  const flipped = symmetry & FLIP_LAYERS ? stacked(layersOf(flat).reverse()) : flat;
  return settled(layout, symmetry & LAYERS_FOR_ROWS ? onItsSide(flipped) : flipped);
}

/** Row r of layer l becomes row l of layer r. */
function onItsSide(puzzle: Puzzle): Puzzle {
  const rows = layersOf({ ...puzzle, layers: puzzle.rows });
  const height = faceOf(puzzle).rows;
  const layers = Array.from({ length: height }, (_, row) =>
    rows.filter((_, at) => at % height === row),
  );
  return { ...stacked(layers.flat()), layers: height };
}

/** The different legal cases among a puzzle's rotations and reflections, itself first. */
export function symmetries(problem: Problem, puzzle: Puzzle): Case[] {
  const all = puzzle.layers ? [...SYMMETRIES, ...ACROSS_LAYERS] : SYMMETRIES;
  const images = all.map((symmetry) => turned(problem, puzzle, symmetry));
  const distinct = new Map(images.map((image) => [keyOf(image), image]));
  return [...distinct.values()].flatMap((image) => problem.legalCase(image) ?? []);
}

/** Equal for equal puzzles, and for no others. */
export function keyOf({ cols, layers = 1, cells, places, numbers }: Puzzle): string {
  const where = places.map(({ name, row, col }) => `${name} ${row} ${col}`);
  return `${cols} ${layers};${where};${Object.values(numbers)};${decoder.decode(cells)}`;
}

// In Latin-1, each of the 256 kinds decodes to a character of its own.
const decoder = /* @__PURE__ */ new TextDecoder("latin1");
