// Random cases, for the mistakes that nobody has thought of.

import type { Fault } from "@gridwalk/faults";
import type { Size } from "@gridwalk/grid-core";
import { type Case, capitalised } from "@gridwalk/problem";
import { reachesPast } from "../answers.js";
import type { CaseMaker } from "../case-maker.js";
import type { Family } from "../generate/family.js";
import { clamp, leastSide } from "../generate/sizes.js";
import { FILE_WEIGHT } from "./pack.js";
import type { Batch } from "./test-file.js";
import { bestTrap } from "./traps.js";

/** Middling grids with many routes, on which most wrong programs fail. */
export function* firstLook(maker: CaseMaker): Generator<Batch> {
  const families = maker.named("loops", "dense", "crossing");
  const cases = maker.several(12, 3, (index) =>
    maker.solidCase(families[index % families.length]!, maker.small(index < 3 ? 10 : 5)),
  );
  const outputs = cases.flatMap((made) => (made ? maker.problem.output([made.answer]) : []));
  yield {
    name: "many-routes",
    purpose: "Middling grids with many routes.",
    cases,
    catches: new Set(outputs).size > 1 ? ["constant-answer"] : [],
  };
  for (const family of maker.named("no-route")) {
    const cases = maker.several(8, 2, (index) =>
      maker.caseOf(family, maker.small(2 + (index % 4))),
    );
    yield { ...about(family, "small"), cases, catches: ["no-route-mishandled"] };
  }
}

export function* smallFamilies(maker: CaseMaker, faults: readonly Fault[]): Generator<Batch> {
  const least = leastSide(maker.layout);
  for (const family of maker.families) {
    const cases = maker.several(20, 1, () =>
      bestTrap(maker, faults, () => maker.solidCase(family, [least + 2, least + 7])),
    );
    yield { ...about(family, "small"), cases };
  }
}

/** A problem's own families know its traps, so each gets several files. */
export function* ownFamilies(maker: CaseMaker): Generator<Batch> {
  const least = leastSide(maker.layout);
  for (const family of maker.own) {
    const cases = maker.several(20, 8, (index) =>
      maker.caseOf(family, [least + 2, least + 4 + index]),
    );
    yield { ...about(family, "small"), cases };
  }
}

/** A corridor is the surest way to a long route, so it gets more tries than other large cases. */
const LONG_ROUTE_TRIES = 6;

/** With `isHeavy` the numbers keep to their lower limits, which most often means the fewest states. */
export function* largeFamilies(maker: CaseMaker, size: Size, isHeavy: boolean): Generator<Batch> {
  const numbers = isHeavy ? maker.numbersAt(0) : undefined;
  const isLong = ({ answer }: Case): boolean => reachesPast(answer, size.rows + size.cols);
  // The most demanding inputs already include one of each of these.
  const covered = isHeavy ? maker.named("ties", "lanes", "barrier", "open") : [];
  for (const family of maker.families.filter((each) => !covered.includes(each))) {
    const make = (): Case | undefined =>
      family.name === "corridor"
        ? maker.firstLegal(() => maker.puzzleOf(family, size, numbers), isLong, LONG_ROUTE_TRIES)
        : maker.solidCase(family, size, numbers);
    const cases = maker.several(
      clamp(Math.floor(FILE_WEIGHT / (size.rows * size.cols)), [1, 4]),
      1,
      make,
    );
    yield { ...about(family, "large"), cases };
  }
}

/** Small cases from every family, without end. */
export function* mixed(maker: CaseMaker, faults: readonly Fault[]): Generator<Batch> {
  for (;;) {
    const cases = maker.several(40, 1, () => bestTrap(maker, faults, () => maker.anyCase(1, 8)));
    yield { name: "mixed", purpose: "Small cases from any family.", cases };
  }
}

function about({ name, summary }: Family, size: string): Omit<Batch, "cases"> {
  return { name: `${size}-${name}`, family: name, purpose: `${capitalised(summary)}.` };
}
