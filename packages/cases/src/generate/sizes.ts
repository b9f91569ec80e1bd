import type { Size } from "@gridwalk/grid-core";
import type { Layout, Range } from "@gridwalk/problem";
import type { Random } from "../random.js";

export function clamp(value: number, [least, most]: Range): number {
  return Math.min(Math.max(value, least), most);
}

/** The nearest size that the judge allows. */
export function allowedSize(layout: Layout, { rows, cols }: Size): Size {
  return { rows: clamp(rows, layout.rows), cols: clamp(cols, layout.cols) };
}

export function squareOf(side: number): Size {
  return { rows: side, cols: side };
}

export function fullSize({ rows, cols }: Layout): Size {
  return { rows: rows[1], cols: cols[1] };
}

/** How many cells the largest grid has. */
export function mostCells({ rows, cols, layers }: Layout): number {
  return rows[1] * cols[1] * (layers?.[1] ?? 1);
}

export function fullSide({ rows, cols }: Layout): number {
  return Math.max(rows[1], cols[1]);
}

/** How thick the wall round the grid must be. */
export function marginOf({ walled }: Layout): number {
  return walled ? 1 : 0;
}

/** The side of the least square that is within the lower limits, and has a cell for each glyph. */
export function leastSquare(layout: Layout): number {
  const glyphs = layout.places.reduce(
    (sum, rule) => sum + (rule.by === "glyph" ? rule.count[0] : 0),
    0,
  );
  const roomy = Math.ceil(Math.sqrt(Math.max(glyphs, 1))) + 2 * marginOf(layout);
  return Math.max(roomy, layout.rows[0], layout.cols[0]);
}

/** The least side worth generating at random: it also has room for a wall between two ends. */
export function leastSide(layout: Layout): number {
  return Math.min(Math.max(leastSquare(layout), 2 + 2 * marginOf(layout)), fullSide(layout));
}

/** An allowed size whose longer side is as near to `side` as can be. Half of them are square. */
export function sizeWithSide(layout: Layout, random: Random, side: number): Size {
  // A short line has too few cases, so it takes the place of a grid with a few rows.
  if (layout.isLine) return allowedSize(layout, { rows: 1, cols: random.between(side, 4 * side) });
  const least = Math.min(layout.rows[0], layout.cols[0]);
  const other = layout.square || random.chance(0.5) ? side : random.between(least, side);
  const size = random.chance(0.5) ? { rows: side, cols: other } : { rows: other, cols: side };
  return allowedSize(layout, size);
}
