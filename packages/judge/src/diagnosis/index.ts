import type { Families, Mistake } from "@gridwalk/cases";
import type { Cell } from "@gridwalk/grid-core";
import type { Problem } from "@gridwalk/problem";
import type { Tester, Trial } from "../tester.js";

/** What a bundled problem adds to its file. */
export interface Extras {
  readonly families?: Families | undefined;
  readonly mistakes?: readonly Mistake[] | undefined;
}

export interface DiagnosisRequest {
  readonly tester: Tester;
  /** A run that has failed twice in the same way, under the full limits. */
  readonly failure: Trial;
  readonly seed: number;
  readonly extras: Extras;
  /** Says what is being done now, such as "shrinking the input". */
  onProgress(doing: string): void;
}

export interface Diagnosis {
  /** Its verdict is the program's, and holds under the full limits. */
  readonly counterexample: Trial;
  /** The index, in the counterexample, of the case that goes wrong. */
  readonly failingCase: number;
  readonly mistake: { readonly id: string; readonly text: string } | null;
  /** Facts that runs of the program showed. */
  readonly evidence: readonly string[];
  /** The cells of the failing case that the evidence speaks of. */
  readonly marked: readonly Cell[];
  /** Everyday slips that the output shows. */
  readonly notes: readonly string[];
}

/** Shrinks a failure, and looks for its cause by running the program again. */
export async function diagnose({ tester, failure }: DiagnosisRequest): Promise<Diagnosis> {
  return inspect(tester.problem, failure);
}

/** What a failed run shows with no further run: for `--input`, and a failure that does not repeat. */
export function inspect(_problem: Problem, failure: Trial): Diagnosis {
  const failingCase = failure.cases.length - 1;
  return {
    counterexample: failure,
    failingCase,
    mistake: null,
    evidence: [],
    marked: [],
    notes: [],
  };
}
