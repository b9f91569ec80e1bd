// Every picture is of a plain grid. A chart says where a puzzle's cells go in it: layers stand side by
// side, and a line keeps only the points that matter.
import type { Cell, Size } from "@gridwalk/grid-core";
import { faceOf, positionOf, type Shape, type Translated } from "@gridwalk/problem";

/** Some cells of the picture that get a frame, and the words above them. */
export interface Block extends Cell, Size {
  readonly caption?: Translated;
}

export interface Chart extends Size {
  readonly blocks: readonly Block[];
  /** Where a cell of the puzzle is drawn. */
  shown(cell: Cell): Cell;
  /** The cell that is drawn here. Between two layers there is none. */
  real(cell: Cell): Cell | undefined;
  /** The numbers beside a row and above a column, where they have one. */
  rowLabel(row: number): number | undefined;
  colLabel(col: number): number | typeof MORE | undefined;
}

/** It stands for the middle of a long walk along a line. */
export const MORE = "…";

/** Layers fill a row of about so many cells, and more only to keep the picture square. */
const EASY_COLS = 24;
/** A caption needs this many columns. */
const LEAST_STRIDE = 3;
/** A line is drawn without breaks while that takes at most so many points. */
const WHOLE_LINE = 16;
/** A walk keeps this many points at each of its ends. */
const WALK_ENDS = 3;

/** `route` and `others` are the cells that a line must show. */
export function chartOf(
  shape: Shape,
  route: readonly Cell[] = [],
  others: readonly Cell[] = [],
): Chart {
  if (shape.isLine) return lineChart(route, others);
  if (shape.layers) return layerChart(shape, shape.layers);
  const { rows, cols } = shape;
  const same = <T>(given: T): T => given;
  return {
    rows,
    cols,
    blocks: [{ row: 0, col: 0, rows, cols }],
    shown: same,
    real: same,
    rowLabel: same,
    colLabel: same,
  };
}

function layerChart(shape: Shape, layers: number): Chart {
  const face = faceOf(shape);
  const [down, right] = [face.rows + 1, Math.max(face.cols + 1, LEAST_STRIDE)];
  const across = Math.min(
    layers,
    Math.max(Math.floor(EASY_COLS / right), Math.ceil(Math.sqrt((layers * down) / right))),
  );
  const blocks = Array.from(
    { length: layers },
    (_, layer): Block => ({
      ...face,
      row: Math.floor(layer / across) * down + 1,
      col: (layer % across) * right,
      caption: { en: `layer ${layer}`, ko: `${layer}층` },
    }),
  );
  const rowLabel = (row: number): number | undefined =>
    row % down > 0 ? (row % down) - 1 : undefined;
  const colLabel = (col: number): number | undefined =>
    col >= 0 && col % right < face.cols ? col % right : undefined;
  return {
    rows: Math.ceil(layers / across) * down,
    cols: across * right - 1,
    ...{ blocks, rowLabel, colLabel },
    shown(cell) {
      const { layer, row, col } = positionOf(shape, cell);
      const block = blocks[layer];
      return block ? { row: block.row + row, col: block.col + col } : { row: -1, col };
    },
    real(cell) {
      const [row, col] = [rowLabel(cell.row), colLabel(cell.col)];
      const layer = Math.floor(cell.row / down) * across + Math.floor(cell.col / right);
      if (row === undefined || col === undefined || layer >= layers || cell.col >= across * right)
        return undefined;
      return { row: layer * face.rows + row, col };
    },
  };
}

function lineChart(route: readonly Cell[], others: readonly Cell[]): Chart {
  const isMidWalk = ({ col }: Cell, at: number): boolean =>
    [-1, 1].some((way) =>
      Array.from({ length: 2 * WALK_ENDS + 1 }, (_, index) => index - WALK_ENDS).every(
        (by) => route[at + by]?.col === col + way * by,
      ),
    );
  const kept = new Set(
    [...route.filter((cell, at) => !isMidWalk(cell, at)), ...others].map(({ col }) => col),
  );
  const skipped = new Set(route.map(({ col }) => col).filter((col) => !kept.has(col)));
  let points = [...kept, ...[...skipped].filter((col) => !skipped.has(col - 1))].sort(
    (a, b) => a - b,
  );
  const [first, span] = [points[0]!, points.at(-1)! - points[0]! + 1];
  if (span <= WHOLE_LINE) {
    points = Array.from({ length: span }, (_, index) => first + index);
    skipped.clear();
  }
  const starts = [...points.keys()].filter((at) => points[at - 1] !== points[at]! - 1);
  return {
    rows: 1,
    cols: points.length,
    blocks: starts.map((col, at) => ({
      row: 0,
      col,
      rows: 1,
      cols: (starts[at + 1] ?? points.length) - col,
    })),
    shown: ({ row, col }) => ({ row, col: points.findLastIndex((point) => point <= col) }),
    real: ({ row, col }) => (col in points ? { row, col: points[col]! } : undefined),
    rowLabel: () => undefined,
    colLabel: (col) => (skipped.has(points[col]!) ? MORE : points[col]),
  };
}

/** For each cell of the picture, what the puzzle's cell there has; or `gap`. */
export function charted<T>(chart: Chart, { cols }: Size, values: ArrayLike<T>, gap: T): T[] {
  return Array.from({ length: chart.rows * chart.cols }, (_, index) => {
    const cell = chart.real({ row: Math.floor(index / chart.cols), col: index % chart.cols });
    return (cell && values[cell.row * cols + cell.col]) ?? gap;
  });
}

export function isCharted({ layers, isLine }: Shape): boolean {
  return layers !== undefined || isLine === true;
}
