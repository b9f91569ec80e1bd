import { type Failure, InputFailure } from "../../failure.js";
import { escapeLines } from "../../io/terminal.js";
import type { Judgement } from "../judge.js";
import type { Subject } from "./text.js";

/** Of an endless output, this much is kept. */
const MOST_OUTPUT = 1 << 16;

export function keptOutput(output: string): string {
  return output.slice(0, MOST_OUTPUT);
}

/** One program's document, on a line of its own. */
export function asJson({ problem, name }: Subject, seed: number, judgement: Judgement): string {
  const { verdict, tally, counterexample: trial, mistake, notes, warnings } = judgement;
  const counterexample = trial
    ? { input: trial.input, expected: trial.expected, actual: keptOutput(trial.outcome.stdout) }
    : null;
  const casesRun = tally.cases;
  const document = { problem: problem.name, source: name, verdict, seed, casesRun };
  return `${JSON.stringify({ ...document, counterexample, mistake, notes, warnings })}\n`;
}

/** The line for one of several programs, where it got no verdict. */
export function failureAsJson({ name }: Subject, failure: Failure): string {
  const fault = failure instanceof InputFailure ? failure.fault : undefined;
  const message = escapeLines(failure.message);
  const error = { code: failure.code, message, line: fault?.line, column: fault?.column };
  return `${JSON.stringify({ source: name, error })}\n`;
}
