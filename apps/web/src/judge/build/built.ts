import type { Outcome } from "@gridwalk/judge";
import type { Call, Code } from "@gridwalk/languages";
import type { Note, Translated } from "@gridwalk/problem";
import type { Box } from "../box.js";
import type { OnDownload } from "../download.js";

export interface Build {
  readonly code: Code;
  /** Set if the source is a function, which we must call. */
  readonly call: Call | undefined;
  readonly box: Box;
  readonly onDownload: OnDownload;
  onProgress(doing: Translated): void;
}

/** A program that is loaded in the box. */
export interface Built {
  /** A run that takes more than the limit, but less than so many times it, might pass on a judge. */
  readonly timeMargin: number;
  readonly quick: boolean;
  readonly warnings: readonly Note[];
  /** A run as the judge should see it. It throws a Failure if the program cannot be run here. */
  read?(outcome: Outcome): Outcome;
}

/** Throws a CompileError, an Undecided, or a Failure. */
export type Builder = (build: Build) => Promise<Built>;

/** There can be no verdict in a browser, though the command would give one. */
export class Undecided extends Error {
  readonly notes: readonly Note[];

  constructor(...notes: Note[]) {
    super(notes[0]!.en);
    this.notes = notes;
  }
}
