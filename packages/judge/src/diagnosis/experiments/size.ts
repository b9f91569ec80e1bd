import { allowedSize, symmetries } from "@gridwalk/cases";
import type { Size } from "@gridwalk/grid-core";
import { type Case, sideOf } from "@gridwalk/problem";
import { take } from "../../parallel.js";
import { named } from "../advice.js";
import { type Finding, type Lab, PATTERN, share, sizeInWords } from "../experiment.js";
import { type Probe, wrongAmong } from "../prober.js";
import { chain, stretched, where } from "../sampler.js";

/** The cells of all the cases that are made for one size. */
const MOST_CELLS = 250_000;
const MOVED = 8;

/** For a failure that would not shrink: tries one row or column fewer, and then the same size. */
export async function size(
  { problem, prober, sampler }: Lab,
  failure: Probe,
): Promise<Finding | undefined> {
  const { layout } = problem;
  const { puzzle } = failure;
  const side = sideOf(puzzle);
  const smallSide = sampler.smallSides[1];
  const isFull = (axis: "rows" | "cols"): boolean => puzzle[axis] === layout[axis][1];
  if (side <= smallSide + 2 && !isFull("rows") && !isFull("cols")) return undefined;
  // Besides each family, small cases that it passes are moved to the far corner of the grid.
  const some = ({ rows, cols }: Size): Case[] => {
    const size = allowedSize(layout, { rows, cols });
    const count = Math.max(MOST_CELLS / (rows * cols), 2);
    const fitting = sampler.survey.filter(
      (each) => each.puzzle.rows <= rows && each.puzzle.cols <= cols,
    );
    const moved = fitting
      .slice(0, Math.min(count, MOVED))
      .flatMap((each) => problem.legalCase(stretched(problem, each.puzzle, size)) ?? []);
    return [...moved, ...take(sampler.ofEachFamily(size), count)];
  };
  const less = (length: number): number =>
    length === side ? side - 1 : Math.min(Math.max(length, smallSide), side - 1);
  const smaller = { rows: less(puzzle.rows), cols: less(puzzle.cols) };
  if (!(await prober.isRightOnAll(chain(sampler.survey, some(smaller))))) return undefined;
  const isSameSize = (each: Case): boolean =>
    each.puzzle.rows === puzzle.rows && each.puzzle.cols === puzzle.cols;
  const alike = chain(
    symmetries(problem, puzzle),
    sampler.wander(puzzle, 6, () => false),
  );
  const others = await prober.ask(some(puzzle));
  const same = [
    ...new Set([...others, ...(await prober.ask([...take(where(alike, isSameSize), 8)]))]),
  ];
  const below = prober.probes.filter((probe) => sideOf(probe.puzzle) < side);
  const wrong = wrongAmong(same).length;
  // If only copies of one input fail, it is that input and not its size.
  if (wrong < PATTERN || wrongAmong(others).length < 2 || wrongAmong(below).length > 0)
    return undefined;
  const evidence = [
    `It was right on ${share(below.length, below.length)} with no side over ${side - 1}, and not on ${share(wrong, same.length)} of ${sizeInWords(puzzle)}.`,
  ];
  if (isFull("rows") || isFull("cols")) return { evidence, mistake: named("fails-at-full-size") };
  if (wrongAmong(others).length * 4 < others.length) return undefined;
  const most = sizeInWords({ rows: layout.rows[1], cols: layout.cols[1] });
  return {
    evidence,
    hint: `Is an array or the queue too short? The judge's grids go up to ${most}.`,
  };
}
