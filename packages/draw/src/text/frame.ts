import type { Size } from "@gridwalk/grid-core";
import type { Bounds } from "../cells.js";
import type { Chart } from "../chart.js";
import { columnsOf } from "../columns.js";
import type { Scene } from "../scene.js";
import { type Colours, painted, type Sign } from "./signs.js";

/** The blanks between two panels. */
export const GAP = 4;

export function wholeOf({ rows, cols }: Size): Bounds {
  return { top: 0, bottom: rows - 1, left: 0, right: cols - 1 };
}

/** The columns that a whole grid takes, with its row numbers. */
export function widthAt(size: Size, pitch: number): number {
  return gutterOf(size) + size.cols * pitch;
}

/** A panel as lines, under the column numbers and beside the row numbers. A cell is `pitch` wide. */
export function framed(
  size: Scene,
  panel: Iterable<readonly Sign[]>,
  bounds: Bounds,
  pitch: number,
  colours: Colours,
): string[] {
  const gutter = gutterOf(size);
  const { chart, language } = size;
  const label = (row: number): string =>
    `${chart.rowLabel(bounds.top + row) ?? ""} `.padStart(gutter);
  const captionsOn = (row: number): string =>
    chart.blocks.reduce((line, block) => {
      const room = (block.col - bounds.left) * pitch - columnsOf(line);
      const isHere =
        block.row === bounds.top + row + 1 &&
        block.col <= bounds.right &&
        room >= Number(line !== "");
      return isHere && block.caption ? line + " ".repeat(room) + block.caption[language] : line;
    }, "");
  return [
    colours.dim(" ".repeat(gutter) + ruler(chart, bounds, pitch)),
    ...Array.from(
      panel,
      (signs, row) => colours.dim(label(row)) + (captionsOn(row) || painted(signs, colours)),
    ),
  ];
}

export function widthOf(lines: readonly string[]): number {
  // The rows of a grid are all as wide as its last, and only the two lines on top can be wider.
  return Math.max(...[lines[0]!, lines[1]!, lines.at(-1)!].map((line) => columnsOf(line)));
}

export function sideBySide(panels: readonly string[][]): string[] {
  if (panels.length === 1) return panels[0]!;
  const widths = panels.map(widthOf);
  return Array.from({ length: Math.max(...panels.map(({ length }) => length)) }, (_, row) =>
    panels
      .map(({ [row]: line = "" }, index) => line + " ".repeat(widths[index]! - columnsOf(line)))
      .join(" ".repeat(GAP)),
  );
}

function gutterOf({ rows }: Size): number {
  return `${rows - 1}`.length + 1;
}

/** Column numbers, as many as fit with a blank between them. */
function ruler({ colLabel, blocks }: Chart, { left, right }: Bounds, pitch: number): string {
  const digits = `${Math.min(right, blocks[0]!.cols - 1)}`.length;
  const every = [1, 2, 5, 10].find((count) => count * pitch > digits)!;
  const length = (right - left + 1) * pitch;
  let line = "";
  for (let col = left; col <= right; col++) {
    const label = colLabel(col);
    if (typeof label !== "number" || label % every !== 0) continue;
    const longer = line.padEnd((col - left) * pitch + (pitch === 3 && label < 100 ? 1 : 0)) + label;
    if (longer.length <= length) line = longer;
  }
  return line;
}
