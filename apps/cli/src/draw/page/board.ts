import type { Cell } from "@gridwalk/grid-core";
import type { Scene } from "../scene.js";
import { boostFor, groundOf, marginsOf } from "../svg/ground.js";
import { legendOf } from "../svg/legend.js";
import { art, CELL, centreOf, escaped, type Point, placed } from "../svg/markup.js";
import { type Overlay, overlayOf } from "../svg/overlay.js";
import { byId, icon, setAvailable, setVariables } from "./dom.js";

// In pixels.
const LARGEST_CELL = 96;
const ROOM_FOR_NUMBERS = { across: 48, down: 34 };
const ZOOM_STEP = 1.6;

/** The grid on the page. It has three layers, so that what moves does not redraw what does not. */
export class BoardView {
  readonly #window = byId("window");
  readonly #board = byId("board");
  readonly #ground = byId<SVGSVGElement>("ground");
  #scene!: Scene;
  #overlay!: Overlay;
  #signs: Element[] = [];
  #signsPassed = 0;
  #zoom = 1;
  #scale = 1;
  #origin: Point = { x: 0, y: 0 };
  #figureSize = 1;

  /** Draws a scene to fit the window, times the zoom. `moveTo` must follow. */
  draw(scene: Scene): void {
    this.#scene = scene;
    const fitting = this.#fittingCell();
    const cell = Math.min(LARGEST_CELL, fitting * this.#zoom);
    this.#zoom = cell / fitting;
    this.#scale = cell / CELL;
    setAvailable("zoom-in", cell < LARGEST_CELL);
    setAvailable("zoom-out", this.#zoom > 1);

    const boost = boostFor(cell);
    const { left, top } = marginsOf(scene, boost);
    const [width, height] = [
      left + scene.cols * CELL + 12 * boost,
      top + scene.rows * CELL + 12 * boost,
    ];
    this.#origin = { x: left, y: top };
    this.#figureSize = Math.max(1, boost / 1.6);
    this.#board.style.width = `${width * this.#scale}px`;
    this.#board.style.height = `${height * this.#scale}px`;
    for (const layer of this.#board.children) {
      layer.setAttribute("viewBox", `${-left} ${-top} ${width} ${height}`);
    }

    const overlay = overlayOf(scene, boost);
    this.#overlay = overlay;
    this.#ground.innerHTML = groundOf(scene, boost) + overlay.pads;
    byId("lines").setAttribute("stroke-width", `${overlay.lineWidth}`);
    byId("whole-line").setAttribute("d", overlay.path);
    byId("signs").innerHTML = overlay.signs.map(({ markup }) => markup).join("");
    byId("letters").innerHTML = overlay.letters;
    this.#signs = [...byId("signs").children];
    this.#signsPassed = 0;
    byId("legend").innerHTML = legendOf(scene, overlay.showsCosts)
      .map((entry) => `<li>${icon(entry.icon)}${escaped(entry.text)}</li>`)
      .join("");
  }

  /** Shows the route up to `part` of the way from a step to the next. Gives where its head is. */
  moveTo(step: number, part: number, pose: Record<string, string>): Point | undefined {
    const { path, stops, signs } = this.#overlay;
    const from = stops[step];
    const to = stops[step + 1] ?? from;
    const head = from &&
      to && { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    byId("line").setAttribute("d", head ? `${path.slice(0, from.drawn)}L${head.x} ${head.y}` : "");
    byId("head").innerHTML = head
      ? placed(head, this.#figureSize, art("figure", { x: 0, y: 0 }))
      : "";
    for (const id of ["ground", "head", "state-dial"]) setVariables(byId<SVGElement>(id), pose);
    while ((signs[this.#signsPassed]?.step ?? Infinity) <= step) {
      this.#signs[this.#signsPassed++]!.classList.add("passed");
    }
    while ((signs[this.#signsPassed - 1]?.step ?? -1) > step) {
      this.#signs[--this.#signsPassed]!.classList.remove("passed");
    }
    return head;
  }

  /** Zooms in or out by steps, for the next `draw`. */
  zoom(steps: number): void {
    this.#zoom = Math.max(1, this.#zoom * ZOOM_STEP ** steps);
  }

  outline(cell: Cell): void {
    const { x, y } = centreOf(cell);
    byId("cursor").setAttribute("transform", `translate(${x} ${y})`);
  }

  /** Scrolls a point to the middle of the window, if it is near the edge or past it. */
  reveal({ x, y }: Point): void {
    const frame = this.#window;
    const scroll = (at: number, from: number, size: number): number =>
      Math.abs(at - from - size / 2) > size * 0.42 ? at - size / 2 : from;
    frame.scrollTo(
      scroll((x + this.#origin.x) * this.#scale, frame.scrollLeft, frame.clientWidth),
      scroll((y + this.#origin.y) * this.#scale, frame.scrollTop, frame.clientHeight),
    );
  }

  cellUnder({ clientX, clientY }: MouseEvent): Cell | undefined {
    const { left, top } = this.#board.getBoundingClientRect();
    const row = Math.floor(((clientY - top) / this.#scale - this.#origin.y) / CELL);
    const col = Math.floor(((clientX - left) / this.#scale - this.#origin.x) / CELL);
    const inside = row >= 0 && row < this.#scene.rows && col >= 0 && col < this.#scene.cols;
    return inside ? { row, col } : undefined;
  }

  #fittingCell(): number {
    const height = Number.parseFloat(getComputedStyle(this.#window).maxHeight);
    // The margins are a fixed share of a large cell, and a fixed number of pixels for a small one.
    const fit = (room: number, cells: number, margin: number): number =>
      Math.min((room - margin) / cells, room / (cells + margin / 40));
    return Math.min(
      LARGEST_CELL,
      fit(this.#window.offsetWidth, this.#scene.cols, ROOM_FOR_NUMBERS.across),
      fit(height, this.#scene.rows, ROOM_FOR_NUMBERS.down),
    );
  }
}
