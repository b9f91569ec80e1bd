import { catches, type Model } from "../../data/mistake.js";
import { cellAt, FLOOR, terrainOf } from "../../data/sketch.js";
import { type Case, legalCase, type TestData } from "../../data/test-data.js";
import { findCase, findSmallCase, SMALL_SIDE } from "../../data/traps.js";
import { take } from "../run/parallel.js";
import type { Standing } from "./ranking.js";
import { PROBE_SIDES, type Scene } from "./scene.js";

/** Cases on which the leading model is wrong, differs from a rival, or at least finds a route. */
export function tellingProbes(
  scene: Scene,
  { mistake, model }: Standing,
  rivals: readonly Standing[],
): Case[] {
  const { data, random, plenty } = scene;
  const probes: Case[] = [];
  const seek = (count: number, holds: (probe: Case) => boolean): void => {
    const routed = (probe: Case): boolean =>
      probe.answer !== null && !mistake.blindOn?.(probe.puzzle) && holds(probe);
    for (let left = count; left > 0; left--) {
      // A shrunk case sets one trap only; a larger one shows more of the program at once.
      const probe =
        left % 2 === 0
          ? findCase(data, random, PROBE_SIDES, routed, 1000)
          : findSmallCase(data, random, routed);
      if (probe) probes.push(probe);
      else if (left === count) return;
    }
  };
  seek(6 + 2 * plenty, (probe) => catches(probe, model));
  for (const rival of rivals.slice(0, 3)) {
    seek(6, ({ puzzle }) => model.answer(puzzle) !== rival.model.answer(puzzle));
  }
  return [...probes, ...take(easyRoutes(data, model), 4)];
}

/** Cases on bare floor where the model finds a route. For some models, few random ones are. */
function* easyRoutes(data: TestData, model: Model): Generator<Case> {
  for (let side = SMALL_SIDE; side <= 2 * SMALL_SIDE; side++) {
    const floor = terrainOf({ rows: side, cols: side }, () => FLOOR);
    const start = { row: side - 1, col: side - 1 };
    for (const index of floor.cells.keys()) {
      const probe = legalCase(data, { ...floor, start, goal: cellAt(floor, index) });
      if (probe && model.answer(probe.puzzle) !== null) yield probe;
    }
  }
}
