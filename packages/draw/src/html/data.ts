import type { Cell } from "@gridwalk/grid-core";
import { type Answer, type Language, type Origin, type Puzzle, sizeOf } from "@gridwalk/problem";

interface Titled {
  readonly title: string;
  readonly text: string;
}

/** How a program failed on the page's cases. All of it is shown as text. */
export interface ProgramFailure {
  /** Such as "WA", and its words, such as "wrong answer". */
  readonly verdict: string;
  readonly verdictWords: string;
  /** What to call the program. */
  readonly program: string;
  /** The input byte for byte, for Copy. Left out, it is written from the cases. */
  readonly input?: string | undefined;
  /** The right output and the program's, for the whole input. */
  readonly expected: string;
  readonly actual: string;
  readonly mistake: { readonly id: string; readonly text: string } | null;
  /** What was run, how the run ended, and what its output shows. */
  readonly notes: readonly string[];
  readonly evidence: readonly string[];
  /** Where to look, if no mistake is named. */
  readonly hint: Titled | undefined;
  readonly warnings: readonly string[];
  /** Further texts that keep their lines, such as the error output. */
  readonly excerpts: readonly Titled[];
  /** Cells of the failing case that the evidence speaks of. */
  readonly highlighted: readonly Cell[];
  /** The cells of a route that gets in the way of the best one, from its start. */
  readonly otherRoute?: readonly Cell[] | undefined;
  /** The index of the failing case from 0, or null if no one case is known to be at fault. */
  readonly failingCase: number | null;
}

/** A puzzle as JSON can hold it, with a character for each cell. */
export interface PackedCase extends Omit<Puzzle, "cells"> {
  readonly cells: string;
  readonly answer: Answer;
}

/** Where some of an input's cases are left out: the number of each of the rest, from 1. */
export interface Numbering {
  readonly numbers: readonly number[];
  readonly total: number;
}

export type ColourScheme = "light" | "dark";

/** How a page sits in another's iframe. Without a scheme, it follows the browser's. */
export interface Embedding {
  readonly scheme?: ColourScheme | undefined;
}

/** What an embedded page posts to its parent. `input` holds all of its cases. */
export type PlayerMessage =
  | { readonly type: "gridwalk:height"; readonly height: number }
  | {
      readonly type: "gridwalk:input";
      readonly input: string;
      readonly isEdited: boolean;
      /** The open case's answer in a few words. */
      readonly answer: string;
    };

/** What every page is told beside its cases. */
export interface Setting {
  readonly language: Language;
  readonly failure?: ProgramFailure | undefined;
  readonly numbering?: Numbering | undefined;
  readonly embedding?: Embedding | undefined;
}

/** All that a page's script is given, where it runs the problem file. */
export interface PageData extends Setting {
  readonly origin: Origin;
  readonly cases: readonly PackedCase[];
}

/** The code of the character for the first kind. */
const FIRST_CODE = 48;

export function packed(puzzle: Puzzle, answer: Answer): PackedCase {
  const cells = Array.from(puzzle.cells, (kind) => String.fromCharCode(FIRST_CODE + kind)).join("");
  return { ...sizeOf(puzzle), cells, places: puzzle.places, numbers: puzzle.numbers, answer };
}

export function unpacked({ cells, places, numbers, ...size }: PackedCase): Puzzle {
  const kinds = Uint8Array.from(cells, (char) => char.charCodeAt(0) - FIRST_CODE);
  return { ...sizeOf(size), cells: kinds, places, numbers };
}
