import type { Families, Mistake } from "@gridwalk/cases";
import type { Art } from "@gridwalk/draw";
import type { Layout, Problem, TunedSolver } from "@gridwalk/problem";

/** What a bundled problem may add to its file. Each part is loaded when a command needs it. */
export interface Extras {
  art?(): Promise<Art>;
  families?(): Promise<Families>;
  mistakes?(problem: Problem): Promise<readonly Mistake[]>;
  /** More programs for an exported package, by their path under its `submissions` folder. */
  submissions?(): Promise<Readonly<Record<string, string>>>;
}

/** A bundled problem. */
export interface Entry extends Extras {
  /** The judge and number that it comes from. Without the blank, that is a second name. */
  readonly judge: string;
  /** What judges already know its exported package by. Without one, it comes from the name. */
  readonly uuid?: string;
  /** The task in one line. */
  readonly summary: string;
  /** The problem file's default export, and its code. */
  readonly file: { readonly name: string };
  readonly code: string;
  /** A plain solution in C++, which shares nothing with the rules. */
  readonly solution: string;
  tuned?(layout: Layout): TunedSolver;
}
