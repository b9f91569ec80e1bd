// "Wrong on these cases, and right on those": the one way to compare two groups of cases.
import type { Case } from "@gridwalk/problem";
import { type Conclusion, type Context, type Experiment, PATTERN } from "./experiment.js";
import type { Response } from "./runs.js";

/** What the program made of the cases that have a suspected cause, and of those that lack it. */
export interface Sides {
  readonly having: readonly Response[];
  readonly lacking: readonly Response[];
}

export interface Groups {
  readonly having: readonly Case[];
  readonly lacking: readonly Case[];
  /** Set if hardly any case has the cause, so that one failure must do. */
  readonly isRare?: boolean;
  /** What counts as a failure, unless that is any wrong result. */
  isFailure?(response: Response): boolean;
  /** What to say of enough evidence. Its fault is named only if the split is clean. */
  tell(sides: Sides): Conclusion | undefined;
}

/** Where every case with the cause fails, a second bug may spoil this share of the others. */
const SPOILT = 1 / 4;

/** Short of a clean split, the cause must raise the share of failures by this much. */
export const TENDENCY = 0.55;

/** An experiment, from a function that picks the two groups, or gives nothing if it does not apply. */
export function contrast(
  groupsFor: (context: Context, failure: Response) => Promise<Groups | undefined>,
): Experiment {
  return async (context, failure) => {
    const groups = await groupsFor(context, failure);
    if (!groups) return undefined;
    const { isFailure = ({ isRight }) => !isRight } = groups;
    const having = await context.runs.ask(groups.having);
    if (having.filter(isFailure).length < (groups.isRare ? 1 : PATTERN)) return undefined;
    const lacking = await context.runs.ask(groups.lacking);
    const [failed, spoilt] = [having, lacking].map(
      (side) => side.filter(isFailure).length / side.length,
    ) as [number, number];
    // A program that is right only where there is next to nothing to do may have any bug.
    const answers = new Set(lacking.flatMap((each) => (isFailure(each) ? [] : [each.answer])));
    const isClean = answers.size >= PATTERN && (spoilt === 0 || (failed === 1 && spoilt <= SPOILT));
    const told =
      isClean || failed - spoilt >= TENDENCY ? groups.tell({ having, lacking }) : undefined;
    if (told?.fault && isClean) return { ...told, strength: "split" };
    return told && { ...told, fault: undefined, strength: "tendency" };
  };
}
