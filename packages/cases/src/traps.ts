import { drawAny, LEAST_SIDE, type Sizing } from "./draw-case.js";
import { catches, type Mistake, type Model } from "./mistake.js";
import type { Random } from "./random.js";
import { bySimplicity, shrink } from "./shrink.js";
import { sideOf, turned } from "./sketch.js";
import { type Case, type TestData, toCase } from "./test-data.js";

/** Every modelled mistake has a trap of this side or less. */
export const SMALL_SIDE = 6;

/** A case of this sizing of which `holds` is true, if one turns up in so many draws. */
export function findCase(
  data: TestData,
  random: Random,
  sizing: Sizing,
  holds: (drawn: Case) => boolean,
  draws = 300,
): Case | undefined {
  for (let left = draws; left > 0; left--) {
    const drawn = drawAny(data, random, sizing);
    if (holds(drawn)) return drawn;
  }
  return undefined;
}

/**
 * A small case of which `holds` is true. Shrinking can stall, so it starts afresh until it is down
 * to SMALL_SIDE; more `starts` make it likelier that the case is the smallest there is.
 */
export function findSmallCase(
  data: TestData,
  random: Random,
  holds: (drawn: Case) => boolean,
  starts = 1,
): Case | undefined {
  const found: Case[] = [];
  for (let start = 0; start < starts + 4; start++) {
    if (start >= starts && found.some((each) => sideOf(each) <= SMALL_SIDE)) break;
    const drawn =
      findCase(data, random, [LEAST_SIDE, SMALL_SIDE], holds, 60) ??
      findCase(data, random, [SMALL_SIDE + 1, 10], holds, 150);
    if (drawn) found.push(shrink(data, drawn, holds));
    else if (found.length === 0 && start >= starts) break;
  }
  return found.sort(bySimplicity)[0];
}

/** A case in its eight rotations and reflections. */
export function symmetries(data: TestData, of: Case): Case[] {
  return Array.from({ length: 8 }, (_, symmetry) => toCase(data, turned(of, symmetry)));
}

/**
 * Small cases that between them catch up to `sample` models of each mistake, chosen at random.
 * The mistakes take turns, so the first few cases already catch one model of each.
 */
export function* traps(
  data: TestData,
  mistakes: readonly Mistake[],
  random: Random,
  sample = Infinity,
): Generator<Case> {
  const lists = mistakes.map(({ models }) => random.shuffled(models).slice(0, sample));
  const given: Case[] = [];
  const spare: Case[] = [];
  const trapFor = (model: Model): Case | undefined => {
    const holds = (trap: Case): boolean => catches(trap, model);
    if (given.some(holds)) return undefined;
    const trap = spare.find(holds) ?? findSmallCase(data, random, holds);
    if (trap && !spare.includes(trap)) spare.push(trap, ...symmetries(data, trap).slice(1));
    return trap;
  };
  for (let turn = 0; lists.some((models) => turn < models.length); turn++) {
    for (const models of lists) {
      const trap = turn < models.length ? trapFor(models[turn]!) : undefined;
      if (!trap) continue;
      given.push(trap);
      yield trap;
    }
  }
}
