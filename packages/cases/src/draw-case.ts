import type { Size } from "@gridwalk/grid-core";
import type { Family } from "./families.js";
import type { Random } from "./random.js";
import { sideOf } from "./sketch.js";
import { type Case, type Limits, legalCase, type TestData } from "./test-data.js";

/** The least side that holds two ends, and a wall between them. */
export const LEAST_SIDE = 2;

/** An exact size, which may be past the judge's limit, or a range for the longer side. */
export type Sizing = Size | readonly [least: number, most: number];

/** A legal case of a family. With no sizing, it has any size that the judge allows. */
export function drawCase(data: TestData, family: Family, random: Random, sizing?: Sizing): Case {
  for (;;) {
    const size = sizing && "rows" in sizing ? sizing : anySize(data.limits, family, random, sizing);
    const made = legalCase(data, family.draw(random, size), sideOf(size));
    if (made && !(family.routeless && made.answer !== null)) return made;
  }
}

/** A legal case of any of the problem's families. */
export function drawAny(data: TestData, random: Random, sizing: Sizing): Case {
  const families = data.families.filter(({ extreme }) => !extreme);
  return drawCase(data, random.pick(families), random, sizing);
}

function anySize(
  { minSide, maxSide, square }: Limits,
  { extreme }: Family,
  random: Random,
  [least, most]: readonly [number, number] = [LEAST_SIDE, maxSide],
): Size {
  if (extreme === "largest") return { rows: maxSide, cols: maxSide };
  const side = extreme === "smallest" ? LEAST_SIDE : random.between(least, most);
  const other = square || random.chance(0.5) ? side : random.between(minSide, side);
  return random.chance(0.5) ? { rows: side, cols: other } : { rows: other, cols: side };
}
