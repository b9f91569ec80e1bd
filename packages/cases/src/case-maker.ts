import type { Size } from "@gridwalk/grid-core";
import { type Case, hasRoute, type Layout, type Problem, type Puzzle } from "@gridwalk/problem";
import { isTrivial } from "./answers.js";
import { nearItsLimit } from "./cost-limit.js";
import { drawPuzzle } from "./generate/draw.js";
import { DENSE, familiesOf, ownFamiliesOf } from "./generate/families.js";
import type { Families, Family } from "./generate/family.js";
import { frameOf } from "./generate/framed.js";
import { type Sizing, thinned } from "./generate/generate.js";
import { allowedSize, clamp, leastSide, sizeWithSide, squareOf } from "./generate/sizes.js";
import type { Random } from "./random.js";

/** The rules may declare far more states for a cell than a search ever reaches. */
const MOST_PER_CELL = 64;

/** A rough measure of the work that a puzzle is for a right program: its number of states. */
export function weightOf(problem: Problem, puzzle: Puzzle): number {
  const perCell = Object.values(problem.rules(puzzle).state).reduce((a, b) => a * b, 1);
  return puzzle.cells.length * Math.min(perCell, MOST_PER_CELL);
}

/** A table is no less an answer where some cells have no route. */
function suits({ routeless }: Family, made: Case): boolean {
  return typeof made.answer === "string" || hasRoute(made) === !routeless;
}

/** Makes legal cases from one stream of chance. Where it cannot make one, it gives undefined. */
export class CaseMaker {
  readonly problem: Problem;
  readonly layout: Layout;
  readonly random: Random;
  /** The problem's own families. */
  readonly own: Families;
  /** Every family that takes any size. */
  readonly families: Families;

  constructor(problem: Problem, own: Families, random: Random) {
    this.problem = problem;
    this.layout = problem.layout;
    this.random = random;
    this.own = ownFamiliesOf(problem, own);
    this.families = familiesOf(problem, own).filter(({ extreme }) => !extreme);
  }

  get hasManyCases(): boolean {
    return this.layout.cases[1] > 1;
  }

  /** `ifMany` results where a file holds many cases, and `ifOne` where each case takes a file. */
  several<T>(ifMany: number, ifOne: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.hasManyCases ? ifMany : ifOne }, (_, index) => make(index));
  }

  /** The allowed size nearest to a square with `extra` more than the least useful side. */
  small(extra: number): Size {
    return allowedSize(this.layout, squareOf(leastSide(this.layout) + extra));
  }

  /** Every number at its lower limit (0) or its upper one (1). */
  numbersAt(end: 0 | 1): Puzzle["numbers"] {
    const entries = Object.entries(this.layout.numbers);
    return Object.fromEntries(entries.map(([name, range]) => [name, range[end]]));
  }

  /**
   * The first legal case that `make` gives and that is `wanted`; or failing that, any legal one. A
   * large case is dear, and may be tried only `leastTries` times.
   */
  firstLegal(
    make: () => Puzzle,
    wanted: (made: Case) => boolean = hasRoute,
    leastTries = 2,
  ): Case | undefined {
    let fallback: Case | undefined;
    for (let tries = 0, most = 1; tries < most; tries++) {
      const puzzle = make();
      const isStuck = !fallback && tries >= 4 && tries % 2 === 0;
      const made = this.problem.legalCase(
        isStuck ? thinned(this.problem, this.random, puzzle) : puzzle,
      );
      if (made && wanted(made)) return made;
      fallback ??= made;
      const affordable = Math.floor(200_000 / puzzle.cells.length);
      most = fallback ? clamp(affordable, [leastTries, 20]) : clamp(affordable, [10, 60]);
    }
    return fallback;
  }

  /** A puzzle of a family, legal or not. */
  puzzleOf(
    family: Pick<Family, "generate" | "isFinal">,
    sizing: Sizing,
    numbers?: Puzzle["numbers"],
  ): Puzzle {
    const { problem, layout, random } = this;
    const size =
      "rows" in sizing
        ? sizing
        : sizeWithSide(layout, random, random.between(...sizing) + frameOf(problem));
    return drawPuzzle(problem, family, random, size, numbers);
  }

  /** A case of a family. It has a route if it can, unless the family is one that has none. */
  caseOf(family: Family, sizing: Sizing, numbers?: Puzzle["numbers"]): Case | undefined {
    const wanted = (made: Case): boolean => suits(family, made);
    return this.#limited(family, () => this.puzzleOf(family, sizing, numbers), wanted);
  }

  /** The same, but not trivial if it can help that. */
  solidCase(family: Family, sizing: Sizing, numbers?: Puzzle["numbers"]): Case | undefined {
    const wanted = (made: Case): boolean => suits(family, made) && !isTrivial(made.answer);
    return this.#limited(family, () => this.puzzleOf(family, sizing, numbers), wanted);
  }

  #limited(family: Family, make: () => Puzzle, wanted: (made: Case) => boolean): Case | undefined {
    const made = this.firstLegal(make, wanted);
    return made && !family.isFinal ? nearItsLimit(this.problem, this.random, made) : made;
  }

  /** A case of any family, whose side is from `least` to `most` more than the least useful one. */
  anyCase(least: number, most: number): Case | undefined {
    const side = leastSide(this.layout);
    const family = this.random.pick(this.families);
    const sizing = [side + least, side + most] as const;
    // Where a file holds many cases, a trivial one takes nothing from the rest.
    return this.hasManyCases ? this.caseOf(family, sizing) : this.solidCase(family, sizing);
  }

  /** A small case with many routes, of the kind that shows wrong solvers most often. */
  crowdedCase(): Case | undefined {
    const family = this.random.pick([
      DENSE,
      ...this.named("dense", "crossing", "random", "loops"),
      ...this.own,
    ]);
    const side = leastSide(this.layout);
    // Other routes matter most where there is little to spend.
    const low = Object.entries(this.layout.numbers).map(([name, [least, most]]) => [
      name,
      this.random.between(least, Math.min(least + 3, most)),
    ]);
    return this.caseOf(family, [side + 2, side + 6], Object.fromEntries(low));
  }

  named(...names: string[]): Families {
    return this.families.filter(({ name }) => names.includes(name));
  }
}
