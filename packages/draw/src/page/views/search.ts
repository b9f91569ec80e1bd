import { capitalised, counted, type Translated } from "@gridwalk/problem";
import { headline, isWholeSearch, type Scene } from "../../scene.js";
import { costsToShow, type Searches } from "../../search/moment.js";
import type { Sizes } from "../../svg/sizes.js";
import { say } from "../language.js";
import type { Viewport } from "../viewport.js";
import { SearchDrawing } from "./search-drawing.js";
import type { Drawing, Moment, Narration, View } from "./view.js";

/** The search as it spreads, a cost at a time. */
export class SearchView implements View {
  readonly last: number;
  readonly #scene: Scene;
  readonly #searches: Searches | string;
  readonly #costs: readonly number[];

  /** In place of the searches, there may be a sentence that says why they are missing. */
  constructor(scene: Scene, searches: Searches | string) {
    this.#scene = scene;
    this.#searches = searches;
    const costs = typeof searches === "string" ? [] : costsToShow(searches);
    // A hazard bars a cell as it gets there, which may be a moment after the search's last find.
    const isCutOff = scene.spread?.hazard && scene.answer === null && costs.length > 0;
    this.#costs = isCutOff ? [...costs, costs.at(-1)! + 1] : costs;
    this.last = Math.max(0, this.#costs.length - 1);
  }

  costAt(step: number): number {
    return this.#costs[step] ?? 0;
  }

  momentAt(step: number): Moment {
    return { cost: this.costAt(step) };
  }

  stepAt({ cost }: Moment): number {
    return Math.max(
      0,
      this.#costs.findLastIndex((each) => each <= cost),
    );
  }

  tell(step: number): Narration {
    const searches = this.#searches;
    if (typeof searches === "string")
      return { heading: say({ en: "The search", ko: "탐색" }), words: searches, aside: "" };
    const { words, fields } = this.#scene;
    const { reached, counts, answer } = searches.partial ?? searches.full;
    const now = this.costAt(step);
    const states = [...counts].reduce((sum, [cost, count]) => sum + (cost <= now ? count : 0), 0);
    const cells = reached.reduce((sum, list) => sum + (list && list[0]!.cost <= now ? 1 : 0), 0);
    const fresh = counts.get(now) ?? 0;
    const amount = capitalised(words.cost(now));
    const isOver =
      answer === null ? [...counts.keys()].every((cost) => cost <= now) : answer <= now;
    const aside = isOver ? say(this.#ending(answer)) : "";
    if (fields.all.length === 0) {
      return {
        heading: say({
          en: `${amount}: ${counted(fresh, "new cell")}`,
          ko: `${amount}: 새로 ${fresh}칸`,
        }),
        words: say({
          en: `So far, ${counted(cells, "cell")}.`,
          ko: `지금까지 ${cells}칸에 닿았습니다.`,
        }),
        aside,
      };
    }
    return {
      heading: say({
        en: `${amount}: ${counted(fresh, "new state")}`,
        ko: `${amount}: 새 상태 ${fresh}개`,
      }),
      words: say({
        en: `So far, ${counted(states, "state")} in ${counted(cells, "cell")}.`,
        ko: `지금까지 ${cells}칸에서 상태 ${states}개를 찾았습니다.`,
      }),
      aside,
    };
  }

  #ending(answer: number | null): Translated {
    const scene = this.#scene;
    const spent = `It has run out of ${scene.fields.all.length > 0 ? "states" : "cells"}`;
    if (isWholeSearch(scene)) {
      const whole = headline(scene);
      return {
        en: `${spent}, so its answer is ${whole}.`,
        ko: `더 갈 곳이 없어 탐색이 끝납니다. 답: ${whole}`,
      };
    }
    if (answer === null)
      return {
        en: `${spent}, and found no route.`,
        ko: "더 갈 곳이 없습니다. 경로를 찾지 못했습니다.",
      };
    const found = headline(scene, answer);
    return {
      en: `It has found a route, so its answer is ${found}.`,
      ko: `경로를 찾았습니다. 답: ${found}`,
    };
  }

  draw(sizes: Sizes, viewport: Viewport): Drawing {
    const searches = typeof this.#searches === "string" ? undefined : this.#searches;
    return new SearchDrawing(this.#scene, searches, (step) => this.costAt(step), sizes, viewport);
  }
}
