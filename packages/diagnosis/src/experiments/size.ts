import { allowedSize, fullSize, stretched, symmetries } from "@gridwalk/cases";
import { programFault } from "@gridwalk/faults";
import type { Size } from "@gridwalk/grid-core";
import { type Case, chain, faceOf, sideOf, sizeOf, take, where } from "@gridwalk/problem";
import { contrast } from "../contrast.js";
import { wrongAmong, wrongCount } from "../runs.js";
import { say } from "../words/phrase.js";

/** The cells of all the cases that are made for one size: about a second of solving. */
const MOST_CELLS = 250_000;
/** How many small cases are moved to the far corner, where a short array shows. */
const MOVED = 8;

/** For a failure that would not shrink: tries one row or column fewer, and then the same size. */
export const size = contrast(async ({ problem, runs, pool }, failure) => {
  const { layout } = problem;
  const { puzzle } = failure;
  const side = sideOf(puzzle);
  const smallSide = pool.smallSides[1];
  const face = faceOf(puzzle);
  const isFull = (axis: "rows" | "cols"): boolean =>
    face[axis] === layout[axis][1] && !(layout.isLine && axis === "rows");
  if (side <= smallSide + 2 && !isFull("rows") && !isFull("cols")) return undefined;
  const some = ({ rows, cols }: Size): Case[] => {
    const size = allowedSize(layout, { rows, cols });
    const count = Math.max(MOST_CELLS / (rows * cols * (puzzle.layers ?? 1)), 2);
    const fitting = pool.typical.filter(
      (each) => faceOf(each.puzzle).rows <= rows && each.puzzle.cols <= cols,
    );
    const moved = fitting
      .slice(0, Math.min(count, MOVED))
      .flatMap(
        (each) => problem.legalCase(stretched(layout, each.puzzle, size, { row: 0, col: 0 })) ?? [],
      );
    return [...moved, ...take(pool.ofEachFamily(size), count)];
  };
  const less = (length: number): number =>
    length === side ? side - 1 : Math.min(Math.max(length, smallSide), side - 1);
  const smaller = { rows: less(face.rows), cols: less(puzzle.cols) };
  if (!(await runs.isRightOnAll(chain(pool.typical, some(smaller))))) return undefined;
  const isSameSize = (each: Case): boolean =>
    each.puzzle.rows === puzzle.rows && each.puzzle.cols === puzzle.cols;
  const alike = chain(symmetries(problem, puzzle), pool.near(puzzle, 6));
  const others = await runs.ask(some(face));
  // If only copies of one input fail, it is that input and not its size.
  if (wrongAmong(others).length < 2) return undefined;
  return {
    having: [...others, ...take(where(alike, isSameSize), 8)],
    lacking: runs.results.filter((result) => sideOf(result.puzzle) < side),
    tell({ having, lacking }) {
      if (wrongAmong(lacking).length > 0) return undefined;
      const evidence = [
        say("rightBelowSize", lacking.length, side - 1, wrongCount(having), sizeOf(puzzle)),
      ];
      if (isFull("rows") || isFull("cols"))
        return { evidence, fault: programFault("fails-at-full-size") };
      const isCommon = wrongAmong(others).length * 4 >= others.length;
      return isCommon ? { evidence, hint: say("arrayOrQueue", fullSize(layout)) } : undefined;
    },
  };
});
