import { capitalised, contains, counted, rounded, withParticle } from "@gridwalk/problem";
import { isWholeSearch, type Scene } from "../../scene.js";
import { cellsByCost } from "../../spread.js";
import type { Sizes } from "../../svg/sizes.js";
import { timeOf } from "../../words.js";
import { say } from "../language.js";
import { RouteDrawing } from "./route-drawing.js";
import type { Drawing, Moment, Narration, View } from "./view.js";

/** The least-cost route, a step at a time. */
export class RouteView implements View {
  readonly last: number;
  readonly #scene: Scene;
  /** The cost at each step. With no route, the steps are those of the spread, if there is one. */
  readonly #costs: readonly number[];
  /** How many cells the spread gets to at each of its steps. */
  readonly #counts: readonly number[];

  constructor(scene: Scene) {
    const { steps, spread } = scene;
    const stages = steps.length === 0 && spread ? [...cellsByCost(spread)] : undefined;
    this.#costs = stages?.map(([cost]) => cost) ?? steps.map(({ cost }) => cost);
    this.#counts = stages?.map(([, cells]) => cells.length) ?? [];
    this.last = Math.max(0, this.#costs.length - 1);
    this.#scene = scene;
  }

  momentAt(step: number): Moment {
    return { cost: rounded(this.#costs[step] ?? 0), routeStep: step };
  }

  stepAt({ cost, routeStep }: Moment): number {
    const latest = this.#costs.findLastIndex((each) => rounded(each) <= cost);
    return routeStep ?? Math.max(0, latest);
  }

  tell(index: number): Narration {
    const scene = this.#scene;
    const { theme, words, steps, kindAt } = scene;
    const step = steps[index];
    if (!step) return isWholeSearch(scene) ? this.#tellSpread(index) : this.#tellDeadEnd(index);
    const amount = words.cost(step.cost);
    const at = [scene.nameOf(step), theme.state(step)].filter(Boolean).join(", ");
    const action = capitalised(theme.action(steps, index, kindAt));
    return {
      heading: say({ en: `${capitalised(amount)} so far`, ko: `지금까지 ${amount}` }),
      words: say(
        contains(scene, step)
          ? { en: `At ${at}.`, ko: `위치 ${at}` }
          : { en: "Off the grid.", ko: "격자 밖으로 나왔습니다." },
      ),
      aside: say({
        en: `Step ${index} of ${this.last}. ${action}`,
        ko: `${index}/${this.last}단계. ${action}`,
      }),
      remark: index === this.last ? scene.remark : undefined,
    };
  }

  #tellSpread(index: number): Narration {
    const { words, deadEnd } = this.#scene;
    const fresh = this.#counts[index] ?? 0;
    const all = this.#counts.slice(0, index + 1).reduce((sum, count) => sum + count, 0);
    const amount = capitalised(words.cost(this.#costs[index] ?? 0));
    const soFar =
      index === 0
        ? { en: `It starts from ${counted(all, "cell")}.`, ko: `${all}칸에서 시작합니다.` }
        : {
            en: `So far, it has reached ${counted(all, "cell")}.`,
            ko: `지금까지 ${all}칸에 닿았습니다.`,
          };
    return {
      heading: say({
        en: `${amount}: ${counted(fresh, "new cell")}`,
        ko: `${amount}: 새로 ${fresh}칸`,
      }),
      words: index === this.last ? deadEnd!.why : say(soFar),
      aside: "",
    };
  }

  #tellDeadEnd(index: number): Narration {
    const { words, spread, deadEnd } = this.#scene;
    const time = timeOf(words, this.#costs[index] ?? 0);
    return {
      heading: say({ en: "No route", ko: "경로 없음" }),
      words: deadEnd!.why,
      aside: spread?.hazard
        ? say({
            en: `The ${spread.hazard} as it stands ${time}.`,
            ko: `${time} ${withParticle(spread.hazard, "이")} 퍼진 모습입니다.`,
          })
        : "",
    };
  }

  draw(sizes: Sizes): Drawing {
    return new RouteDrawing(this.#scene, sizes, this.#costs);
  }
}
