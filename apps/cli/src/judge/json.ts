import type { Judgement } from "@gridwalk/judge";
import { escapeLines, InputFailure } from "@gridwalk/problem";
import type { Sheet } from "./sheet.js";
import type { Subject } from "./subject.js";

/** Of an endless output, this much is kept. */
const MOST_OUTPUT = 1 << 16;

export function keptOutput(output: string): string {
  return output.slice(0, MOST_OUTPUT);
}

/** A document for each program, on a line of its own. */
export function jsonSheet(seed: number): Sheet {
  return {
    heading: () => "",
    row: (subject, judgement) => `${JSON.stringify(documentOf(subject, seed, judgement))}\n`,
    refusal({ name }, failure) {
      const fault = failure instanceof InputFailure ? failure.fault : undefined;
      const message = escapeLines(failure.message);
      const error = { code: failure.code, message, line: fault?.line, column: fault?.column };
      return `${JSON.stringify({ source: name, error })}\n`;
    },
    totals: () => "",
  };
}

function documentOf({ problem, name }: Subject, seed: number, judgement: Judgement): object {
  const { verdict, tally, peak, diagnosis, notes, warnings } = judgement;
  const trial = diagnosis?.counterexample;
  return {
    problem: problem.name,
    source: name,
    verdict,
    seed,
    casesRun: tally.cases,
    peak: {
      seconds: Number(peak.seconds.toFixed(3)),
      megabytes: peak.megabytes === null ? null : Number(peak.megabytes.toFixed(1)),
    },
    counterexample: trial
      ? { input: trial.input, expected: trial.expected, actual: keptOutput(trial.outcome.stdout) }
      : null,
    mistake: diagnosis?.mistake ? { id: diagnosis.mistake.id, text: diagnosis.mistake.text } : null,
    evidence: diagnosis?.evidence ?? [],
    notes,
    warnings,
  };
}
