// Small cases on which wrong solvers fail.
import type { Case } from "@gridwalk/problem";
import { shrink } from "../shrink.js";
import { keyOf, symmetries } from "../symmetry.js";
import { catches, type Fault, type Mistake } from "../wrong/mistake.js";
import { ruleFaults } from "../wrong/rule-faults.js";
import { searchFaults } from "../wrong/search-faults.js";
import { surveyOf } from "../wrong/survey.js";
import type { CaseMaker } from "./case-maker.js";
import { Hunter } from "./hunter.js";
import { MOST_CASES_IN_A_FILE } from "./pack.js";
import type { Batch } from "./test-file.js";

/** The states that may be searched for each kind of trap. A second of CPU does some 10 million. */
const EFFORT = { rules: 5_000_000, searches: 16_000_000 };

/** How many of a named mistake's solvers get a trap, and how many random cases each is tried on. */
const NAMED_SOLVERS = 6;
const NAMED_TRIES = 400;

/** A small trap for each named mistake, and more for its other forms. */
export function* namedTraps(maker: CaseMaker, mistakes: readonly Mistake[]): Generator<Batch> {
  const { problem, random, hasManyCases } = maker;
  // A suite holds no file twice, so a trap that two mistakes shared would list only one.
  const given = new Set<string>();
  const isNew = ({ puzzle }: Case): boolean => !given.has(keyOf(puzzle));
  for (const { id, does, solvers, blindOn } of mistakes) {
    const sample = [...solvers.slice(0, 1), ...random.shuffled(solvers.slice(1))];
    const found: Case[] = [];
    for (const solver of sample.slice(0, NAMED_SOLVERS)) {
      const holds = (made: Case): boolean => !blindOn?.(made.puzzle) && catches(made, solver);
      if (found.some(holds) || (found.length === 2 && !hasManyCases)) continue;
      for (let left = NAMED_TRIES; left > 0; left--) {
        const made = maker.crowdedCase();
        if (!made || !holds(made)) continue;
        const trap = shrink(problem, made, (smaller) => isNew(smaller) && holds(smaller), 60);
        given.add(keyOf(trap.puzzle));
        found.push(trap);
        break;
      }
    }
    const cases = hasManyCases ? found.flatMap(({ puzzle }) => symmetries(problem, puzzle)) : found;
    yield { name: `trap-${id}`, purpose: `A trap for ${id}. ${does}`, cases, catches: [id] };
  }
}

/** Traps for each part of the rules left out. */
export function ruleTraps(maker: CaseMaker): Generator<Batch> {
  return trapsFor(maker, ruleFaults(maker.problem), EFFORT.rules);
}

/** Traps for faulty marks and queues, in every order of moves. */
export function searchTraps(maker: CaseMaker): Generator<Batch> {
  // Joined moves need graphs of their own, which makes each state about twice as dear.
  const effort = EFFORT.searches / (surveyOf(maker.problem).hasSpotMoves ? 2 : 1);
  return trapsFor(maker, searchFaults(maker.problem), effort);
}

/** Where a file holds many cases, traps with one purpose wait until they fill one. */
function* trapsFor(maker: CaseMaker, faults: readonly Fault[], effort: number): Generator<Batch> {
  const full = Math.min(maker.layout.cases[1], MOST_CASES_IN_A_FILE);
  const waiting = new Map<string, Batch>();
  for (const { fault, cases } of new Hunter(maker, faults, effort).traps()) {
    const { id, purpose } = fault;
    const all = [...(waiting.get(purpose)?.cases ?? []), ...cases];
    const batch = { name: `trap-${id ?? "rules"}`, purpose, catches: id ? [id] : [] };
    if (all.length >= full) yield { ...batch, cases: all.splice(0, full) };
    waiting.set(purpose, { ...batch, cases: all });
  }
  yield* waiting.values();
}
