import type { Language, Translated } from "@gridwalk/problem";
import type { Launch } from "../process/launch.js";
import type { Workspace } from "../process/workspace.js";
import type { Limits, Outcome } from "../runner.js";
import type { Code } from "../source/code.js";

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
  /** The language in which to say why there can be no verdict. */
  readonly reportIn: Language;
}

/** A program that is ready to run. */
export interface Program {
  readonly launch: Launch;
  /** Set where it starts in a few milliseconds. */
  readonly quick?: true;
  /** What an online judge would refuse. */
  readonly warnings: readonly Translated[];
  /** The same program under the sanitizers, if the compiler has them. */
  sanitized?(): Promise<Sanitized | undefined>;
  /** The same program under PyPy, if that is installed. Only a Python program has this. */
  underPyPy?(): Promise<Launch | undefined>;
  /** A run as the judge should see it, where that is not just what was printed. */
  read?(outcome: Outcome): Outcome;
  /** What there is to say of a failed run, beside how it ended. */
  notesOn?(outcome: Outcome): Translated[];
  /** Its error output, in the learner's own names. */
  tidy(stderr: string): string;
  /** Throws a Failure if a crash shows that the program cannot be run here as it is. */
  checkRunnable?(outcome: Outcome): void;
}

export interface Sanitized {
  readonly launch: Launch;
  /** What a run's error output shows to be wrong, with its line. */
  finding(stderr: string): Translated | undefined;
}
