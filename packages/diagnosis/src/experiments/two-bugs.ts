// Where one wrong solver explains only some failures, the program may have a simple fault as well.
import { surveyFor } from "@gridwalk/cases";
import { catches, type Fault, faultsOf, formsOf, type WrongSolver } from "@gridwalk/faults";
import { type Problem, ProblemFailure, remembered, sameAnswer, take } from "@gridwalk/problem";
import { type Experiment, isSmall, PATTERN } from "../experiment.js";
import { type Response, wrongAmong } from "../runs.js";
import { fits, match, type Suspect } from "./matching.js";

/** The best solvers of so many faults are paired with every other. */
const PARTLY_RIGHT = 4;

/** Beside the typical cases, which all have a route. */
const MORE_CASES = 40;

/** Every solver is run on so many of the failures. */
const COMPARED = 6;

/** A solver, where it is in the list of faults, and how many of the program's wrong answers it gives. */
interface Part {
  readonly fault: Fault;
  readonly solver: WrongSolver;
  readonly at: readonly [fault: number, form: number];
  readonly explains: number;
}

export const twoBugs: Experiment = async (context, failure) => {
  const { problem, runs, pool } = context;
  const results = (
    await runs.ask([failure, ...pool.typical, ...take(pool.small(), MORE_CASES)])
  ).filter(({ trial }) => !trial.outcome.exceeded);
  const wrong = wrongAmong(results);
  if (!isSmall(failure) || failure.said === undefined || wrong.length < PATTERN) return undefined;
  const smallest = wrong
    .toSorted((a, b) => a.puzzle.cells.length - b.puzzle.cells.length)
    .slice(0, COMPARED);
  const parts = pool.faults.flatMap((fault, index) =>
    formsOf(fault).flatMap((solver, form): Part[] => {
      const explains = smallest.filter(
        ({ puzzle, said }) => said !== undefined && sameAnswer(solver.solve(puzzle), said),
      ).length;
      return solver.onlyForTraps ? [] : [{ fault, solver, at: [index, form], explains }];
    }),
  );
  const ranked = parts
    .filter(({ explains }) => explains > 0)
    .sort((a, b) => b.explains - a.explains);
  const leading = [...new Set(ranked.map(({ fault }) => fault))].slice(0, PARTLY_RIGHT);
  const best = leading.map((fault) => ranked.find((part) => part.fault === fault)!);
  const survey = surveyFor(problem);
  const listFor = remembered((other: Problem) =>
    other === problem ? pool.faults : faultsOf({ ...survey, problem: other }, pool.ownFaults),
  );
  const breaks = remembered(
    ({ solver }: Part) =>
      results.filter(({ puzzle, answer }) => catches({ puzzle, answer }, solver)).length,
  );
  const pair = (simple: Part, other: Part): Suspect[] => {
    if (!simple.solver.besides || simple.fault === other.fault) return [];
    const solve = simple.solver.besides(
      (changed) => (puzzle) => formsOf(listFor(changed)[other.at[0]]!)[other.at[1]]!.solve(puzzle),
    );
    const suspect = { fault: simple.fault, solve: remembered(forgiving(solve)) };
    if (!fits(suspect, results)) return [];
    // A pair may be silent on the very cases that one of its faults alone does not fit.
    const spoken = results.filter(({ puzzle }) => suspect.solve(puzzle) !== undefined);
    if ([simple, other].some((alone) => fitsAlone(alone, spoken))) return [];
    const [first, second] = breaks(simple) >= breaks(other) ? [simple, other] : [other, simple];
    return [{ ...suspect, fault: first.fault, second: second.fault }];
  };
  const suspects = best.flatMap((one) =>
    parts.flatMap((other) => (other.solver.besides ? pair(other, one) : pair(one, other))),
  );
  return match(context, failure, suspects);
};

/** Then the runs show no second bug. */
function fitsAlone({ fault, solver }: Part, results: readonly Response[]): boolean {
  return fits({ fault, solve: solver.solve }, results);
}

/** Two faults together may lead the rules to a state that no route can be in. */
function forgiving(solve: WrongSolver["solve"]): WrongSolver["solve"] {
  return (puzzle) => {
    try {
      return solve(puzzle);
    } catch (error) {
      if (error instanceof ProblemFailure) return undefined;
      throw error;
    }
  };
}
