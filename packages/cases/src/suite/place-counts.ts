// Marks that a grid may have any number of. The families give it only a few.
import { catches, type Fault } from "@gridwalk/faults";
import type { Size } from "@gridwalk/grid-core";
import { type Case, cellAt, FLOOR, indexAt, type PlaceRule, settled } from "@gridwalk/problem";
import type { CaseMaker } from "../case-maker.js";
import { clamp } from "../generate/sizes.js";
import type { Batch } from "./test-file.js";

/** So many marks are too many for a search from each, and few enough to list at any size. */
const MOST_MARKS = 5000;

/** Where few cases need a second mark, so many are tried for one that does. */
const MOST_TRIES = 2000;

/** Each such mark as seldom as it may be, and on more and more of the floor. */
export function* placeCounts(maker: CaseMaker, faults: readonly Fault[]): Generator<Batch> {
  for (const rule of listsOf(maker)) {
    const cases = [0, 0, 0.15, 0.3, 0.6, 1, 1].map((share, index) =>
      withMarks(maker, rule, index % 2 === 0 ? "loops" : "open", maker.small(2 + index), share),
    );
    yield {
      name: "mark-counts",
      purpose: `The fewest places for ${rule.name}, and then more and more.`,
      cases,
    };
    for (const solver of faults.flatMap(({ id, solvers }) =>
      id === "one-start-only" ? solvers : [],
    )) {
      const isTrap = (made: Case | undefined): boolean => !!made && catches(made, solver);
      for (let left = cases.some(isTrap) ? 0 : MOST_TRIES; left > 0; left--) {
        const made = withMarks(maker, rule, "loops", maker.small(3 + (left % 5)), 0.1);
        if (!isTrap(made)) continue;
        yield {
          name: "marks-that-matter",
          purpose: `More than one place for ${rule.name} decides the answer.`,
          cases: [made],
          catches: ["one-start-only"],
        };
        break;
      }
    }
  }
}

export function* manyPlaces(maker: CaseMaker, size: Size): Generator<Batch> {
  for (const rule of listsOf(maker)) {
    yield {
      name: "many-marks",
      purpose: `No walls, and a great many places for ${rule.name}.`,
      cases: [withMarks(maker, rule, "open", size, 0.1)],
      catches: ["search-explodes"],
    };
  }
}

function listsOf({ layout }: CaseMaker): PlaceRule[] {
  return layout.places.filter(({ count }) => count[0] < count[1]);
}

/** A case of a family, with the mark on this share of its free floor. */
function withMarks(
  maker: CaseMaker,
  { name, count }: PlaceRule,
  family: string,
  size: Size,
  share: number,
): Case | undefined {
  const { layout, random } = maker;
  return maker.firstLegal(
    () => {
      const puzzle = maker.puzzleOf(maker.named(family)[0]!, size, maker.numbersAt(0));
      const others = puzzle.places.filter((place) => place.name !== name);
      const taken = new Set(others.map((place) => indexAt(puzzle, place)));
      const free = [...puzzle.cells.keys()].filter(
        (index) => puzzle.cells[index] === FLOOR && !taken.has(index),
      );
      const marks = random
        .shuffled(free)
        .slice(0, clamp(Math.min(Math.ceil(share * free.length), MOST_MARKS), count))
        .map((index) => ({ name, ...cellAt(puzzle, index) }));
      return settled(layout, { ...puzzle, places: [...others, ...marks] });
    },
    undefined,
    1,
  );
}
