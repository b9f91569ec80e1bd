import type { Limits, Outcome, Runnable, Sanitized } from "@gridwalk/judge";
import type { Code } from "@gridwalk/languages";
import type { Launch } from "../process/launch.js";
import type { Workspace } from "../process/workspace.js";

/** Makes a program of a source in one language, or throws a CompileError. */
export type Builder = (build: Build) => Promise<Program>;

/** What a language's build has to work with. */
export interface Build {
  readonly workspace: Workspace;
  /** An empty folder for this program's files. */
  readonly folder: string;
  readonly code: Code;
  /** The limits that the program will run under. */
  readonly limits: Limits;
  /** The name that the problem's judge wants for a Java program's class, where that is known. */
  readonly javaClass: string | undefined;
}

/** A program that has been built. */
export interface Program extends Pick<Runnable, "warnings" | "notesOn"> {
  readonly launch: Launch;
  /** Set where it starts in a few milliseconds. */
  readonly quick?: true;
  /** The same program under the sanitizers, if the compiler has them. */
  sanitized?(): Promise<(Omit<Sanitized, "runner"> & { launch: Launch }) | undefined>;
  /** The same program under PyPy, if that is installed. Only a Python program has this. */
  underPyPy?(): Promise<Launch | undefined>;
  /** A run as the judge should see it, where that is not just what was printed. */
  read?(outcome: Outcome): Outcome;
  /** Its error output, in the learner's own names. */
  tidy(stderr: string): string;
  /** Throws a Failure if a crash shows that the program cannot be run here as it is. */
  checkRunnable?(outcome: Outcome): void;
}
