import { type Translated, verbatim } from "@gridwalk/problem";
import type { Launch } from "../process/launch.js";
import type { Workspace } from "../process/workspace.js";
import type { Limits, Outcome } from "../runner.js";

/** A learner's source, decoded, with LF line ends. Its lines are numbered as in their file. */
export interface Code {
  readonly path: string;
  readonly text: string;
}

/** A problem's limits, before any language's allowance. */
export interface JudgeLimits extends Limits {
  /** Where the problem was set, as in "BOJ 2206". */
  readonly judge?: string | undefined;
}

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

export interface Language {
  readonly endings: readonly string[];
  /** Its names after a Markdown fence, beside its endings. */
  readonly tags: readonly string[];
  /** Matches each comment. */
  readonly comments: RegExp;
  /** Whether a text from a note is a whole program in this language, by the look of it. */
  resembles(text: string): boolean;
  /** Matches the head of a `solution` function in this language, and in no other. */
  readonly solutionHead?: RegExp;
  /** The limits for this language, given the judge's. */
  allowance(limits: JudgeLimits): Limits;
  build(build: Build): Promise<Program>;
}

/** The compiler refused the program. The message is the compiler's. */
export class CompileError extends Error {
  readonly text: Translated;

  constructor(message: string | Translated) {
    const text = typeof message === "string" ? verbatim(message) : message;
    super(text.en);
    this.text = text;
  }
}

export const C_COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

/** What a runtime gets for itself, where the judge's own figure is not known. */
const RUNTIME_MEGABYTES = 64;

/** The memory for a language with a runtime. `onBaekjoon` is what that judge adds for it. */
export function managedMemory({ megabytes, judge }: JudgeLimits, onBaekjoon: number): number {
  return megabytes * 2 + (judge?.startsWith("BOJ ") ? onBaekjoon : RUNTIME_MEGABYTES);
}

/** The allowance for an interpreted language. */
export function interpreted(limits: JudgeLimits, onBaekjoon = RUNTIME_MEGABYTES): Limits {
  return { seconds: limits.seconds * 3 + 2, megabytes: managedMemory(limits, onBaekjoon) };
}
