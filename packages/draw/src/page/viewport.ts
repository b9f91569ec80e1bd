import type { Cell, Size } from "@gridwalk/grid-core";
import { CELL, ORIGIN, type Point } from "../svg/markup.js";
import { marginsOf, type Sizes, sizesFor } from "../svg/sizes.js";
import { byId, setAvailable } from "./dom.js";

// In pixels.
const LARGEST_CELL = 200;
const ROOM_FOR_NUMBERS = { across: 48, down: 34 };

const ZOOM_STEP = 1.6;

/** The window that the grid is seen through: its scale, and where it is scrolled to. */
export class Viewport {
  readonly #window = byId("window");
  readonly #board = byId("board");
  #zoom = 1;
  #scale = 1;
  #origin = ORIGIN;

  /** Sizes the layers so that a grid fits the window, times the zoom. */
  fit(grid: Size): Sizes {
    const fitting = this.#fittingCell(grid);
    const cell = Math.min(LARGEST_CELL, fitting * this.#zoom);
    this.#zoom = cell / fitting;
    this.#scale = cell / CELL;
    setAvailable("zoom-in", cell < LARGEST_CELL);
    setAvailable("zoom-out", this.#zoom > 1);

    const sizes = sizesFor(cell);
    const { left, top } = marginsOf(grid, sizes);
    const overhang = 12 * sizes.numbers;
    const [width, height] = [left + grid.cols * CELL + overhang, top + grid.rows * CELL + overhang];
    this.#origin = { x: left, y: top };
    this.#board.style.width = `${width * this.#scale}px`;
    this.#board.style.height = `${height * this.#scale}px`;
    for (const layer of this.#board.children) {
      layer.setAttribute("viewBox", `${-left} ${-top} ${width} ${height}`);
    }
    return sizes;
  }

  /** Zooms in or out by steps, for the next `fit`. */
  zoom(steps: number): void {
    this.#zoom = Math.max(1, this.#zoom * ZOOM_STEP ** steps);
  }

  /** Scrolls a point to the middle of the window, if it is near the edge or past it. */
  reveal({ x, y }: Point): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#window;
    const scroll = (at: number, from: number, size: number): number =>
      Math.abs(at - from - size / 2) > size * 0.42 ? at - size / 2 : from;
    this.#window.scrollTo(
      scroll((x + this.#origin.x) * this.#scale, scrollLeft, clientWidth),
      scroll((y + this.#origin.y) * this.#scale, scrollTop, clientHeight),
    );
  }

  /** It may lie off the grid. */
  cellUnder({ clientX, clientY }: MouseEvent): Cell {
    const { left, top } = this.#board.getBoundingClientRect();
    return {
      row: Math.floor(((clientY - top) / this.#scale - this.#origin.y) / CELL),
      col: Math.floor(((clientX - left) / this.#scale - this.#origin.x) / CELL),
    };
  }

  #fittingCell({ rows, cols }: Size): number {
    const height = Number.parseFloat(getComputedStyle(this.#window).maxHeight);
    // The margins are a fixed share of a large cell, and a fixed number of pixels for a small one.
    const fit = (room: number, cells: number, margin: number): number =>
      Math.min(Math.max(1, room - margin) / cells, Math.max(1, room) / (cells + margin / 40));
    return Math.min(
      LARGEST_CELL,
      fit(this.#window.offsetWidth, cols, ROOM_FOR_NUMBERS.across),
      fit(height, rows, ROOM_FOR_NUMBERS.down),
    );
  }
}
