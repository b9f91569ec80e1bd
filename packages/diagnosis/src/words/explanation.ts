import type { FaultId } from "@gridwalk/faults";
import type { Note } from "@gridwalk/problem";
import type { Diagnosis } from "../diagnose.js";
import { noteOf, say } from "./phrase.js";

/** A diagnosis in sentences. It is plain data. */
export interface Explanation {
  readonly mistake: (Note & { readonly id: FaultId }) | undefined;
  readonly evidence: readonly Note[];
  /** An everyday slip that the output shows. */
  readonly slip: Note | undefined;
  /** Where to look, if no mistake is named. */
  readonly hint: Note | undefined;
}

export function explanationOf({ fault, evidence, slip, hint }: Diagnosis): Explanation {
  return {
    mistake: fault?.id
      ? { ...noteOf(say("mistake", fault.does, fault.advice)), id: fault.id }
      : undefined,
    evidence: evidence.map(noteOf),
    slip: slip && noteOf(slip),
    hint: hint && !fault ? noteOf(hint) : undefined,
  };
}
