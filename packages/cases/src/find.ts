// The way to a case with some property: try random cases, and then edit those that come near.
import { type Case, type Puzzle, settled, sideOf, take, where } from "@gridwalk/problem";
import type { CaseMaker } from "./case-maker.js";
import { edited } from "./edit.js";
import { leastSide } from "./generate/sizes.js";

/** The legal cases among `tries` edits: of `from` at first, and later of the last one that `keeps` held of. */
export function* walk(
  { problem, random }: CaseMaker,
  from: Puzzle,
  tries: number,
  keeps: (near: Case) => boolean = () => false,
  mostSide = 0,
): Generator<Case> {
  let at = from;
  for (let left = tries; left > 0; left--) {
    const near = problem.legalCase(edited(problem, random, at, mostSide));
    if (!near) continue;
    if (keeps(near)) at = near.puzzle;
    yield near;
  }
}

/** A walk that keeps each edit that does not lower the score, until the score is `enough`. */
export function climb(
  maker: CaseMaker,
  from: Case,
  score: (made: Case) => number,
  { tries, enough = Infinity }: { tries: number; enough?: number },
): Case {
  let [best, bestScore] = [from, score(from)];
  const keeps = (near: Case): boolean => {
    const nearScore = score(near);
    if (nearScore >= bestScore) [best, bestScore] = [near, nearScore];
    return best === near;
  };
  const steps = walk(maker, from.puzzle, tries, keeps);
  while (bestScore < enough && !steps.next().done);
  return best;
}

/** A round of `seek` tries this many random cases, and as many edits. */
const ROUND = 100;
/** The cases of one walk are much alike, so a round gives only this many of each sort. */
const FROM_A_ROUND = 3;
/** A case up to this much larger than the least is quick to solve, and to read. */
export const SMALL = 5;

/**
 * Small cases that are `wanted`, from a search that begins near `from`. Where few are, `isNear`
 * says which others are worth editing.
 */
export function* seek(
  maker: CaseMaker,
  from: Puzzle,
  wanted: (made: Case) => boolean,
  { rounds, isNear = wanted }: { rounds: number; isNear?: (made: Case) => boolean },
): Generator<Case> {
  const mostSide = Math.max(sideOf(from), smallSide(maker));
  let at = from;
  for (let left = rounds; left > 0; left--) {
    const random = [...where(resembling(maker, at), isNear)];
    const walked = [...where(walk(maker, at, ROUND, isNear, mostSide), isNear)].reverse();
    const found = [random, walked].flatMap((some) => [...take(where(some, wanted), FROM_A_ROUND)]);
    yield* found;
    at = (found[0] ?? random[0] ?? walked[0])?.puzzle ?? at;
  }
}

/** A short line has only some dozens of cases, and a longer one is still as quick as a small grid. */
function smallSide({ layout }: CaseMaker): number {
  return (leastSide(layout) + SMALL) * (layout.isLine ? SMALL : 1);
}

/** Random cases with this one's numbers. Half of them have its mix of cells too. */
function* resembling(maker: CaseMaker, { cells, numbers }: Puzzle): Generator<Case> {
  const { problem, layout, random } = maker;
  const side = smallSide(maker);
  for (let left = ROUND; left > 0; left--) {
    const other = maker.puzzleOf(random.pick(maker.families), [side - 2, side + 1], numbers);
    const mixed = left % 2 === 0 ? other.cells : other.cells.map(() => random.pick(cells));
    const made = problem.legalCase(settled(layout, { ...other, cells: mixed }));
    if (made) yield made;
  }
}
