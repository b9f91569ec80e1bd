import { type Fault, faultsOf, type OwnFaults, type Survey, surveyOf } from "@gridwalk/faults";
import { type Problem, remembered } from "@gridwalk/problem";
import type { Families } from "./generate/family.js";
import { generateCase } from "./generate/generate.js";
import { leastSide } from "./generate/sizes.js";
import { Random } from "./random.js";

/** What a bundled problem adds to what its file gives. */
export interface Extras {
  readonly families?: Families | undefined;
  readonly faults?: OwnFaults | undefined;
  /** Inputs that every suite has, whatever its seed. */
  readonly hardInputs?: readonly string[] | undefined;
}

/** So many small cases show every kind of move in each bundled problem. */
const EXAMPLES = 20;

/** The same for every seed, so that a problem always has the same faults. */
export const surveyFor = remembered((problem: Problem): Survey => {
  const [random, least] = [new Random(0, "survey"), leastSide(problem.layout)];
  const examples = Array.from({ length: EXAMPLES }, () =>
    generateCase(problem, random, [least + 2, least + 4]),
  );
  return surveyOf(problem, examples);
});

/** The one list of a problem's faults, which the suite and the diagnosis both use. */
export function faultsFor(problem: Problem, { faults }: Extras): Fault[] {
  return faultsOf(surveyFor(problem), faults);
}
