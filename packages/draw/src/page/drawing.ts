import type { Cell } from "@gridwalk/grid-core";
import type { Scene } from "../scene.js";
import { groundOf } from "../svg/ground.js";
import { legendOf } from "../svg/legend.js";
import { art, centreOf, escaped, type Point } from "../svg/markup.js";
import { type Overlay, overlayOf } from "../svg/overlay.js";
import type { Sizes } from "../svg/sizes.js";
import { byId, icon } from "./dom.js";

/** A scene drawn on the page. It is in layers, so that what moves does not redraw what does not. */
export class Drawing {
  readonly #sizes: Sizes;
  readonly #overlay: Overlay;
  readonly #signs: readonly Element[];
  #signsPassed = 0;

  constructor(scene: Scene, sizes: Sizes) {
    const overlay = overlayOf(scene, sizes);
    byId("ground").innerHTML = groundOf(scene, sizes) + overlay.pads;
    byId("lines").setAttribute("stroke-width", `${overlay.lineWidth}`);
    byId("whole-line").setAttribute("d", overlay.path);
    byId("signs").innerHTML = overlay.signs.map(({ markup }) => markup).join("");
    byId("letters").innerHTML = overlay.letters;
    byId("legend").innerHTML = legendOf(scene, sizes)
      .map((entry) => `<li>${icon(entry.icon)}${escaped(entry.text)}</li>`)
      .join("");
    this.#sizes = sizes;
    this.#overlay = overlay;
    this.#signs = [...byId("signs").children];
  }

  /** Shows the route up to `part` of the way from a step to the next. Gives where its head is. */
  moveTo(step: number, part: number): Point | undefined {
    const { path, stops, signs } = this.#overlay;
    const [from, to = from] = stops.slice(step, step + 2);
    const head = from &&
      to && { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    byId("line").setAttribute("d", head ? `${path.slice(0, from.drawn)}L${head.x} ${head.y}` : "");
    byId("head").innerHTML = head ? art("figure", head, this.#sizes.ends) : "";
    while ((signs[this.#signsPassed]?.step ?? Infinity) <= step) {
      this.#signs[this.#signsPassed++]!.classList.add("passed");
    }
    while ((signs[this.#signsPassed - 1]?.step ?? -1) > step) {
      this.#signs[--this.#signsPassed]!.classList.remove("passed");
    }
    return head;
  }

  /** Gives the art the CSS variables that move it. With none, it goes back to how it is drawn. */
  pose(variables: Readonly<Record<string, string>>): void {
    const style = Object.entries(variables)
      .map(([name, value]) => `${name}: ${value}`)
      .join("; ");
    byId("head").style.cssText = style;
    byId("state-dial").style.cssText = style;
    // From afar the cells' art cannot be made out, and there is too much of it to move smoothly.
    byId("ground").style.cssText = this.#sizes.distant ? "" : style;
  }
}

export function outline(cell: Cell): void {
  const { x, y } = centreOf(cell);
  byId("cursor").setAttribute("transform", `translate(${x} ${y})`);
}
