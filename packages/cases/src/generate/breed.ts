import { type Case, cellAt, FLOOR, type Problem, type Puzzle, settled } from "@gridwalk/problem";
import type { Random } from "../random.js";
import { clamp } from "./sizes.js";

/**
 * Changes a case a little at a time, and keeps each change that does not lower its score.
 * It stops after so many steps, or once the score is `enough`.
 */
export function breed(
  problem: Problem,
  random: Random,
  from: Case,
  score: (made: Case) => number,
  { steps, enough = Infinity }: { steps: number; enough?: number },
): Case {
  let [best, bestScore] = [from, score(from)];
  for (let left = steps; left > 0 && bestScore < enough; left--) {
    const made = problem.legalCase(mutated(problem, random, best.puzzle));
    const madeScore = made ? score(made) : -Infinity;
    if (made && madeScore >= bestScore) [best, bestScore] = [made, madeScore];
  }
  return best;
}

/** The puzzle with a few cells changed, and now and then a place or a number. It may be illegal. */
export function mutated({ layout }: Problem, random: Random, puzzle: Puzzle): Puzzle {
  const cells = puzzle.cells.slice();
  const anyIndex = (): number => random.between(0, cells.length - 1);
  for (let left = random.between(1, 3); left > 0; left--) {
    const at = anyIndex();
    const anyKind = random.between(0, layout.kinds.length - 1);
    const kind = random.pick([anyKind, cells[anyIndex()]!, layout.wall ?? FLOOR]);
    cells[at] = kind === cells[at] ? (kind === FLOOR ? anyKind : FLOOR) : kind;
  }
  const places = puzzle.places.map((place) =>
    random.chance(0.08) ? { name: place.name, ...cellAt(puzzle, anyIndex()) } : place,
  );
  const numbers = { ...puzzle.numbers };
  for (const [name, range] of Object.entries(layout.numbers)) {
    if (random.chance(0.08)) numbers[name] = clamp(numbers[name]! + random.pick([-1, 1]), range);
  }
  return settled(layout, { ...puzzle, cells, places, numbers });
}
