import type { Size } from "@gridwalk/grid-core";
import {
  type Case,
  FLOOR,
  type Problem,
  ProblemFailure,
  type Puzzle,
  type Range,
  settled,
} from "@gridwalk/problem";
import { limitingNumber, nearItsLimit } from "../cost-limit.js";
import type { Random } from "../random.js";
import { drawPuzzle } from "./draw.js";
import { familiesOf } from "./families.js";
import type { Families, Family } from "./family.js";
import type { DeepSize } from "./layered.js";
import { fullSide, fullSize, leastSide, sizeWithSide } from "./sizes.js";

/** An exact size, which may be past the judge's limit, or a range for the longer side. */
export type Sizing = DeepSize | Range;

/** After this many illegal puzzles, the rest are thinned, and the smallest size starts to grow. */
const PLAIN_TRIES = 100;

/** The cells that may be generated in the search for one legal puzzle, and the bounds on its tries. */
const MOST_CELLS = 500_000;
const LEAST_TRIES = 150;
const MOST_TRIES = 3000;

/** Puzzles of a family, legal or not. It ends when so many have come that a legal one is unlikely. */
function* candidates(
  problem: Problem,
  family: Family,
  random: Random,
  sizing?: Sizing,
): Generator<Puzzle> {
  let cells = 0;
  for (let tries = 0; tries < LEAST_TRIES || (tries < MOST_TRIES && cells < MOST_CELLS); tries++) {
    const size =
      sizing && "rows" in sizing ? sizing : anySize(problem, family, random, tries, sizing);
    cells += size.rows * size.cols;
    const puzzle = drawPuzzle(problem, family, random, size);
    yield tries < PLAIN_TRIES ? puzzle : thinned(problem, random, puzzle);
  }
}

/** A legal puzzle of a family, if one turns up. It is solved only where its legality rests on that. */
export function tryPuzzle(
  problem: Problem,
  family: Family,
  random: Random,
  sizing?: Sizing,
): Puzzle | undefined {
  const isExact = sizing !== undefined && "rows" in sizing;
  for (const puzzle of candidates(problem, family, random, sizing)) {
    if (problem.breach(puzzle, { anySize: isExact })) continue;
    // A table is the answer even where some cells have no route.
    if (!family.routeless || typeof problem.solve(puzzle) !== "number") return puzzle;
  }
  return undefined;
}

/**
 * A legal puzzle from one of these families, chosen at random. With no sizing, it has any size that
 * the judge allows. Throws a ProblemFailure if none of the families gives one.
 */
export function generatePuzzle(
  problem: Problem,
  families: Families,
  random: Random,
  sizing?: Sizing,
): Puzzle {
  for (let left = families; left.length > 0; ) {
    const family = random.pick(left);
    const puzzle = tryPuzzle(problem, family, random, sizing);
    if (puzzle && (family.isFinal || limitingNumber(problem) === undefined)) return puzzle;
    if (puzzle)
      return nearItsLimit(problem, random, { puzzle, answer: problem.solve(puzzle) }).puzzle;
    left = left.filter((other) => other !== family);
  }
  throw noLegalInput(problem, families, random, sizing);
}

/** A legal case of that sizing, from any family. Throws a ProblemFailure if none can be found. */
export function generateCase(problem: Problem, random: Random, sizing?: Sizing): Case {
  const families = familiesOf(problem).filter(({ extreme, isFinal }) => !extreme && !isFinal);
  const puzzle = generatePuzzle(problem, families, random, sizing);
  return { puzzle, answer: problem.solve(puzzle) };
}

function anySize(
  { layout }: Problem,
  { extreme }: Family,
  random: Random,
  tries: number,
  [least, most]: Range = [leastSide(layout), fullSide(layout)],
): Size {
  if (extreme === "largest") return fullSize(layout);
  const grown = leastSide(layout) + Math.floor(tries / PLAIN_TRIES);
  return sizeWithSide(layout, random, extreme ? grown : random.between(least, most));
}

/** Leaves only a few cells of most kinds, for a problem that wants, say, exactly two portals. */
export function thinned({ layout }: Problem, random: Random, puzzle: Puzzle): Puzzle {
  const cells = puzzle.cells.map((kind) => (kind === layout.wall ? kind : FLOOR));
  if (random.chance(0.25)) cells.fill(FLOOR);
  const shared = random.chance(0.5) ? random.between(0, 2) : undefined;
  for (let kind = FLOOR + 1; kind < layout.kinds.length; kind++) {
    for (let left = shared ?? random.between(0, 3); left > 0; left--) {
      cells[random.between(0, cells.length - 1)] = kind;
    }
  }
  return settled(layout, { ...puzzle, cells });
}

/** Blames the field that turned away the puzzle that came nearest to being legal. */
function noLegalInput(
  problem: Problem,
  families: Families,
  random: Random,
  sizing?: Sizing,
): ProblemFailure {
  const exact = sizing && "rows" in sizing ? sizing : undefined;
  const causes = new Map<string, string>();
  let left = 30;
  for (const puzzle of candidates(problem, families[0]!, random, sizing)) {
    const breach = problem.breach(puzzle, { anySize: exact !== undefined });
    if (breach) causes.set(breach.field ?? "input", breach.message);
    else causes.set("rules", "each case has a route");
    if (--left === 0) break;
  }
  const field = ["rules", "input.alwaysRoute", "legal", "input"].find((each) => causes.has(each))!;
  const family = families.length === 1 ? ` in the family "${families[0]!.name}"` : "";
  const size = exact ? ` at ${exact.rows} by ${exact.cols}` : "";
  const cause = `no legal input was found${family}${size}: ${causes.get(field)}`;
  return new ProblemFailure(problem.origin.path, field, cause);
}
