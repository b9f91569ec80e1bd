import type { Mistake } from "@gridwalk/cases";
import type { Cell, Size } from "@gridwalk/grid-core";
import { counted, type Problem } from "@gridwalk/problem";
import type { Tester, Trial } from "../tester.js";
import type { AnswerReader } from "./answers.js";
import type { Probe, Prober } from "./prober.js";
import type { Sampler } from "./sampler.js";

/** What every experiment works with. */
export interface Lab {
  readonly problem: Problem;
  readonly tester: Tester;
  readonly reader: AnswerReader;
  readonly prober: Prober;
  readonly sampler: Sampler;
  /** The problem's own mistakes, whose answers can be imitated. */
  readonly mistakes: readonly Mistake[];
}

export interface Named {
  readonly id: string;
  readonly text: string;
}

/** What an experiment showed. */
export interface Finding {
  /** Each sentence tells of runs that were made, and is true whatever the bug is. */
  readonly evidence: readonly string[];
  /** Set only where the evidence bears the name out. */
  readonly mistake?: Named | undefined;
  /** Where to look, if no mistake is named. */
  readonly hint?: string | undefined;
  /** The cells that the evidence speaks of. */
  readonly marked?: readonly Cell[];
  /** A failed run that shows the finding better than the shrunk input does. */
  readonly counterexample?: Trial;
}

export const NOTHING: Finding = { evidence: [] };

/** Gives nothing where it does not apply, or shows nothing. */
export type Experiment = (lab: Lab, failure: Probe) => Promise<Finding | undefined>;

/** One failure may be chance. It takes this many different ones to show a pattern. */
export const PATTERN = 3;

/** "all 12 cases", "both cases", "the 1 case" or "9 of 12 cases". */
export function share(part: number, whole: number, noun = "case"): string {
  if (part < whole) return `${part} of ${counted(whole, noun)}`;
  return whole === 2 ? `both ${noun}s` : `${whole === 1 ? "the" : "all"} ${counted(whole, noun)}`;
}

export function sizeInWords({ rows, cols }: Size): string {
  return `${rows}×${cols}`;
}

/** The verb for a right answer, which is no pass if its layout is wrong. */
export function passes({ verdict }: Probe): string {
  return verdict === "AC" ? "passes" : "gets the answer right";
}
