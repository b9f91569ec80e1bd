import { generateCase, leastSide, Random } from "@gridwalk/cases";
import { Problem } from "@gridwalk/problem";
import { SEED } from "../../../test-support/grids.js";

/** A bundled problem with no tuned solver, so that its answers come from its rules. */
export function byRules({ file, code }) {
  return new Problem(file, { path: file.name, code });
}

/** Legal cases from every family, whose longer side is at most `side`. */
export function generated(problem, count, side) {
  const random = new Random(SEED, `${problem.name} ${side}`);
  const sides = [leastSide(problem.layout), side];
  return Array.from({ length: count }, () => generateCase(problem, random, sides));
}
