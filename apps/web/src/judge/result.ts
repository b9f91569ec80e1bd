// What the page asks of the judge, and what it gets back.
import type { Verdict } from "@gridwalk/judge";
import type { SourceLanguage } from "@gridwalk/languages";
import type { Note, Translated } from "@gridwalk/problem";
import type { Counterexample, Report } from "@gridwalk/report";

export type ProgramLanguage = SourceLanguage["name"];

export interface Request {
  readonly problem: string;
  readonly language: ProgramLanguage;
  /** What messages call the program. */
  readonly path: string;
  readonly text: string;
  /** Set to run only this input. */
  readonly input?: string | undefined;
  /** The last counterexample, to run first. */
  readonly recheck?: string | undefined;
}

export interface Progress {
  readonly doing: Translated;
  /** From 0 to 1, where it is known. */
  readonly part?: number;
}

export type Outputs = Pick<Counterexample, "expected" | "actual" | "errors">;

export interface Judged {
  readonly is: "judged";
  readonly report: Report;
  /** How many seconds here counted as one. */
  readonly pace: number;
  /** The verdict on the last counterexample. */
  readonly rechecked: Verdict | undefined;
  /** Set where the learner's own input was run, and passed. */
  readonly passed: Outputs | undefined;
}

export interface NoVerdict {
  /** The command would give a verdict; or the program or the input must be mended; or the site failed. */
  readonly is: "undecided" | "refused" | "failed";
  readonly notes: readonly Note[];
  /** The input on which the doubt arose. */
  readonly input?: string | undefined;
}

export type Result = (Judged | NoVerdict) & {
  /** The language that a refused program seems to be in, if that is another. */
  readonly looksLike?: ProgramLanguage | undefined;
};
