// Comparing the times of two runs. The time that the program takes to start is never evidence.
import { leastCosts } from "@gridwalk/grid-core";
import type { Tester, Trial } from "@gridwalk/judge";
import { inFull, type Problem, type Puzzle, sizeOf } from "@gridwalk/problem";
import type { Effort } from "./words/evidence.js";

/** Less work than this, in seconds, is lost in the noise of starting. */
const LEAST_WORK = 0.05;

/** Caches, the order of moves and a busy machine change the time for a state by less than this factor. */
export const WASTE = 5;

/** A run's seconds, less the program's start. */
export function workIn({ startUp }: Tester, { outcome }: Trial): number {
  return Math.max(outcome.seconds - startUp, 0);
}

/** Whether a run's work stands clear of the start, which may itself take twice as long as usual. */
export function isMeasurable(tester: Tester, trial: Trial): boolean {
  return workIn(tester, trial) >= Math.max(LEAST_WORK, tester.startUp);
}

export function statesIn(problem: Problem, puzzle: Puzzle): number {
  let states = 0;
  for (const _ of leastCosts(inFull(problem.layout, puzzle), problem.rules(puzzle)).reached())
    states++;
  return states;
}

/** A run on one case, beside the work that a right search has there. */
export function effortOf({ problem }: Tester, { cases, outcome }: Trial): Effort {
  const { puzzle } = cases[0]!;
  return { size: sizeOf(puzzle), states: statesIn(problem, puzzle), seconds: outcome.seconds };
}

/** How many times longer one run took than another, for each state. */
export function slowdown({ startUp }: Tester, one: Effort, other: Effort): number {
  const paceOf = ({ seconds, states }: Effort): number =>
    Math.max(seconds - startUp, LEAST_WORK, startUp) / states;
  return paceOf(one) / paceOf(other);
}
