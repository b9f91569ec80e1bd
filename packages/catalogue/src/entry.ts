import type { Extras } from "@gridwalk/cases";
import type { Art } from "@gridwalk/draw";
import type { Layout, Translated, TunedSolver } from "@gridwalk/problem";

export const LEVELS = ["easy", "medium", "hard"] as const;

export const LEVEL_NAMES: Readonly<Record<(typeof LEVELS)[number], Translated>> = {
  easy: { en: "Easy", ko: "쉬움" },
  medium: { en: "Medium", ko: "보통" },
  hard: { en: "Hard", ko: "어려움" },
};

/** A bundled problem. What only some commands need is loaded when they ask for it. */
export interface Entry {
  /** The judge and number that it comes from. Without the blank, that is a second name. */
  readonly judge: string;
  /** What judges already know its exported package by. Without one, it comes from the name. */
  readonly uuid?: string;
  /** The task in one line. */
  readonly summary: Translated;
  readonly level: (typeof LEVELS)[number];
  /** The idea that a learner needs for it, in a few words. */
  readonly teaches: Translated;
  /** What to add to a TLE, where the time limit is not the judge's own. */
  readonly timeNote?: Translated;
  /** The problem file's default export, and its code. */
  readonly file: { readonly name: string; readonly words: Translated<{ readonly title: string }> };
  readonly code: string;
  /** Plain solutions, which share nothing with the rules. */
  readonly solutions: { readonly cpp: string; readonly python: string };
  /** The files in its `hard` folder: inputs that have failed real programs. */
  readonly hardInputs: readonly string[];
  tuned?(layout: Layout): TunedSolver;
  art?(): Promise<Art>;
  extras?(): Promise<Extras>;
  /** More programs for an exported package, by their path under its `submissions` folder. */
  submissions?(): Promise<{ readonly submissions: Readonly<Record<string, string>> }>;
}
