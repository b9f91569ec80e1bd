import { type Case, type Problem, sideOf } from "@gridwalk/problem";
import type { Random } from "../random.js";
import { bySimplicity, shrink } from "../shrink.js";
import { generateCase, type Sizing } from "./generate.js";
import { leastSide } from "./sizes.js";

/** Most wrong solvers have a trap of this side or less. */
const SMALL_SIDE = 6;

/** A case of this sizing of which `holds` is true, if one turns up in so many tries. */
export function findCase(
  problem: Problem,
  random: Random,
  sizing: Sizing,
  holds: (found: Case) => boolean,
  tries = 300,
): Case | undefined {
  for (let left = tries; left > 0; left--) {
    const found = generateCase(problem, random, sizing);
    if (holds(found)) return found;
  }
  return undefined;
}

/**
 * A small case of which `holds` is true. Shrinking can stall, so it starts afresh until it is down
 * to SMALL_SIDE; more `starts` make it likelier that the case is the smallest there is.
 */
export function findSmallCase(
  problem: Problem,
  random: Random,
  holds: (found: Case) => boolean,
  starts = 1,
): Case | undefined {
  const least = leastSide(problem.layout);
  const small = Math.max(SMALL_SIDE, least);
  const found: Case[] = [];
  for (let start = 0; start < starts + 4; start++) {
    if (start >= starts && found.some(({ puzzle }) => sideOf(puzzle) <= small)) break;
    const first =
      findCase(problem, random, [least, small], holds, 60) ??
      findCase(problem, random, [small + 1, small + 4], holds, 150);
    if (first) found.push(shrink(problem, first, holds));
    else if (found.length === 0 && start >= starts) break;
  }
  return found.sort((a, b) => bySimplicity(a.puzzle, b.puzzle))[0];
}
