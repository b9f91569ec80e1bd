import type { Cell } from "@gridwalk/grid-core";
import type { Step } from "../../problems/problem.js";
import type { Scene } from "../scene.js";
import { centreOf, ORIGIN, type Point } from "../svg/markup.js";
import { byId } from "./dom.js";
import { Drawing, outline } from "./drawing.js";
import { Viewport } from "./viewport.js";

type Pose = (from: Step, to: Step, part: number) => Record<string, string>;

/** The grid as the reader sees it: a scene, a place on its route, and a window onto them. */
export class Stage {
  readonly #pose: Pose;
  readonly #viewport = new Viewport();
  #scene!: Scene;
  #drawing!: Drawing;
  #position = 0;
  /** What zooming closes in on: the route's head or the chosen cell, whichever moved last. */
  #interest = ORIGIN;

  constructor(pose: Pose) {
    this.#pose = pose;
    byId("zoom-in").onclick = () => this.zoom(1);
    byId("zoom-out").onclick = () => this.zoom(-1);
    addEventListener("resize", () => this.show(this.#scene, this.#position));
  }

  /** Draws a scene, at a position counted in steps. The window does not scroll. */
  show(scene: Scene, position: number): void {
    this.#scene = scene;
    this.#position = position;
    this.#drawing = new Drawing(scene, this.#viewport.fit(scene));
    this.#drawHead();
  }

  /** Moves along the route, and the window follows. */
  moveTo(position: number): void {
    if (position === this.#position) return;
    this.#position = position;
    this.#interest = this.#drawHead() ?? this.#interest;
    this.#viewport.reveal(this.#interest);
  }

  choose(cell: Cell): void {
    outline(cell);
    this.#interest = centreOf(cell);
    // Scrolling under a pointer would move the cell that it has just chosen.
    if (byId("board").matches(":focus-visible")) this.#viewport.reveal(this.#interest);
  }

  zoom(steps: number): void {
    this.#viewport.zoom(steps);
    this.show(this.#scene, this.#position);
    this.#viewport.reveal(this.#interest);
  }

  /** Goes back to the whole grid, for the next `show`. */
  resetView(interest: Cell): void {
    this.#viewport.zoom(-Infinity);
    this.#interest = centreOf(interest);
  }

  cellUnder(event: MouseEvent): Cell {
    return this.#viewport.cellUnder(event);
  }

  #drawHead(): Point | undefined {
    const step = Math.floor(this.#position);
    const part = this.#position - step;
    const [from, to = from] = this.#scene.steps.slice(step, step + 2);
    this.#drawing.pose(from && to ? this.#pose(from, to, part) : {});
    return this.#drawing.moveTo(step, part);
  }
}
