import { capitalised, cellName } from "@gridwalk/problem";
import type { Scene } from "../../scene.js";
import type { Sizes } from "../../svg/sizes.js";
import { RouteDrawing } from "./route-drawing.js";
import type { Drawing, Narration, View } from "./view.js";

/** The least-cost route, a step at a time. */
export class RouteView implements View {
  readonly last: number;
  readonly #scene: Scene;

  constructor(scene: Scene) {
    this.last = Math.max(0, scene.steps.length - 1);
    this.#scene = scene;
  }

  tell(index: number): Narration {
    const { theme, steps, kindAt, deadEnd } = this.#scene;
    const step = steps[index];
    if (!step) return { heading: "No route", words: deadEnd!.why, aside: "" };
    return {
      heading: `${capitalised(theme.amount(step.cost))} so far`,
      words: `At ${[cellName(step), theme.state(step)].filter(Boolean).join(", ")}.`,
      aside: `Step ${index} of ${this.last}. ${capitalised(theme.action(steps, index, kindAt))}`,
    };
  }

  draw(sizes: Sizes): Drawing {
    return new RouteDrawing(this.#scene, sizes);
  }
}
