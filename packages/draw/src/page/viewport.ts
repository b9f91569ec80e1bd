import type { Cell } from "@gridwalk/grid-core";
import type { Bounds } from "../cells.js";
import type { Scene } from "../scene.js";
import { ROAD_WIDTH } from "../svg/lanes.js";
import { CELL, type Point } from "../svg/markup.js";
import { type Labelled, sizesFor } from "../svg/sizes.js";
import { byId, setAvailable } from "./dom.js";
import { drawRulers, rulerSizes } from "./rulers.js";
import { FIGURE_REACH } from "./views/figure.js";

/** A point in the browser's window. A plain `Point` is in the drawing's units. */
export interface ScreenPoint {
  readonly clientX: number;
  readonly clientY: number;
}

type Framed = Labelled & Pick<Scene, "leavesGrid">;

// In pixels.
const LARGEST_CELL = 200;
const LEAST_MARGIN = 4;

/** The cell may lie off the grid. */
export function cellUnder({ x, y }: Point): Cell {
  return { row: Math.floor(y / CELL), col: Math.floor(x / CELL) };
}

/** The window that the grid is seen through: its scale, and where it is scrolled to. */
export class Viewport {
  readonly #frame = byId("window");
  readonly #board = byId("board");
  #grid!: Framed;
  #zoom = 1;
  #cell = CELL;

  /** A cell's side in pixels. */
  get cell(): number {
    return this.#cell;
  }

  /** Where the window is scrolled to, as a value to compare. */
  get scroll(): string {
    return `${this.#frame.scrollLeft} ${this.#frame.scrollTop}`;
  }

  /** Sizes the layers so that a grid fits the window, times the zoom. */
  fit(grid: Framed): void {
    this.#grid = grid;
    // On a wide screen the editor stands above the window, in as many rows as its tools need.
    this.#frame.style.setProperty("--editor-height", `${byId("editor").offsetHeight}px`);
    const fitting = this.#fittingCell();
    this.#cell = Math.min(LARGEST_CELL, fitting * this.#zoom);
    this.#zoom = this.#cell / fitting;
    setAvailable("zoom-in", this.#cell < LARGEST_CELL);
    setAvailable("zoom-out", this.#zoom > 1);

    const margin = marginFor(this.#cell, this.#grid);
    const [width, height] = [grid.cols, grid.rows].map((cells) => cells * this.#cell + 2 * margin);
    this.#board.style.cssText = `width: ${width}px; height: ${height}px`;
    const box = [-margin, -margin, width!, height!].map((pixels) => (pixels * CELL) / this.#cell);
    for (const layer of this.#board.children) layer.setAttribute("viewBox", box.join(" "));
    drawRulers(grid, this.#cell, margin);
  }

  /** Goes back to the whole grid, for the next `fit`. */
  reset(): void {
    this.#zoom = 1;
    this.#frame.scrollTo(0, 0);
  }

  /** Changes the scale, and then scrolls the point `held` as near as it can go to `at`. */
  zoom(factor: number, held: Point, at: ScreenPoint = this.middle()): void {
    this.#zoom = Math.max(1, this.#zoom * factor);
    this.fit(this.#grid);
    const now = this.#onScreen(held);
    this.#frame.scrollBy(now.clientX - at.clientX, now.clientY - at.clientY);
  }

  /** Scrolls a point to the middle of the window, if it is near the edge or past it. */
  reveal(point: Point): void {
    const { clientX, clientY } = this.#onScreen(point);
    const { width, height } = this.#view();
    const middle = this.middle();
    const beyond = (offset: number, size: number): number =>
      Math.abs(offset) > size * 0.42 ? offset : 0;
    this.#frame.scrollBy(
      beyond(clientX - middle.clientX, width),
      beyond(clientY - middle.clientY, height),
    );
  }

  middle(): ScreenPoint {
    const { left, top, width, height } = this.#view();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  /** The rows and columns that the window shows, in whole or in part. */
  cellsInView(): Bounds {
    return this.#cellsIn(this.#view());
  }

  /** Tells whether a cell is on the grid and can be seen now, in the window and on the screen. */
  inView(): (cell: Cell) => boolean {
    const view = this.#view();
    const [from, to] = [Math.max(0, view.top), Math.min(innerHeight, view.bottom)];
    const seen = new DOMRect(view.left, from, view.width, to - from);
    const { top, bottom, left, right } = this.#cellsIn(seen);
    return ({ row, col }) => row >= top && row <= bottom && col >= left && col <= right;
  }

  pointUnder({ clientX, clientY }: ScreenPoint): Point {
    const origin = this.#onScreen({ x: 0, y: 0 });
    const scale = this.#cell / CELL;
    return { x: (clientX - origin.clientX) / scale, y: (clientY - origin.clientY) / scale };
  }

  #onScreen({ x, y }: Point): ScreenPoint {
    const { left, top } = this.#board.getBoundingClientRect();
    const [margin, scale] = [marginFor(this.#cell, this.#grid), this.#cell / CELL];
    return { clientX: left + margin + x * scale, clientY: top + margin + y * scale };
  }

  /** The part of the window that no numbers or scroll bars cover. */
  #view(): DOMRect {
    const { left, top } = this.#frame.getBoundingClientRect();
    const { clientWidth, clientHeight } = this.#frame;
    const rulers = rulerSizes(this.#grid);
    const [width, height] = [clientWidth - rulers.left, clientHeight - rulers.top];
    return new DOMRect(left + rulers.left, top + rulers.top, width, height);
  }

  #cellsIn({ left, top, right, bottom }: DOMRect): Bounds {
    const first = cellUnder(this.pointUnder({ clientX: left + 1, clientY: top + 1 }));
    const last = cellUnder(this.pointUnder({ clientX: right - 1, clientY: bottom - 1 }));
    return {
      top: Math.max(0, first.row),
      left: Math.max(0, first.col),
      bottom: Math.min(this.#grid.rows - 1, last.row),
      right: Math.min(this.#grid.cols - 1, last.col),
    };
  }

  #fittingCell(): number {
    const { rows, cols } = this.#grid;
    const rulers = rulerSizes(this.#grid);
    const width = this.#frame.offsetWidth - rulers.left - 1;
    const height = Number.parseFloat(getComputedStyle(this.#frame).maxHeight) - rulers.top - 1;
    const fits = (cell: number): boolean =>
      cols * cell + 2 * marginFor(cell, this.#grid) <= width &&
      rows * cell + 2 * marginFor(cell, this.#grid) <= height;
    // The margin depends on the cell's size, so the size is found by trial.
    let cell = Math.min(LARGEST_CELL, width / cols, height / rows);
    while (cell > 0.5 && !fits(cell)) cell *= 0.995;
    return Math.max(0.5, cell);
  }
}

/** The pixels around the grid that a figure on its edge needs, or one that steps off it. */
function marginFor(cell: number, { leavesGrid }: Framed): number {
  const { ends } = sizesFor(cell);
  // Large cells belong to tiny grids, where a route passes a cell many times, in lanes far out.
  const offCentre = ends < 1 ? ROAD_WIDTH / 2 : ROAD_WIDTH / 4;
  const reach = ((FIGURE_REACH * ends + offCentre) * cell) / CELL;
  return Math.max(LEAST_MARGIN, reach - cell / 2 + (leavesGrid ? cell : 0));
}
