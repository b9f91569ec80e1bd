// Simple things that can be true of a case. One of them may part a program's failures from its passes.

import { surveyFor } from "@gridwalk/cases";
import { arrivalsOf, graphOf, PLAIN_QUEUE, type ProgramFaultId } from "@gridwalk/faults";
import type { Size } from "@gridwalk/grid-core";
import {
  type Case,
  endsOf,
  FLOOR,
  faceOf,
  indexAt,
  kindsNamed,
  onBorder,
  type Problem,
  type Puzzle,
  positionOf,
  remembered,
  stepsWithin,
} from "@gridwalk/problem";
import { needsOf } from "./needs.js";
import { type Phrase, say, wordFor } from "./words/phrase.js";

export interface Trait {
  /** It follows "cases", as in "cases where the ends touch". */
  readonly phrase: Phrase;
  /** The fault of a program that fails exactly where this holds. */
  readonly id?: ProgramFaultId | undefined;
  /** Where to look, if there is more to say than the trait itself. */
  readonly hint?: Phrase;
  holds(of: Case): boolean;
}

const needsFor = remembered((problem: Problem) =>
  remembered((puzzle: Puzzle) => needsOf(problem, puzzle)),
);

/** The traits of one case, those that point to a fault first. They are of its input, and perhaps of its route. */
export function traitsOf(problem: Problem, of: Case, withRoute: boolean): Trait[] {
  const needsIn = needsFor(problem);
  const ofRoutes = [...(withRoute ? needsIn(of.puzzle) : [])].map(
    ([key, [need, id]]): Trait => ({
      phrase: say("routeHasTo", need),
      id,
      holds: ({ puzzle }) => needsIn(puzzle).has(key),
    }),
  );
  const all = [...inputTraits(problem, of.puzzle).filter(({ holds }) => holds(of)), ...ofRoutes];
  return all.sort((a, b) => Number(!a.id) - Number(!b.id));
}

export function isBare({ cells }: Puzzle): boolean {
  return cells.every((kind) => kind === FLOOR);
}

function isReached(problem: Problem, puzzle: Puzzle, name: string): boolean {
  const cell = indexAt(puzzle, puzzle.places.find((place) => place.name === name)!);
  for (const { node } of arrivalsOf(graphOf(problem, puzzle), PLAIN_QUEUE)) {
    if (node.cell === cell) return true;
  }
  return false;
}

function inputTraits(problem: Problem, { numbers, ...size }: Puzzle): Trait[] {
  const { layout } = problem;
  const { hasEqualCosts, fields } = surveyFor(problem);
  const trait = (
    phrase: Phrase,
    holds: (puzzle: Puzzle) => boolean,
    more?: Partial<Trait>,
  ): Trait => ({
    ...more,
    phrase,
    holds: ({ puzzle }) => holds(puzzle),
  });
  const cell = (name: string): Phrase => wordFor(problem, "cell", name);
  const place = (name: string): Phrase => wordFor(problem, "place", name);
  const number = (name: string): Phrase => wordFor(problem, "number", name);
  const required = layout.places.filter(({ count }) => count[0] > 0).map(({ name }) => name);
  const gap = (puzzle: Puzzle): number => {
    const { start, goal } = endsOf(layout, puzzle);
    return start && goal ? stepsWithin(puzzle, start, goal) : Infinity;
  };
  const inside = (puzzle: Puzzle): boolean[] =>
    Object.values(endsOf(layout, puzzle)).flatMap((end) =>
      end ? !onBorder(faceOf(puzzle), positionOf(puzzle, end)) : [],
    );
  const waypoints = required.slice(2).filter((name) => !fields.pieces.includes(name));
  const [adjacent, border] = [{ id: "ends-adjacent" }, { id: "border-mishandled" }] as const;
  const swapped = { id: "row-column-swapped", hint: say("axesSwapped") } as const;
  const short = { hint: say("arrayOrBound") };
  const face = faceOf(size);
  const inLayer =
    (holds: (face: Size) => boolean) =>
    (puzzle: Puzzle): boolean =>
      holds(faceOf(puzzle));
  const ofTheGrid = [
    trait(say("anEndInside"), (each) => inside(each).includes(true), border),
    trait(say("bothEndsInside"), (each) => !inside(each).includes(false), border),
    trait(say("anEndOnBorder"), (each) => inside(each).includes(false), border),
    trait(
      say("oneLine"),
      inLayer(({ rows, cols }) => rows === 1 || cols === 1),
    ),
    trait(
      say("tall"),
      inLayer(({ rows, cols }) => rows > cols),
      swapped,
    ),
    trait(
      say("wide"),
      inLayer(({ rows, cols }) => rows < cols),
      swapped,
    ),
    trait(
      say("notSquare"),
      inLayer(({ rows, cols }) => rows !== cols),
      swapped,
    ),
    trait(
      say("rowsOrMore", face.rows),
      inLayer(({ rows }) => rows >= face.rows),
      short,
    ),
    trait(
      say("colsOrMore", size.cols),
      inLayer(({ cols }) => cols >= size.cols),
      short,
    ),
  ];
  return [
    trait(say("endsCoincide"), (each) => gap(each) === 0, adjacent),
    trait(say("endsTouch"), (each) => gap(each) === 1, adjacent),
    trait(say("endsTouchOrCoincide"), (each) => gap(each) <= 1, adjacent),
    {
      phrase: say("costingNothing"),
      // Where some moves are free, a route that costs nothing may still be long.
      id: hasEqualCosts ? adjacent.id : undefined,
      holds: ({ answer }) => answer === 0,
    },
    ...(layout.isLine ? [] : ofTheGrid),
    ...Object.entries(numbers).flatMap(([name, value]) => [
      trait(say("numberIs", number(name), value), (each) => each.numbers[name] === value, {
        hint: say("traceWithNumber", number(name), value),
      }),
      trait(say("numberIsOrMore", number(name), value), (each) => each.numbers[name]! >= value),
    ]),
    ...[...new Set(layout.kinds.map(({ name }) => name))].map((name) =>
      trait(say("withKind", cell(name)), ({ cells }) =>
        kindsNamed(layout, name).some((kind) => cells.includes(kind)),
      ),
    ),
    trait(say("onlyFloor", cell("floor"), cell("wall")), isBare, { hint: say("needsOtherCells") }),
    ...layout.places
      .filter(({ count }) => count[0] < count[1])
      .map(({ name, count: [least] }) =>
        trait(
          say("withMorePlaces", place(name), least),
          (each) => each.places.filter((at) => at.name === name).length > least,
        ),
      ),
    ...layout.places
      .filter(({ count }) => count[0] === 0)
      .map(({ name }) =>
        trait(say("withoutPlace", place(name)), ({ places }) =>
          places.every((at) => at.name !== name),
        ),
      ),
    { phrase: say("withNoRoute"), holds: ({ answer }) => answer === null },
    ...waypoints.map((name) =>
      trait(say("outOfReach", place(name)), (each) => !isReached(problem, each, name), {
        hint: say("placeNotReached", place(name)),
      }),
    ),
  ];
}
