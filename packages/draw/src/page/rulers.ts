import type { Size } from "@gridwalk/grid-core";
import { tag } from "../svg/markup.js";
import { type Labelled, labelsOf } from "../svg/sizes.js";
import { byId } from "./dom.js";

/** The pixels that the numbers take, to the left of the grid and above it. */
export function rulerSizes({ rows, source }: Labelled): { left: number; top: number } {
  const size = fontSize();
  return {
    left: Math.ceil(size * (0.65 * `${rows - 1}`.length + 0.6)),
    top: Math.ceil(size * (source.isLine ? 2.5 : 1.4)),
  };
}

/** Numbers the rows and columns of a grid that begins `margin` pixels in. The numbers never scroll away. */
export function drawRulers(grid: Labelled, cell: number, margin: number): void {
  const { left, top } = rulerSizes(grid);
  const size = fontSize();
  const labels = (
    axis: keyof Size,
    place: (along: number, isRaised: boolean) => Record<string, number>,
  ): string =>
    labelsOf(grid, axis, cell, size)
      .map(({ at, text, isRaised }) =>
        tag("text", place(margin + (at + 0.5) * cell, isRaised), text),
      )
      .join("");
  const fill = (id: string, width: number, height: number, markup: string): void => {
    byId(id).style.cssText = `width: ${width}px; height: ${height}px`;
    byId(id).innerHTML = markup;
  };
  const across = labels("cols", (x, isRaised) => ({
    x,
    y: size * (grid.source.isLine && !isRaised ? 2.1 : 1),
  }));
  const down = labels("rows", (y) => ({ x: left - 0.3 * size, y: y + 0.35 * size }));
  fill("col-numbers", grid.cols * cell + 2 * margin, top, across);
  fill("row-numbers", left, grid.rows * cell + 2 * margin, down);
}

function fontSize(): number {
  return Number.parseFloat(getComputedStyle(byId("sheet")).fontSize);
}
