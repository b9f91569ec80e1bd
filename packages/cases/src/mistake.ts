import type { Board } from "@gridwalk/grid-core/internal";
import type { Answer } from "../problems/problem.js";
import type { Case } from "./test-data.js";

/** One way of making a mistake, as a function that gives the wrong program's answers. */
export interface Model<P extends Board = Board> {
  /** What sets it apart from the mistake's other models. */
  readonly name: string;
  answer(puzzle: P): Answer;
}

/**
 * A mistake that can be modelled. Those that are properties of a program's failures (layout, size,
 * cost, the case before, no route) have no model, and are in judge/diagnosis.
 */
export interface Mistake<P extends Board = Board> {
  readonly id: string;
  /** What the program appears to do. */
  readonly does: string;
  /** Why that is wrong, on a case that catches it. */
  readonly why: string;
  /** What to change. */
  readonly fix: string;
  /** Set where the answers depend on the order of moves, so that no list of models is complete. */
  readonly orderDependent?: true;
  /** The puzzles on which programs with this mistake differ too much for a model to speak for. */
  blindOn?(puzzle: P): boolean;
  readonly models: readonly Model<P>[];
}

/** Whether the model gets this case wrong. */
export function catches(trap: Case, model: Model): boolean {
  return model.answer(trap.puzzle) !== trap.answer;
}

/** Every order of the items. */
export function permutations<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

/** Every order in which a program can try the four headings. */
export const HEADING_ORDERS: readonly (readonly number[])[] = permutations([0, 1, 2, 3]);

/** Headings as their initials, for a model's name. */
export function initials(headings: readonly number[]): string {
  return headings.map((heading) => "NESW"[heading]).join("");
}
