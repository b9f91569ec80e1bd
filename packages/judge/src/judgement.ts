import type { Diagnosis } from "./diagnosis/index.js";
import type { Verdict } from "./verdict.js";

/** What was run, up to and including the file that failed. */
export interface Tally {
  readonly cases: number;
  /** How many of those came after the fixed suite. */
  readonly further: number;
  readonly largestSide: number;
}

/** The most that any of those runs used. */
export interface Peak {
  readonly seconds: number;
  /** Null where the system cannot tell. */
  readonly megabytes: number | null;
}

export interface Judgement {
  readonly verdict: Verdict;
  readonly tally: Tally;
  readonly peak: Peak;
  /** There is one for every verdict but AC and CE. */
  readonly diagnosis: Diagnosis | undefined;
  /** What is plain to see: how the run ended, then the diagnosis's notes. For CE, the errors. */
  readonly notes: readonly string[];
  /** What may go wrong on the real judge, whatever the verdict. */
  readonly warnings: readonly string[];
}
