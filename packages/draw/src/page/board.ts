import type { Cell } from "@gridwalk/grid-core";
import { contains } from "@gridwalk/problem";
import type { Scene } from "../scene.js";
import { groundLegend } from "../svg/legend.js";
import { centreOf, escaped, type LegendEntry, type Point } from "../svg/markup.js";
import { sizesFor } from "../svg/sizes.js";
import { byId, icon } from "./dom.js";
import { say } from "./language.js";
import { Viewport } from "./viewport.js";
import type { Drawing, View } from "./views/view.js";

const ZOOM_STEP = 1.6;

const ZOOM_HINT: LegendEntry = {
  icon: '<path class="ink" transform="scale(3.4)" d="M3 3l4 4M-4.5-1.5h6M-1.5-4.5v6M4-1.5a5.5 5.5 0 1 0-11 0 5.5 5.5 0 0 0 11 0"/>',
  text: { en: "zoom in to see the numbers", ko: "확대하면 숫자가 보입니다" },
};

/** The grid as the reader sees it: a view of a scene, a position in it, and a chosen cell. */
export class Board {
  readonly viewport = new Viewport();
  readonly #onChoose: () => void;
  #scene!: Scene;
  #view!: View;
  #drawing!: Drawing;
  #position = 0;
  #cursor: Cell = { row: 0, col: 0 };
  /** The figure or the chosen cell, whichever moved last. */
  #interest = centreOf(this.#cursor);
  #scrollOfInterest = "";

  constructor(onChoose: () => void) {
    this.#onChoose = onChoose;
    byId("zoom-in").onclick = () => this.zoom(1);
    byId("zoom-out").onclick = () => this.zoom(-1);
    byId("window").onscroll = () => this.#drawing.onScroll?.();
    addEventListener("resize", () => this.redraw());
  }

  get cursor(): Cell {
    return this.#cursor;
  }

  /** Goes back to the whole grid, for the next `show`. */
  reset(scene: Scene): void {
    const steps = scene.steps.filter((step) => contains(scene, step));
    const start =
      steps[0] ?? scene.ends.start ?? scene.places[0] ?? scene.chart.shown({ row: 0, col: 0 });
    this.viewport.reset();
    this.#cursor = steps.at(-1) ?? scene.ends.goal ?? start;
    this.#attendTo(centreOf(start));
  }

  /** Draws a view, at a position counted in steps. The window does not scroll. */
  show(scene: Scene, view: View, position: number): void {
    this.#scene = scene;
    this.#view = view;
    this.#position = position;
    const { row, col } = this.#cursor;
    this.#outline({ row: Math.min(row, scene.rows - 1), col: Math.min(col, scene.cols - 1) });
    this.redraw();
  }

  redraw(): void {
    this.viewport.fit(this.#scene);
    this.#drawing = this.#view.draw(sizesFor(this.viewport.cell), this.viewport);
    this.#drawing.moveTo(this.#position);
    byId("legend").innerHTML = [
      ...groundLegend(this.#scene),
      ...this.#drawing.legend,
      ...(this.#drawing.hidesNumbers ? [ZOOM_HINT] : []),
    ]
      .map((entry) => `<li>${icon(entry.icon)}${escaped(say(entry.text))}</li>`)
      .join("");
  }

  /** Moves through the view, and the window follows the figure. */
  moveTo(position: number): void {
    if (position === this.#position) return;
    this.#position = position;
    const figure = this.#drawing.moveTo(position);
    if (!figure) return;
    this.viewport.reveal(figure);
    this.#attendTo(figure);
  }

  /** It never scrolls, which would move the cell from under the pointer that chose it. */
  choose(cell: Cell): void {
    if (!contains(this.#scene, cell)) return;
    this.#outline(cell);
    this.#attendTo(centreOf(cell));
    if (this.#scene.chart.real(cell)) this.#onChoose();
  }

  /** Closes in on the point of interest; or on the middle, if the reader has scrolled since. */
  zoom(steps: number): void {
    const { viewport } = this;
    const hasScrolled = viewport.scroll !== this.#scrollOfInterest;
    const held = hasScrolled ? viewport.pointUnder(viewport.middle()) : this.#interest;
    viewport.zoom(ZOOM_STEP ** steps, held);
    this.redraw();
    this.#attendTo(held);
  }

  /** The cell of the place whose disc is drawn at a point. On small cells a disc covers many. */
  discUnder({ x, y }: Point): Cell | undefined {
    const discs = this.#drawing.discs();
    return discs.findLast((disc) => Math.hypot(disc.x - x, disc.y - y) <= disc.radius)?.cell;
  }

  #attendTo(point: Point): void {
    this.#interest = point;
    this.#scrollOfInterest = this.viewport.scroll;
  }

  #outline({ row, col }: Cell): void {
    this.#cursor = { row, col };
    const { x, y } = centreOf(this.#cursor);
    byId("cursor").setAttribute("transform", `translate(${x} ${y})`);
  }
}
