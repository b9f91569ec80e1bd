import { drawAny } from "../../../data/draw-case.js";
import { catches, type Mistake, type Model } from "../../../data/mistake.js";
import type { Random } from "../../../data/random.js";
import { FLOOR, SPECIAL, WALL } from "../../../data/sketch.js";
import { type Case, legalCase } from "../../../data/test-data.js";
import { findCase } from "../../../data/traps.js";
import type { Test } from "../../../export/tests/test.js";
import { testData } from "../test-data.js";

const SIDES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 18];

/** How many models each house is bred against, and for how many changes. */
const PANEL = 6;
const CHANGES = 150;

/**
 * Each mirror swaps the beam's axis, so two beams with equal counts can cross only if they left the
 * door on different axes. The subtlest searches, such as a 0-1 BFS that marks as it queues, slip only
 * at such a crossing, and only if the tie goes the wrong way. No gauntlet holds one, and no model
 * knows how a real heap breaks ties, so these houses offer many, each bred against a few such models.
 */
export function tieTests(
  random: Random,
  subtle: readonly Model[],
  mistakes: readonly Mistake[],
): Test[] {
  return SIDES.map((side) => {
    const { house, caught } = bred(random, side, random.shuffled(subtle).slice(0, PANEL));
    return {
      name: "tied-beams",
      purpose: "Beams with equal counts of mirrors cross, and the one that waits must go on.",
      cases: [house],
      catches: mistakes
        .filter(({ models }) => caught.some((model) => models.includes(model)))
        .map(({ id }) => id),
    };
  });
}

function bred(random: Random, side: number, panel: Model[]): { house: Case; caught: Model[] } {
  const size = { rows: side, cols: side };
  const caughtBy = (trap: Case): Model[] => panel.filter((model) => catches(trap, model));
  let house =
    findCase(testData, random, size, (trap) => caughtBy(trap).length > 0) ??
    drawAny(testData, random, size);
  let caught = caughtBy(house);
  for (let left = CHANGES; left > 0 && caught.length < panel.length; left--) {
    const cells = house.cells.map((kind) =>
      random.chance(3 / house.cells.length) ? random.pick([WALL, FLOOR, SPECIAL, SPECIAL]) : kind,
    );
    const changed = legalCase(testData, { ...house, cells });
    const now = changed ? caughtBy(changed) : [];
    if (changed && now.length >= caught.length) [house, caught] = [changed, now];
  }
  return { house, caught };
}
