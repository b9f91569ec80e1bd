// Problems in which a number of the input, such as a deadline, says what a route may cost.

import {
  type Case,
  type Problem,
  type Puzzle,
  remembered,
  settled,
  withNumber,
} from "@gridwalk/problem";
import { familiesOf } from "./generate/families.js";
import { allowedSize, clamp, leastSide, squareOf } from "./generate/sizes.js";
import { Random } from "./random.js";

/** So many puzzles are drawn, to find a legal one to ask the rules about. */
const TRIES = 100;

/** The number that `maxCost` grows with, if there is one. */
export const limitingNumber = remembered((problem: Problem): string | undefined => {
  const { layout } = problem;
  if (Object.keys(layout.numbers).length === 0) return undefined;
  const [random, size] = [
    new Random(0, "limit"),
    allowedSize(layout, squareOf(leastSide(layout) + 3)),
  ];
  const families = familiesOf(problem);
  const draw = (): Puzzle => random.pick(families).generate(random, size, problem);
  const puzzle = Array.from({ length: TRIES }, draw).find((each) => !problem.breach(each));
  if (!puzzle || problem.rules(puzzle).maxCost === undefined) return undefined;
  return Object.entries(layout.numbers).find(
    ([name, [least, most]]) =>
      limitWith(problem, puzzle, name, least) < limitWith(problem, puzzle, name, most),
  )?.[0];
});

/** The `maxCost` where a number has this value, or NaN where it may not. */
function limitWith(problem: Problem, given: Puzzle, name: string, value: number): number {
  const puzzle = settled(problem.layout, withNumber(given, name, value));
  return problem.isLegalForRules(puzzle) ? (problem.rules(puzzle).maxCost ?? Infinity) : Number.NaN;
}

/** The puzzle with that number at the least value that allows `cost`, and then `spare` more. */
export function limitedTo(problem: Problem, puzzle: Puzzle, cost: number, spare: number): Puzzle {
  const name = limitingNumber(problem)!;
  const range = problem.layout.numbers[name]!;
  let [least, most] = range;
  while (least < most) {
    const middle = Math.floor((least + most) / 2);
    if (limitWith(problem, puzzle, name, middle) >= cost) most = middle;
    else least = middle + 1;
  }
  return withNumber(puzzle, name, clamp(least + spare, range));
}

/** The puzzle with the loosest limit. A random one would leave most puzzles with no route. */
export function unlimited(problem: Problem, puzzle: Puzzle): Puzzle {
  const { layout } = problem;
  const name = limitingNumber(problem);
  return name === undefined
    ? puzzle
    : settled(layout, withNumber(puzzle, name, layout.numbers[name]![1]));
}

/** Half of the time, the case with its limit at or near its own cost. */
export function nearItsLimit(problem: Problem, random: Random, made: Case): Case {
  if (
    typeof made.answer !== "number" ||
    limitingNumber(problem) === undefined ||
    random.chance(0.5)
  )
    return made;
  const puzzle = limitedTo(problem, made.puzzle, made.answer, random.pick([-1, 0, 0, 1, 2, 5]));
  return problem.legalCase(puzzle, { anySize: true }) ?? made;
}
