import {
  type Answer,
  type Case,
  type Problem,
  type Puzzle,
  sameAnswer,
  type Translated,
} from "@gridwalk/problem";
import type { FaultId } from "./ids.js";

/** One way to get a problem wrong. */
export interface Fault {
  /** What `judge` calls it. A misreading that is too particular for a name has none. */
  readonly id?: FaultId;
  /** It follows both "programs that" and "the program appears to". In Korean it ends in 는, before a noun. */
  readonly does: Translated;
  /** Why that is wrong, and what to change. */
  readonly advice: Translated;
  /** There are none where the fault is not in the search, as with a short array. */
  readonly solvers: readonly WrongSolver[];
  /** More forms, which other parts of the suite catch. The trap search leaves them out. */
  readonly lookalikes?: readonly WrongSolver[];
}

/** One way to make a fault, as a function that gives the wrong program's answers. */
export interface WrongSolver {
  /** Solvers share a form if they differ only in details, such as the order of their moves. */
  readonly form: string;
  /** Set for a search of the puzzle's shared graph, which is far cheaper than to run the rules. */
  readonly sharesGraph?: true;
  /** Set if a program with another fault gives the very same answers, so that a match proves nothing. */
  readonly onlyForTraps?: true;
  /** Undefined where real programs with the fault differ too much for it to speak for them. */
  solve(puzzle: Puzzle): Answer | undefined;
  /** Set for a simple fault, which can be added to another. `other` gives that one's answers to any problem. */
  besides?(other: (problem: Problem) => WrongSolver["solve"]): WrongSolver["solve"];
}

export function formsOf({ solvers, lookalikes = [] }: Fault): WrongSolver[] {
  return [...solvers, ...lookalikes];
}

/** Whether the solver gets this case wrong. */
export function catches({ puzzle, answer }: Case, solver: WrongSolver): boolean {
  const given = solver.solve(puzzle);
  return given !== undefined && !sameAnswer(given, answer);
}
