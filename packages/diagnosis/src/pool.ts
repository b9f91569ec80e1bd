import {
  allowedSize,
  CaseMaker,
  type Extras,
  faultsFor,
  generateCase,
  leastSide,
  Random,
  SMALL,
  symmetries,
  walk,
} from "@gridwalk/cases";
import type { Fault } from "@gridwalk/faults";
import type { Size } from "@gridwalk/grid-core";
import {
  type Case,
  contains,
  endsOf,
  FLOOR,
  hasRoute,
  type Problem,
  type Puzzle,
  type Range,
  sameAnswer,
  settled,
  sideOf,
  take,
  terrainOf,
  where,
} from "@gridwalk/problem";

/** Enough that a trait of one random case in twenty is met a dozen times. */
const SMALL_CASES = 300;
/** A badly broken search may get through only one tiny case in a hundred. */
const TINY = 1000;
/** Most experiments run all of these, so there are few. */
const TYPICAL = 20;
const ROUTELESS = 6;

/** The random cases of one diagnosis, which are the same for every experiment. */
class Stock {
  readonly small: () => Generator<Case>;
  readonly tiny: () => Generator<Case>;
  typical: Case[] | undefined;

  constructor(problem: Problem, seed: number, [least, most]: Range) {
    const listOf = (purpose: string, length: number, sides: Range): (() => Generator<Case>) => {
      const [random, made] = [new Random(seed, purpose), [] as Case[]];
      return function* () {
        for (let index = 0; index < length; index++) {
          made[index] ??= generateCase(problem, random, sides);
          yield made[index]!;
        }
      };
    };
    this.small = listOf("diagnosis", SMALL_CASES, [least, most]);
    this.tiny = listOf("tiny", TINY, [least - 2, least - 1]);
  }
}

/** The cases that an experiment chooses from, and the faults that it may find. */
export class CasePool {
  /** Its stream of chance is this pool's own. */
  readonly maker: CaseMaker;
  readonly faults: readonly Fault[];
  /** The sides of a small case: most mistakes show there, and it is quick to solve and to read. */
  readonly smallSides: Range;
  readonly #extras: Extras;
  readonly #seed: number;
  readonly #stock: Stock;

  constructor(
    problem: Problem,
    extras: Extras,
    seed: number,
    purpose = "shrinking",
    parent?: CasePool,
  ) {
    const least = leastSide(problem.layout);
    this.maker = new CaseMaker(problem, extras.families ?? [], new Random(seed, purpose));
    this.faults = parent?.faults ?? faultsFor(problem, extras);
    this.smallSides = [least + 1, least + SMALL];
    this.#extras = extras;
    this.#seed = seed;
    this.#stock = parent ? parent.#stock : new Stock(problem, seed, this.smallSides);
  }

  get ownFaults(): Extras["faults"] {
    return this.#extras.faults;
  }

  /** The same cases, with a stream of chance for another purpose. */
  fork(purpose: string): CasePool {
    return new CasePool(this.maker.problem, this.#extras, this.#seed, purpose, this);
  }

  /** Small cases of every family, the same ones each time. */
  small(): Generator<Case> {
    return this.#stock.small();
  }

  /** The smallest cases, the same ones each time. A badly broken search gets through a few. */
  tiny(): Generator<Case> {
    return this.#stock.tiny();
  }

  /** A few small cases that have a route, with no answer more than a few times. */
  get typical(): readonly Case[] {
    if (this.#stock.typical) return this.#stock.typical;
    const typical: Case[] = [];
    for (const each of take(where(this.small(), hasRoute), SMALL_CASES / 3)) {
      const repeats = typical.filter(({ answer }) => sameAnswer(answer, each.answer)).length;
      if (typical.length < TYPICAL && repeats < 3) typical.push(each);
    }
    this.#stock.typical = typical;
    return typical;
  }

  /** A few small cases that have no route. */
  get routeless(): Case[] {
    const cases = where(this.small(), (each) => !hasRoute(each));
    return [...take(cases, ROUTELESS)];
  }

  /** Bare floor, with the goal in line with the start. Even a badly broken search finds some. */
  *straightRuns(): Generator<Case> {
    // A short run may end with a field at the wrong value, as a wheel does on the wrong colour.
    const floor = this.#bareFloor(this.smallSides[1] + 2);
    const { start, goal } = endsOf(this.maker.layout, floor);
    if (!start || !goal) return;
    const others = floor.places.slice(2).filter((place) => contains(floor, place));
    for (let row = 0; row < floor.rows; row++) {
      for (let col = 0; col < Math.min(floor.cols, 3); col++) {
        const ends = [
          { ...start, row: floor.rows - 1, col },
          { ...goal, row, col },
        ];
        yield* this.#withPlaces(floor, [...ends, ...others]);
      }
    }
  }

  /** Bare floor, with all of the places side by side, turned every way. One kind of move solves each. */
  sideBySide(): Case[] {
    const floor = this.#bareFloor(this.smallSides[1]);
    const places = floor.places
      .slice(0, floor.cols)
      .map((place, col) => ({ ...place, row: 0, col }));
    return this.#withPlaces(floor, places).flatMap((made) => [
      made,
      ...symmetries(this.maker.problem, made.puzzle),
    ]);
  }

  /** With the places and the numbers of the first small case, which may not fit it. */
  #bareFloor(side: number): Puzzle {
    const { places, numbers }: Puzzle = this.small().next().value!.puzzle;
    const size = allowedSize(this.maker.layout, { rows: side, cols: side });
    return { ...terrainOf(size, () => FLOOR), places, numbers };
  }

  /** The case, if it is legal. */
  #withPlaces(floor: Puzzle, places: Puzzle["places"]): Case[] {
    const made = this.maker.problem.legalCase(settled(this.maker.layout, { ...floor, places }));
    return made ? [made] : [];
  }

  /** A case of each family, at the allowed size that is nearest to this one. */
  *ofEachFamily(size: Size): Generator<Case> {
    const { maker } = this;
    for (const family of maker.families) {
      const made = maker.caseOf(family, allowedSize(maker.layout, size));
      if (made) yield made;
    }
  }

  /** A walk of edits from this case, which stays small if the case is. */
  near(from: Puzzle, tries: number, keeps?: (near: Case) => boolean): Generator<Case> {
    return walk(this.maker, from, tries, keeps, Math.max(sideOf(from), this.smallSides[1]));
  }
}
