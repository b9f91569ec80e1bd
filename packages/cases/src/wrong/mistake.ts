import type { Answer, Case, Puzzle } from "@gridwalk/problem";

/** One way of making a mistake, as a function that gives the wrong program's answers. */
export interface WrongSolver {
  /** What sets it apart from the mistake's other solvers. */
  readonly name: string;
  solve(puzzle: Puzzle): Answer;
}

/** A mistake whose answers can be imitated. */
export interface Mistake {
  readonly id: string;
  /** What the program appears to do. */
  readonly does: string;
  /** Why that is wrong, on a case that catches it. */
  readonly why: string;
  /** What to change. */
  readonly fix: string;
  /** Set where the answers depend on the order of moves, so that no list of solvers is complete. */
  readonly orderDependent?: true;
  /** The puzzles on which programs with this mistake differ too much for a solver to speak for. */
  blindOn?(puzzle: Puzzle): boolean;
  readonly solvers: readonly WrongSolver[];
}

/** Wrong solvers that differ only in detail, and that the suite seeks traps for together. */
export interface Fault {
  /** The mistake that they make, if it has a name. */
  readonly id?: string;
  /** What a trap for them looks like, in a sentence. */
  readonly purpose: string;
  /** Set where the solvers share their work on a puzzle, so that many cost little more than one. */
  readonly isCheap?: true;
  readonly solvers: readonly WrongSolver[];
}

/** Whether the solver gets this case wrong. */
export function catches({ puzzle, answer }: Case, solver: WrongSolver): boolean {
  const given = solver.solve(puzzle);
  if (given === null || answer === null) return given !== answer;
  // Fractional costs that are added in another order may differ by rounding.
  return Math.abs(given - answer) > answer * 1e-9;
}
