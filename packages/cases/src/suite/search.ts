import { drawCase, LEAST_SIDE } from "../../data/draw-case.js";
import { STAIRCASE } from "../../data/families.js";
import type { Random } from "../../data/random.js";
import { shrink } from "../../data/shrink.js";
import { sideOf } from "../../data/sketch.js";
import type { Case, TestData } from "../../data/test-data.js";
import { findCase, findSmallCase } from "../../data/traps.js";

type Holds = (drawn: Case) => boolean;

/** The smallest case that can be found of which `holds` is true. */
export function smallest(data: TestData, random: Random, holds: Holds): Case {
  let best = persist(() => findSmallCase(data, random, holds, 8));
  // Shrinking stalls where no single cut will do, so the smaller sides are searched directly.
  for (let side = sideOf(best) - 1; side >= LEAST_SIDE; side = sideOf(best) - 1) {
    const smaller = findCase(data, random, [side, side], holds, 4000);
    if (!smaller) break;
    best = shrink(data, smaller, holds);
  }
  return best;
}

/** A case of the judge's full size of which `holds` is true. */
export function largest(data: TestData, random: Random, holds: Holds): Case {
  const { maxSide } = data.limits;
  return persist(() => findCase(data, random, { rows: maxSide, cols: maxSide }, holds));
}

/** The case of this side with the longest answer that can be found. */
export function longest(data: TestData, random: Random, side: number): Case {
  const drawn = Array.from({ length: 100 }, () =>
    drawCase(data, STAIRCASE, random, { rows: side, cols: side }),
  );
  return drawn.reduce((best, next) => ((next.answer ?? 0) > (best.answer ?? 0) ? next : best));
}

/** Repeats a search that may be unlucky. One that never succeeds asks for the impossible. */
export function persist<T>(search: () => T | undefined): T {
  for (let left = 50; left > 0; left--) {
    const found = search();
    if (found !== undefined) return found;
  }
  throw new Error("no input catches one of the mistakes");
}
