import {
  allowedSize,
  defaultFamilies,
  type Families,
  generateCase,
  generatePuzzle,
  leastSide,
  Random,
  tryPuzzle,
  turned,
} from "@gridwalk/cases";
import type { Size } from "@gridwalk/grid-core";
import {
  type Case,
  cellAt,
  contains,
  FLOOR,
  type Problem,
  type Puzzle,
  type Range,
  settled,
  sideOf,
  terrainOf,
} from "@gridwalk/problem";
import { take } from "../parallel.js";
import { changedRules } from "./changed-rules.js";

const POOL = 300;
const SURVEY = 20;

/** Makes the cases that the experiments choose from. */
export class Sampler {
  readonly random: Random;
  /** The sides of a small case: most mistakes show there, and it is quick to solve and to read. */
  readonly smallSides: Range;
  readonly #problem: Problem;
  readonly #families: Families;
  readonly #pool: Case[] = [];
  #survey: Case[] | undefined;

  constructor(problem: Problem, families: Families, seed: number) {
    const least = leastSide(problem.layout);
    this.random = new Random(seed, "diagnosis");
    this.smallSides = [least + 1, least + 5];
    this.#problem = problem;
    this.#families = [...defaultFamilies(problem.layout), ...families].filter(
      ({ extreme }) => !extreme,
    );
  }

  /** Small cases of every family, the same ones each time. Each is made when it is first needed. */
  *pool(): Generator<Case> {
    for (let index = 0; index < POOL; index++) {
      this.#pool[index] ??= generateCase(this.#problem, this.random, this.smallSides);
      yield this.#pool[index]!;
    }
  }

  /** A few small cases that have a route. Each part of the rules decides the answer of some. */
  get survey(): readonly Case[] {
    if (this.#survey) return this.#survey;
    const routed = [...take(where(this.pool(), hasRoute), POOL / 3)];
    const telling = (routed[0] ? changedRules(this.#problem, routed[0].puzzle) : []).flatMap(
      ({ solve }) => {
        const tells = ({ puzzle, answer }: Case): boolean =>
          ![undefined, answer].includes(solve(puzzle));
        return [...take(where(routed, tells), 2)];
      },
    );
    const survey = new Set(take(new Set(telling), SURVEY / 2));
    for (const each of routed) {
      const repeats = [...survey].filter(({ answer }) => answer === each.answer).length;
      if (survey.size < SURVEY && repeats < 3) survey.add(each);
    }
    this.#survey = [...survey];
    return this.#survey;
  }

  /** Bare floor, with the goal in line with the start. Even a badly broken search finds some. */
  *straightRuns(): Generator<Case> {
    const { layout } = this.#problem;
    const [, side] = this.smallSides;
    const floor = terrainOf(allowedSize(layout, { rows: side, cols: side }), () => FLOOR);
    const { places, numbers } = this.pool().next().value!.puzzle as Puzzle;
    const [start, goal, ...rest] = places;
    if (!start || !goal) return;
    for (let row = 0; row < floor.rows; row++) {
      for (let col = 0; col < Math.min(floor.cols, 3); col++) {
        const ends = [
          { ...start, row: floor.rows - 1, col },
          { ...goal, row, col },
        ];
        const others = rest.filter((place) => contains(floor, place));
        const draft = { ...floor, places: [...ends, ...others], numbers };
        const made = this.#problem.legalCase(settled(layout, draft));
        if (made) yield made;
      }
    }
  }

  /** A case of each family, at the allowed size that is nearest to this one. */
  *ofEachFamily(size: Size): Generator<Case> {
    const problem = this.#problem;
    const allowed = allowedSize(problem.layout, size);
    for (const family of this.#families) {
      const puzzle = tryPuzzle(problem, family, this.random, allowed);
      const upright = puzzle && puzzle.rows !== allowed.rows ? turned(problem, puzzle, 4) : puzzle;
      const made = upright && problem.legalCase(upright);
      if (made) yield made;
    }
  }

  /** Up to `tries` random cases with this one's numbers. Half of them have its mix of cells too. */
  *resembling({ cells, numbers }: Puzzle, tries: number): Generator<Case> {
    const { random } = this;
    const problem = this.#problem;
    const [, side] = this.smallSides;
    for (let left = tries; left > 0; left--) {
      const other = generatePuzzle(problem, this.#families, random, [side - 2, side + 1]);
      const mixed = left % 2 === 0 ? other.cells : other.cells.map(() => random.pick(cells));
      const made = problem.legalCase(settled(problem.layout, { ...other, cells: mixed, numbers }));
      if (made) yield made;
    }
  }

  /** Up to `tries` cases, each one edit from this one or from a later one that `keeps` held of. */
  *wander(from: Puzzle, tries: number, keeps: (near: Case) => boolean): Generator<Case> {
    const mostSide = Math.max(sideOf(from), this.smallSides[1]);
    let at = from;
    for (let left = tries; left > 0; left--) {
      const near = this.#problem.legalCase(this.#edited(at, mostSide));
      if (!near) continue;
      if (keeps(near)) at = near.puzzle;
      yield near;
    }
  }

  #edited(puzzle: Puzzle, mostSide: number): Puzzle {
    const { random } = this;
    const { layout } = this.#problem;
    const anyCell = random.between(0, puzzle.cells.length - 1);
    const numbers = Object.keys(puzzle.numbers);
    const edit = random.pick(["cell", "cell", "cell", "cell", "place", "number", "turn", "grow"]);
    if (edit === "turn") return turned(this.#problem, puzzle, random.between(1, 7));
    if (edit === "grow" && sideOf(puzzle) < mostSide) return this.grown(puzzle);
    if (edit === "number" && numbers.length > 0) {
      const name = random.pick(numbers);
      const value = puzzle.numbers[name]! + random.pick([-1, 1]);
      return { ...puzzle, numbers: { ...puzzle.numbers, [name]: value } };
    }
    if (edit === "place" && puzzle.places.length > 0) {
      const index = random.between(0, puzzle.places.length - 1);
      const moved = { ...puzzle.places[index]!, ...cellAt(puzzle, anyCell) };
      return settled(layout, { ...puzzle, places: puzzle.places.with(index, moved) });
    }
    const anyKind = random.between(0, layout.kinds.length - 1);
    const kinds = [FLOOR, layout.wall ?? anyKind, anyKind];
    return settled(layout, { ...puzzle, cells: puzzle.cells.with(anyCell, random.pick(kinds)) });
  }

  /** The same shape with one row and one column doubled. It may be illegal. */
  grown(puzzle: Puzzle): Puzzle {
    const { rows, cols, cells } = puzzle;
    const [row, col] = [this.random.between(0, rows - 1), this.random.between(0, cols - 1)];
    const terrain = terrainOf(
      { rows: rows + 1, cols: cols + 1 },
      (y, x) => cells[(y - Number(y > row)) * cols + x - Number(x > col)]!,
    );
    const places = puzzle.places.map((at) => ({
      ...at,
      row: at.row + Number(at.row > row),
      col: at.col + Number(at.col > col),
    }));
    return settled(this.#problem.layout, { ...puzzle, ...terrain, places });
  }
}

export function hasRoute({ answer }: Case): boolean {
  return answer !== null;
}

/** The same puzzle at a larger size, with its first row and its first column repeated. */
export function stretched({ layout }: Problem, puzzle: Puzzle, size: Size): Puzzle {
  const [down, right] = [size.rows - puzzle.rows, size.cols - puzzle.cols];
  const terrain = terrainOf(
    size,
    (row, col) => puzzle.cells[Math.max(row - down, 0) * puzzle.cols + Math.max(col - right, 0)]!,
  );
  const places = puzzle.places.map((at) => ({ ...at, row: at.row + down, col: at.col + right }));
  return settled(layout, { ...puzzle, ...terrain, places });
}

/** The items of which `holds` is true, found only as they are asked for. */
export function* where<Item>(
  items: Iterable<Item>,
  holds: (item: Item) => boolean,
): Generator<Item> {
  for (const item of items) if (holds(item)) yield item;
}

export function* chain<Item>(...lists: Iterable<Item>[]): Generator<Item> {
  for (const list of lists) yield* list;
}
