import type { Cell } from "@gridwalk/grid-core";
import { sameCell } from "@gridwalk/problem";
import type { Scene } from "../../scene.js";
import { crowdsOf } from "../../svg/crowds.js";
import { groundOf } from "../../svg/ground.js";
import { routeLegend } from "../../svg/legend.js";
import {
  CELL,
  type LegendEntry,
  ORIGIN,
  type Point,
  placed,
  shape,
  tag,
} from "../../svg/markup.js";
import { type Disc, discAt, hasMarks, type Overlay, overlayOf } from "../../svg/overlay.js";
import { line, type Trail } from "../../svg/signs.js";
import type { Sizes } from "../../svg/sizes.js";
import { pointBetween, spelled } from "../../svg/track.js";
import { byId } from "../dom.js";
import { costTag, FIGURE_REACH, figureOf, letterOf, poseOf, TAG_OFFSET } from "./figure.js";
import { type Drawing, fillLayers } from "./view.js";

/** How near a figure may come to a disc's middle before the letter is hard to read. */
const COVERING = 35;
const TAG_SIZE = 0.72;
/** Only a step's action can tell that it takes away what lies in its cell. */
const PICK_UP_WORDS = /\b(pick|take|collect|grab)/i;

/** The route on the grid: faint ahead of the figure, and in full behind it. */
export class RouteDrawing implements Drawing {
  readonly legend: readonly LegendEntry[];
  readonly hidesNumbers: boolean;
  readonly #scene: Scene;
  readonly #sizes: Sizes;
  readonly #overlay: Overlay;
  readonly #lines: readonly Element[];
  readonly #signs: readonly Element[];
  readonly #costs: readonly number[];
  readonly #stages: readonly SVGElement[];
  readonly #pickUps: readonly { readonly step: number; readonly element: Element }[];
  #signsPassed = 0;
  #lifted: readonly Disc[] = [];

