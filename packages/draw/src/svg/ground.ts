import type { Cell, Size } from "@gridwalk/grid-core";
import type { Terrain } from "../picture.js";
import type { Scene } from "../scene.js";
import { art, CELL, centreOf, ORIGIN, tag } from "./markup.js";
import type { Sizes } from "./sizes.js";

/** Past this many cells, art is laid as a pattern, which a browser draws far sooner. */
const MOST_SINGLE_CELLS = 2500;
const NUMBER_SIZE = 17;

/** The cells, what is within reach where there is no route, and the row and column numbers. */
export function groundOf(scene: Scene, sizes: Sizes): string {
  const size = { width: scene.cols * CELL, height: scene.rows * CELL };
  const lines = { class: "lines", d: gridLines(scene), "stroke-width": 1.2 * sizes.badges };
  const layers = scene.terrains.map((terrain) => terrainLayer(scene, terrain)).join("\n");
  return [
    tag("rect", { class: "floor", ...size }),
    scene.deadEnd
      ? tag("path", { d: area(scene, scene.deadEnd.reaches), fill: "url(#reach)" })
      : "",
    sizes.distant ? tag("g", { opacity: 0.4 }, layers) : tag("path", lines) + layers,
    tag("rect", { class: "frame", ...size, "stroke-width": 1.5 * sizes.numbers }),
    numbers(scene, NUMBER_SIZE * sizes.numbers),
  ].join("\n");
}

/** One cell of a kind, around the origin, for a legend or a button. */
export function swatchOf(terrain: Terrain | undefined, fill?: string): string {
  const square = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 8 };
  return (
    tag("rect", { class: terrain?.solid ? "solid" : "floor", ...square }) +
    (fill ? tag("rect", { ...square, fill }) : "") +
    (terrain?.art ? art(terrain.art, ORIGIN, 1.3) : "")
  );
}

function terrainLayer(scene: Scene, terrain: Terrain): string {
  const holds = (cell: Cell): boolean => scene.terrainAt(cell) === terrain;
  if (terrain.solid) return tag("path", { class: "solid", d: area(scene, holds) });
  const id = terrain.art;
  if (!id) return "";
  if (scene.rows * scene.cols > MOST_SINGLE_CELLS) {
    const tile = { id: `${id}-tile`, width: CELL, height: CELL, patternUnits: "userSpaceOnUse" };
    const pattern = tag("pattern", tile, art(id, centreOf({ row: 0, col: 0 })));
    return pattern + tag("path", { d: area(scene, holds), fill: `url(#${tile.id})` });
  }
  const cells = Array.from({ length: scene.rows * scene.cols }, (_, index) => ({
    row: Math.floor(index / scene.cols),
    col: index % scene.cols,
  }));
  return cells
    .filter(holds)
    .map((cell) => art(id, centreOf(cell)))
    .join("");
}

/** One path over all the cells that `holds`, with a rectangle for each run in a row. */
function area({ rows, cols }: Size, holds: (cell: Cell) => boolean): string {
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

function gridLines({ rows, cols }: Size): string {
  let path = "";
  for (let row = 1; row < rows; row++) path += `M0 ${row * CELL}h${cols * CELL}`;
  for (let col = 1; col < cols; col++) path += `M${col * CELL} 0v${rows * CELL}`;
  return path;
}

function numbers({ rows, cols }: Size, size: number): string {
  const room = size * (0.6 * `${Math.max(rows, cols) - 1}`.length + 0.6);
  const every = [1, 2, 5, 10, 20, 50].find((count) => count * CELL >= room) ?? 100;
  let labels = "";
  for (let col = 0; col < cols; col += every) {
    labels += tag("text", { x: (col + 0.5) * CELL, y: -0.6 * size }, `${col}`);
  }
  for (let row = 0; row < rows; row += every) {
    const y = (row + 0.5) * CELL + 0.35 * size;
    labels += tag("text", { x: -0.6 * size, y, "text-anchor": "end" }, `${row}`);
  }
  return tag("g", { class: "quiet", "font-size": size, "text-anchor": "middle" }, labels);
}
