import type { Fault } from "@gridwalk/faults";
import type { Cell } from "@gridwalk/grid-core";
import type { Tester, Trial } from "@gridwalk/judge";
import type { Problem } from "@gridwalk/problem";
import type { AnswerReader } from "./answers.js";
import type { CasePool } from "./pool.js";
import type { Response, Runs } from "./runs.js";
import type { Phrase } from "./words/phrase.js";

/** What every experiment works with. */
export interface Context {
  readonly problem: Problem;
  readonly tester: Tester;
  readonly reader: AnswerReader;
  readonly runs: Runs;
  readonly pool: CasePool;
  /** Set where the program went over a limit. */
  readonly slow?: SlowRuns | undefined;
}

/** The result of shrinking a slow input. */
export interface SlowRuns {
  /** It goes over one of the full limits. */
  readonly counterexample: Trial;
  /** The smallest run that was stopped, at the cut-off or at a limit. */
  readonly smallest: Trial;
  /** The runs that ended by themselves, on smaller inputs of the same shape. */
  readonly finished: readonly Trial[];
}

/**
 * How much a finding shows, the least first:
 * - "tendency": the program fails more often in some way, or on some cases;
 * - "split": it fails on cases of one kind, and is right on the others;
 * - "exact": the finding accounts for all that the program printed.
 */
export const STRENGTHS = ["tendency", "split", "exact"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** What an experiment showed. */
export interface Finding extends Conclusion {
  readonly strength: Strength;
  /** A sentence about the input that is shown. It opens the report, whichever finding wins. */
  readonly opening?: Phrase;
}

/** What is said of a failure. */
export interface Conclusion {
  /** Each tells of runs that were made, and is true whatever the bug is. */
  readonly evidence: readonly Phrase[];
  /** Set only where the evidence bears the name out. */
  readonly fault?: Fault | undefined;
  /** Set if it loses routes even where none meet, as a depth-first search does. */
  readonly needsNoMeeting?: boolean | undefined;
  /** Where to look, if no fault is named. */
  readonly hint?: Phrase | undefined;
  /** The cells that the evidence speaks of. */
  readonly highlighted?: readonly Cell[] | undefined;
  /** A route that gets in the way of the best one: from its start to the cell where they meet. */
  readonly otherRoute?: readonly Cell[] | undefined;
  /** Where only a huge input goes over a limit, a run on a smaller one that shows the waste. */
  readonly smaller?: Trial | undefined;
  /** A failed run that shows the finding better than the shrunk input does. */
  readonly counterexample?: Trial | undefined;
}

/** Gives nothing where it does not apply, or shows nothing. */
export type Experiment = (context: Context, failure: Response) => Promise<Finding | undefined>;

/** One failure may be chance, and so may two. It takes this many different ones to show a pattern. */
export const PATTERN = 3;

export { isSmall } from "@gridwalk/judge";