  /** `costs` has the cost at each step. */
  constructor(scene: Scene, sizes: Sizes, costs: readonly number[]) {
    const overlay = overlayOf(scene, sizes);
    const lines = overlay.trails.map(({ hue, path }) => line(hue, path, sizes.line)).join("");
    const pickUps = scene.steps.filter(({ action }) => PICK_UP_WORDS.test(action));
    const labels = tag("g", { id: "labels" }, overlay.labels.map(({ markup }) => markup).join(""));
    fillLayers({
      ground: groundOf(scene, sizes, pickUps) + overlay.tiles,
      lines: tag("g", { class: "ahead" }, lines) + tag("g", { class: "behind" }, lines) + labels,
      signs: overlay.signs.map(({ markup }) => markup).join(""),
      letters: overlay.discs.map(({ markup }) => markup).join("") + crowdsOf(scene, sizes),
    });
    const { dial } = scene.theme;
    const plainDial = placed(ORIGIN, 0.78, figureOf(scene, scene.pieces[0]!));
    const hasDial = !scene.deadEnd && (dial || scene.fields.compass);
    byId("dial-frame").innerHTML = hasDial ? (dial ? shape(dial) : plainDial) : "";
    this.legend = routeLegend(scene, sizes);
    this.hidesNumbers =
      (!!scene.spread && !sizes.showsSpread) ||
      (scene.steps.length > 0 && hasMarks(scene) && !sizes.showsCosts);
    this.#scene = scene;
    this.#sizes = sizes;
    this.#overlay = overlay;
    this.#costs = costs;
    this.#stages = [...byId("ground").querySelectorAll<SVGElement>("[data-cost]")];
    this.#lines = [...byId("lines").querySelectorAll(".behind path")];
    this.#signs = [...byId("signs").children];
    this.#pickUps = pickUps.flatMap((step) => {
      const isThere = ({ cell }: { readonly cell: Cell }): boolean => sameCell(cell, step);
      const element =
        byId("labels").children[overlay.labels.findIndex(isThere)] ??
        byId("letters").children[overlay.discs.findIndex(isThere)];
      return element ? { step: scene.steps.indexOf(step), element } : [];
    });
  }

  discs(): readonly Disc[] {
    return [...this.#overlay.discs, ...this.#lifted];
  }

  moveTo(position: number): Point | undefined {
    const step = Math.floor(position);
    const part = position - step;
    for (const stage of this.#stages) {
      stage.style.visibility = Number(stage.dataset.cost) <= this.#costs[step]! ? "" : "hidden";
    }
    const [from, to = from] = this.#scene.steps.slice(step, step + 2);
    if (!from || !to) return undefined;
    const trails = this.#overlay.trails.filter(({ stops }) => stops.length > 0);
    const heads = trails.map((trail) => this.#drawLine(trail, step, part));
    this.#passSigns(step);
    for (const each of this.#pickUps) each.element.classList.toggle("taken", each.step <= step);
    this.#drawFigures(trails, heads, from.cost);

    const pose = poseOf(this.#scene, from, to, part);
    byId("head").style.cssText = pose;
    byId("dial-frame").style.cssText = pose;
    // From afar the cells' shapes cannot be made out, and there are too many to move smoothly.
    const movesGround = !this.#sizes.distant && this.#scene.kinds.some((kind) => kind.moves);
    if (movesGround) byId("ground").style.cssText = pose;
    return heads[0];
  }

  #drawLine(trail: Trail, step: number, part: number): Point {
    const [from, to = from] = trail.stops.slice(step, step + 2);
    const head = pointBetween(from!, to!, part);
    const path = `${trail.path.slice(0, from!.drawn)}L${spelled(to!.via ? from! : head)}`;
    this.#lines[this.#overlay.trails.indexOf(trail)]!.setAttribute("d", path);
    return head;
  }

  #passSigns(step: number): void {
    const { signs } = this.#overlay;
    while ((signs[this.#signsPassed]?.step ?? Infinity) <= step) {
      this.#signs[this.#signsPassed++]!.classList.add("passed");
    }
    while ((signs[this.#signsPassed - 1]?.step ?? -1) > step) {
      this.#signs[--this.#signsPassed]!.classList.remove("passed");
    }
  }

  /** What a figure would cover is hidden, and the figure carries it: the cost, and a place's letter. */
  #drawFigures(trails: readonly Trail[], heads: readonly Point[], cost: number): void {
    const scene = this.#scene;
    const { ends } = this.#sizes;
    const { signs, discs } = this.#overlay;
    const coverer = ({ x, y }: Point, reach: number): number =>
      heads.findIndex((head) => Math.hypot(head.x - x, head.y - y) < reach * ends);
    for (const [index, { costAt }] of signs.entries()) {
      if (!costAt) continue;
      this.#signs[index]!.classList.toggle("covered", coverer(costAt, FIGURE_REACH + 8) >= 0);
    }
    this.#lifted = discs.flatMap((disc, index) => {
      const piece = coverer(disc, COVERING);
      byId("letters").children[index]!.classList.toggle("covered", piece >= 0);
      if (piece < 0 || letterOf(scene, trails[piece]!) === scene.lettersAt(disc.cell)) return [];
      const { x, y } = heads[piece]!;
      const corner = { x: x - TAG_OFFSET * ends, y: y - TAG_OFFSET * ends };
      return discAt(scene, disc.cell, corner, TAG_SIZE * ends);
    });
    const head = heads[0]!;
    const isNearEdge = scene.cols * CELL - head.x < 2 * FIGURE_REACH * ends && scene.cols > 1;
    byId("head").innerHTML = [
      ...trails.map((trail, at) => placed(heads[at]!, ends, figureOf(scene, trail))).reverse(),
      placed(head, ends, costTag(cost, isNearEdge ? -1 : 1)),
      ...this.#lifted.map(({ markup }) => markup),
    ].join("");
  }
}
