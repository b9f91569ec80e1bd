import type { Note } from "@gridwalk/problem";
import type { Limits, Outcome, Runner } from "./runner.js";

/** A program that is ready to be judged, as a process or in a browser's worker. */
export interface Runnable {
  readonly runner: Runner;
  /** With the allowance for its language. */
  readonly limits: Limits;
  /** Whether it starts in a few milliseconds. */
  readonly quick: boolean;
  /** What an online judge would refuse. */
  readonly warnings: readonly Note[];
  /** Its text, and the name of its language. A command has none. */
  readonly source?: { readonly text: string; readonly language: string } | undefined;
  /** What there is to say of a failed run, beside how it ended. */
  notesOn?(outcome: Outcome): Note[];
  /** The same program under PyPy, if that is installed. Only a Python program has this. */
  underPyPy?(): Promise<Pick<Runnable, "runner" | "limits"> | undefined>;
  /** The same program under the sanitizers, if the compiler has them. */
  sanitized?(): Promise<Sanitized | undefined>;
}

export interface Sanitized {
  readonly runner: Runner;
  /** Set where some of the sanitizers could not start, so that a clean run shows less. */
  readonly caveat?: Note | undefined;
  /** What a run's error output shows to be wrong, with its line. */
  finding(stderr: string): Note | undefined;
}
