import { drawAny, drawCase, LEAST_SIDE } from "../../data/draw-case.js";
import type { Mistake } from "../../data/mistake.js";
import { Random } from "../../data/random.js";
import { sideOf } from "../../data/sketch.js";
import { inputOf, type TestData } from "../../data/test-data.js";
import type { Kit } from "../kit.js";
import { modelledTests } from "./modelled.js";
import { propertyTests } from "./properties.js";
import { fileOf, type Test } from "./test.js";

/** Few enough that a right program needs no unusual speed, nor large arrays for its answers. */
const CASES_PER_FILE = 50;

/** At most `room` tests, all different, numbered from the smallest to the largest. */
export function chooseTests(
  data: TestData,
  mistakes: readonly Mistake[],
  kit: Kit,
  seed: number,
  room: number,
): Test[] {
  const aimed = [
    ...modelledTests(data, mistakes, new Random(seed, "modelled")),
    ...propertyTests(data, new Random(seed, "properties")),
  ];
  if (merged(data, aimed).length > room) throw new Error("the mistakes need too many tests");
  const more = [
    ...(kit.tests?.(new Random(seed, "kit"), mistakes) ?? []),
    ...broadTests(data, new Random(seed, "broad")),
  ];
  const side = ({ cases }: Test): number => Math.max(...cases.map(sideOf));
  return merged(data, [...aimed, ...more])
    .slice(0, room)
    .sort((a, b) => side(a) - side(b) || a.cases.length - b.cases.length)
    .map((test, index) => ({ ...test, name: `${`${index + 1}`.padStart(2, "0")}-${test.name}` }));
}

/** For the mistakes that nobody has thought of: each family, then crowds of small cases. */
function broadTests(data: TestData, random: Random): Test[] {
  const { maxSide } = data.limits;
  const families = data.families.map((family) => ({
    name: `family-${family.name}`,
    purpose: `Drawn at random: ${family.summary}.`,
    cases: fileOf(data, CASES_PER_FILE / 2, (index) => {
      const full = index % 5 === 0 && !family.extreme;
      return drawCase(data, family, random, full ? [maxSide, maxSide] : undefined);
    }),
    catches: [],
  }));
  const crowds = [4, 6, 8, 3, 5, 7, 10, 12].map((side) => ({
    name: `mixed-side-${side}`,
    purpose: `Drawn at random from every family, with a side of about ${side}.`,
    cases: fileOf(data, CASES_PER_FILE, () =>
      drawAny(data, random, [Math.max(LEAST_SIDE, side - 1), side]),
    ),
    catches: [],
  }));
  return [...families, ...crowds];
}

/** Tests with the same input become one, under the first one's name. */
function merged(data: TestData, tests: readonly Test[]): Test[] {
  const byInput = new Map<string, Test>();
  for (const test of tests) {
    const input = inputOf(data, test.cases);
    const first = byInput.get(input) ?? test;
    byInput.set(input, { ...first, catches: [...new Set([...first.catches, ...test.catches])] });
  }
  return [...byInput.values()];
}
