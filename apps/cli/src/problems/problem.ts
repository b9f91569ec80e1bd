import type { Cell } from "@gridwalk/grid-core";
import type { Board, Route } from "@gridwalk/grid-core/internal";
import type { Mistake } from "../data/mistake.js";
import type { TestData } from "../data/test-data.js";
import type { Picture } from "../draw/picture.js";
import type { Kit } from "../export/kit.js";

export type Answer = number | null;

/** What every problem's steps have. */
export interface Step extends Cell {
  readonly action: string;
  readonly cost: number;
}

/** A solver package's two entries, together. */
export interface Solver<P extends Board = Board, S extends Step = Step> {
  parse(input: string | Uint8Array): P[];
  readPuzzles(input: string | Uint8Array): Iterable<P>;
  toRows(puzzle: P): string[];
  solve(puzzle: P): Answer;
  findRoute(puzzle: P): Route<S> | null;
  format(answers: readonly Answer[]): string;
  formatCase(answer: Answer, index: number): string;
}

/** How many numbers a line holds, or 0 if it holds anything else. Undefined past the end. */
export type LineShape = number | undefined;

/** All that the command knows of a problem. Each part is loaded only when a command needs it. */
export interface Problem {
  readonly name: string;
  /** The judge and number that the problem comes from. Without its blank, it is a second name. */
  readonly origin: string;
  /** Whether an input that begins with two such lines is meant for this problem. */
  recognises(first: LineShape, second: LineShape): boolean;
  solver(): Promise<Solver>;
  testData(): Promise<TestData>;
  mistakes(): Promise<readonly Mistake[]>;
  picture(): Promise<Picture>;
  kit(): Promise<Kit>;
}
