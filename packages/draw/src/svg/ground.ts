import type { Cell, Size } from "@gridwalk/grid-core";
import { cellAt, indexAt } from "@gridwalk/problem";
import type { KindStyle } from "../art.js";
import type { Scene } from "../scene.js";
import { CELL, centreOf, ORIGIN, shape, tag } from "./markup.js";
import type { Sizes } from "./sizes.js";
import { stagesOf } from "./spread.js";

/** Past this many cells, shapes are laid as a pattern, which a browser draws far sooner. */
const MOST_SINGLE_CELLS = 2500;

export const REACH_FILL = "url(#reach)";

/** The cells, and what is within reach where there is no route. The `bare` cells get no shape. */
export function groundOf(scene: Scene, sizes: Sizes, bare: readonly Cell[] = []): string {
  const skipped = new Set(bare.map((cell) => indexAt(scene, cell)));
  const { blocks } = scene.chart;
  const boxes = (style: Record<string, string | number>): string =>
    blocks
      .map(({ row, col, rows, cols }) => {
        const corner = row + col > 0 && { x: col * CELL, y: row * CELL };
        return tag("rect", { ...style, ...corner, width: cols * CELL, height: rows * CELL });
      })
      .join("");
  const captions = blocks.map(({ row, col, cols, caption }) => {
    const size = Math.min(18 * sizes.numbers, 54, 14 * Math.max(cols, 2));
    const place = {
      class: "quiet",
      x: col * CELL,
      y: row * CELL - 0.2 * size - 4,
      "font-size": size,
    };
    return caption ? tag("text", place, caption[scene.language]) : "";
  });
  const lines = { class: "lines", d: gridLines(scene), "stroke-width": 1.2 * sizes.badges };
  const walls = tag("path", {
    class: "solid",
    d: area(scene, (cell) => !!scene.kindAt(cell).solid),
  });
  const shapes = scene.kinds.map((kind) => layerOf(scene, kind, skipped)).join("");
  const { spread } = scene;
  const reach = scene.deadEnd &&
    (!spread || spread.hazard) && { d: area(scene, scene.deadEnd.reaches), fill: REACH_FILL };
  const faded = (layer: string): string =>
    sizes.distant && layer ? tag("g", { opacity: 0.4 }, layer) : layer;
  return [
    boxes({ class: "floor" }) + captions.join(""),
    sizes.distant ? "" : tag("path", lines),
    faded(walls) + (spread ? stagesOf(scene, spread, sizes) : ""),
    reach ? tag("path", { class: "reach", ...reach }) : "",
    faded(shapes),
    boxes({ class: "frame", "stroke-width": 1.5 * sizes.numbers }),
  ].join("\n");
}

/** One cell of a kind, around the origin, for a legend or a button. */
export function swatchOf(kind: KindStyle | undefined, fill?: string): string {
  const square = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 8 };
  if (kind?.labelled) return shape(kind.shape!, ORIGIN, 1.7);
  return (
    tag("rect", { class: kind?.solid ? "solid" : "floor", ...square }) +
    (fill ? tag("rect", { ...square, fill }) : "") +
    (kind?.shape ? shape(kind.shape, ORIGIN, 1.3) : "")
  );
}

/** One path over all the cells that `holds`, with a rectangle for each run in a row. */
export function area({ rows, cols }: Size, holds: (cell: Cell) => boolean): string {
  let path = "";
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const from = col;
      while (col < cols && holds({ row, col })) col++;
      const width = (col - from) * CELL;
      if (width > 0) path += `M${from * CELL} ${row * CELL}h${width}v${CELL}h-${width}z`;
    }
  }
  return path;
}

function layerOf(scene: Scene, kind: KindStyle, skipped: ReadonlySet<number>): string {
  const holds = (cell: Cell): boolean =>
    scene.kindAt(cell) === kind && !!scene.chart.real(cell) && !skipped.has(indexAt(scene, cell));
  const id = kind.shape;
  if (!id) return "";
  if (scene.rows * scene.cols > MOST_SINGLE_CELLS) {
    const tile = { id: `${id}-tile`, width: CELL, height: CELL, patternUnits: "userSpaceOnUse" };
    const pattern = tag("pattern", tile, shape(id, centreOf({ row: 0, col: 0 })));
    return pattern + tag("path", { d: area(scene, holds), fill: `url(#${tile.id})` });
  }
  return Array.from({ length: scene.rows * scene.cols }, (_, index) => cellAt(scene, index))
    .filter(holds)
    .map((cell) => shape(id, centreOf(cell)))
    .join("");
}

export function gridLines({ chart }: Scene): string {
  let path = "";
  for (const { row: top, col: left, rows, cols } of chart.blocks) {
    for (let row = 1; row < rows; row++)
      path += `M${left * CELL} ${(top + row) * CELL}h${cols * CELL}`;
    for (let col = 1; col < cols; col++)
      path += `M${(left + col) * CELL} ${top * CELL}v${rows * CELL}`;
  }
  return path;
}
