import type { Size } from "@gridwalk/grid-core";
import { tag } from "../svg/markup.js";
import { numberEvery } from "../svg/sizes.js";
import { byId } from "./dom.js";

/** The pixels that the numbers take, to the left of the grid and above it. */
export function rulerSizes({ rows }: Size): { left: number; top: number } {
  const size = fontSize();
  return {
    left: Math.ceil(size * (0.65 * `${rows - 1}`.length + 0.6)),
    top: Math.ceil(size * 1.4),
  };
}

/** Numbers the rows and columns of a grid that begins `margin` pixels in. The numbers never scroll away. */
export function drawRulers(grid: Size, cell: number, margin: number): void {
  const { left, top } = rulerSizes(grid);
  const size = fontSize();
  const every = numberEvery(grid, cell, size);
  const labels = (count: number, place: (along: number) => Record<string, number>): string =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) =>
      tag("text", place(margin + (index * every + 0.5) * cell), `${index * every}`),
    ).join("");
  const fill = (id: string, width: number, height: number, markup: string): void => {
    byId(id).style.cssText = `width: ${width}px; height: ${height}px`;
    byId(id).innerHTML = markup;
  };
  const across = labels(grid.cols, (x) => ({ x, y: size }));
  const down = labels(grid.rows, (y) => ({ x: left - 0.3 * size, y: y + 0.35 * size }));
  fill("col-numbers", grid.cols * cell + 2 * margin, top, across);
  fill("row-numbers", left, grid.rows * cell + 2 * margin, down);
}

function fontSize(): number {
  return Number.parseFloat(getComputedStyle(byId("sheet")).fontSize);
}
