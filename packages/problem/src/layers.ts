// Layers are kept as one tall grid: with 2 rows in each, rows 0 and 1 are layer 0, and 2 and 3 layer 1.
import type { Cell, Size } from "@gridwalk/grid-core";
import type { Place, Puzzle, Shape } from "./puzzle.js";

/** The size of one layer. A plain grid is its own only layer. */
export function faceOf({ rows, cols, layers = 1 }: Shape): Size {
  return { rows: rows / layers, cols };
}

/** A cell as a person counts it: its layer, and its row within that. */
export function positionOf(shape: Shape, { row, col }: Cell): Cell & { readonly layer: number } {
  const { rows } = faceOf(shape);
  const layer = shape.layers ? Math.floor(row / rows) : 0;
  return { layer, row: row - layer * rows, col };
}

/** How many layers further on a move ends. */
export function layersCrossed(shape: Shape, from: Cell, to: Cell): number {
  return shape.layers ? positionOf(shape, to).layer - positionOf(shape, from).layer : 0;
}

/** The fewest steps between two cells, where nothing is in the way. */
export function stepsWithin(shape: Shape, from: Cell, to: Cell): number {
  const [a, b] = [positionOf(shape, from), positionOf(shape, to)];
  return Math.abs(a.layer - b.layer) + Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

/** Each layer as a plain grid, with the places that are in it. */
export function layersOf(puzzle: Puzzle): Puzzle[] {
  const { rows, cols } = faceOf(puzzle);
  const places = Array.from({ length: puzzle.layers ?? 1 }, (): Place[] => []);
  for (const place of puzzle.places) {
    places[Math.floor(place.row / rows)]?.push({ ...place, row: place.row % rows });
  }
  return places.map((own, layer) => {
    const cells = puzzle.cells.subarray(layer * rows * cols, (layer + 1) * rows * cols);
    return { rows, cols, cells, places: own, numbers: puzzle.numbers };
  });
}

/** Grids of one size as the layers of one puzzle. It is not yet `settled`. */
export function stacked(layers: readonly Puzzle[]): Puzzle {
  const { rows, cols, numbers } = layers[0]!;
  const cells = new Uint8Array(layers.length * rows * cols);
  for (const [index, layer] of layers.entries()) cells.set(layer.cells, index * rows * cols);
  const places = layers.flatMap((layer, index) =>
    layer.places.map((place) => ({ ...place, row: place.row + index * rows })),
  );
  return { rows: rows * layers.length, cols, layers: layers.length, cells, places, numbers };
}

/** Makes one change of a plain grid to every layer. The places keep the order of their names. */
export function inEachLayer(puzzle: Puzzle, change: (layer: Puzzle) => Puzzle): Puzzle {
  if (!puzzle.layers) return change(puzzle);
  const whole = stacked(layersOf(puzzle).map(change));
  const names = [...new Set(puzzle.places.map(({ name }) => name))];
  const places = whole.places.toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  return { ...whole, places };
}

/** The cells next to one in its layer, and then those in the layers before and after. */
export function aroundInLayers(shape: Shape): (cell: Cell) => Cell[] {
  const [{ rows, cols }, height] = [shape, faceOf(shape).rows];
  return ({ row, col }) => {
    const [cells, own]: [Cell[], number] = [[], row % height];
    if (own > 0) cells.push({ row: row - 1, col });
    if (col < cols - 1) cells.push({ row, col: col + 1 });
    if (own < height - 1) cells.push({ row: row + 1, col });
    if (col > 0) cells.push({ row, col: col - 1 });
    if (row >= height) cells.push({ row: row - height, col });
    if (row + height < rows) cells.push({ row: row + height, col });
    return cells;
  };
}
