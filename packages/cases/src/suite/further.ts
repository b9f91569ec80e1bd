import type { Case } from "@gridwalk/problem";
import { type CaseMaker, weightOf } from "../case-maker.js";
import { type Extras, faultsFor } from "../extras.js";
import { generateCase } from "../generate/generate.js";
import { clamp, fullSide, leastSide } from "../generate/sizes.js";
import { FILE_WEIGHT, filesOf } from "./pack.js";
import { lightSide } from "./parts.js";
import type { TestFile } from "./test-file.js";
import { furtherTraps } from "./traps.js";

const LONG_FILE_CASES = 200;

function caseUpTo(maker: CaseMaker, extra: number): Case {
  const least = leastSide(maker.layout);
  return maker.anyCase(0, extra) ?? generateCase(maker.problem, maker.random, [least, least + 10]);
}

/** Its cases are small, so that it is no more work than any other file. */
export function longFile(maker: CaseMaker): TestFile | undefined {
  if (!maker.hasManyCases) return undefined;
  const count = clamp(LONG_FILE_CASES, maker.layout.cases);
  let spare = 0;
  const cases = Array.from({ length: count }, () => {
    const made = caseUpTo(maker, spare > 0 ? 8 : 2);
    spare += FILE_WEIGHT / count - weightOf(maker.problem, made.puzzle);
    return made;
  });
  return { name: "long", purpose: `${count} cases in one file.`, cases, catches: [] };
}

/** New traps, among random cases. Most of those are small, which show the most for their time. */
export function* furtherFiles(maker: CaseMaker, extras: Extras): Generator<TestFile> {
  const { problem, layout, random } = maker;
  const large = Math.min(fullSide(layout), lightSide(layout));
  let count = 0;
  for (const traps of furtherTraps(maker, faultsFor(problem, extras))) {
    const cases = maker.several(32, 8, () => caseUpTo(maker, random.chance(0.1) ? large : 10));
    const purpose = "New traps, and random cases from any family.";
    for (const file of filesOf(problem, {
      name: "further",
      purpose,
      cases: [...traps, ...cases],
    })) {
      yield { ...file, name: `further-${++count}` };
    }
  }
}
