import type { Families, Mistake } from "@gridwalk/cases";
import type { Cell } from "@gridwalk/grid-core";
import type { Problem } from "@gridwalk/problem";
import type { Tester, Trial } from "../tester.js";
import { VERDICT_WORDS } from "../verdict.js";
import { named } from "./advice.js";
import { AnswerReader } from "./answers.js";
import type { Finding, Lab, Named } from "./experiment.js";
import { investigate, investigateSlow } from "./investigate.js";
import { noteOnOutput } from "./output-notes.js";
import { type Allowance, Prober } from "./prober.js";
import { Sampler } from "./sampler.js";
import { shrink } from "./shrink.js";
import { isOverLimit, shrinkSlow } from "./slow.js";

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
  readonly mistake: Named | null;
  /** Facts that runs of the program showed. */
  readonly evidence: readonly string[];
  /** The cells of the failing case that the evidence speaks of. */
  readonly marked: readonly Cell[];
  /** Where to look, if no mistake is named. It follows from the evidence. */
  readonly hint: string | undefined;
  /** Everyday slips that the output shows, and then the hint. */
  readonly notes: readonly string[];
}

/** For a program that starts in a few milliseconds, and for one that does not. */
const ALLOWANCES = {
  quick: { shrinking: { runs: 600, seconds: 5 }, experiments: { runs: 600, seconds: 5 } },
  slow: { shrinking: { runs: 100, seconds: 10 }, experiments: { runs: 280, seconds: 30 } },
} as const satisfies Record<string, Record<string, Allowance>>;

/** Where a run passes a limit, the wait for that limit comes on top, so each part gets less time. */
const WHEN_SLOW = {
  shrinking: { seconds: 4, cutOffs: 14 },
  experiments: { seconds: 2, cutOffs: 8 },
};

/** Shrinks a failure, and looks for its cause by running the program again. */
export async function diagnose(request: DiagnosisRequest): Promise<Diagnosis> {
  const { tester, failure, seed, extras, onProgress } = request;
  const { problem } = tester;
  const isSlow = isOverLimit(failure);
  const reader = new AnswerReader(problem);
  const seconds = isSlow ? tester.cutOff : 3 * Math.max(tester.cutOff, failure.outcome.seconds);
  const prober = new Prober(tester, reader, seconds);
  const sampler = new Sampler(problem, extras.families ?? [], seed);
  const lab: Lab = { problem, tester, reader, prober, sampler, mistakes: extras.mistakes ?? [] };
  const begin = (part: "shrinking" | "experiments", doing: string): void => {
    const allowance = ALLOWANCES[tester.quick ? "quick" : "slow"][part];
    const less = Math.max(WHEN_SLOW[part].seconds, WHEN_SLOW[part].cutOffs * tester.cutOff);
    prober.allowance = {
      runs: allowance.runs,
      seconds: Math.min(allowance.seconds, isSlow ? less : Infinity),
    };
    onProgress(doing);
  };

  begin("shrinking", "shrinking the input");
  if (isSlow) {
    const slow = await shrinkSlow(lab, failure);
    begin("experiments", "looking for the mistake");
    return diagnosisOf(problem, slow.counterexample, await investigateSlow(lab, slow));
  }
  const shrunk = await lastToRepeat(tester, await shrink(lab, failure));
  begin("experiments", "looking for the mistake");
  const finding = await investigate(lab, shrunk);
  if (!finding.counterexample) return diagnosisOf(problem, shrunk, finding);
  const shown = await tester.run(finding.counterexample.cases);
  if (shown.verdict === shrunk.verdict) return diagnosisOf(problem, shown, finding);
  return diagnosisOf(problem, shrunk, { evidence: [], hint: UNSTEADY });
}

const UNSTEADY =
  "The program does not always do the same on one input. Look for a variable or an array that is read before it is set.";

/** What a failed run shows with no further run: for `--input`, and a failure that does not repeat. */
export function inspect(problem: Problem, failure: Trial): Diagnosis {
  const mistake = failure.verdict === "PE" ? named("wrong-layout") : undefined;
  return { ...diagnosisOf(problem, failure, { evidence: [], mistake }), evidence: [] };
}

/** The last run of the trail that fails in the same way again, under the full limits. */
async function lastToRepeat(tester: Tester, trail: readonly Trial[]): Promise<Trial> {
  for (let index = trail.length - 1, stride = 1; index > 0; index -= stride++) {
    const again = await tester.run(trail[index]!.cases);
    if (again.verdict === trail[0]!.verdict) return again;
  }
  return trail[0]!;
}

function diagnosisOf(problem: Problem, counterexample: Trial, finding: Finding): Diagnosis {
  const { mistake = null, evidence, marked = [], hint } = finding;
  const bare = `On this input, under the full limits, the result was: ${VERDICT_WORDS[counterexample.verdict]}.`;
  return {
    counterexample,
    failingCase: new AnswerReader(problem).firstWrong(counterexample),
    mistake,
    evidence: evidence.length > 0 ? evidence : [bare],
    marked,
    hint: mistake ? undefined : hint,
    notes: [noteOnOutput(counterexample), !mistake && hint].flatMap((note) => note || []),
  };
}
