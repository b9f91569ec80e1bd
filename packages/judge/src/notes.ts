import type { Bench, Trial } from "./bench.js";
import { MAX_OUTPUT_BYTES } from "./run/execute.js";
import { filledLines } from "./verdict.js";

const TOO_DEEP =
  /RecursionError|StackOverflowError|Maximum call stack size|recursion runs too deep/;

const SIGNAL_CAUSES: Readonly<Record<string, string>> = {
  SIGSEGV: "a bad index or pointer, or a stack that overflowed",
  SIGBUS: "a bad index or pointer, or a stack that overflowed",
  SIGABRT: "an uncaught exception, a failed assertion or damaged memory",
  SIGFPE: "a division by zero",
};

/** What is plain to see in a failed run, in a sentence. `finding` is the sanitizers'. */
export function noteOn(bench: Bench, trial: Trial, finding = ""): string | undefined {
  const { verdict, outcome } = trial;
  if (verdict === "TLE") {
    return `The program was still running after ${bench.limit} s, the time limit, and again when it was retried.`;
  }
  if (verdict === "OLE") {
    return `The program was stopped after printing ${MAX_OUTPUT_BYTES / 2 ** 20} MiB.`;
  }
  if (verdict === "RE") {
    if (TOO_DEEP.test(outcome.stderr + finding)) {
      return "The recursion runs too deep. Check that it always ends; if it does, raise its limit or use a queue.";
    }
    const { status } = outcome;
    if (typeof status === "number") return `The program ended with exit code ${status}, not 0.`;
    const cause = SIGNAL_CAUSES[status];
    return `The program was ended by ${status}${cause ? `: ${cause}` : ""}.`;
  }
  return verdict === "WA" ? noteOnOutput(trial) : undefined;
}

/** Whether the output is right as far as it goes, and stops before the last case. */
export function stopsEarly({ expected, outcome, verdict }: Trial): boolean {
  return (
    verdict === "WA" && `${filledLines(expected)}`.startsWith(`${filledLines(outcome.stdout)},`)
  );
}

function noteOnOutput(trial: Trial): string | undefined {
  const [expected, actual] = [filledLines(trial.expected), filledLines(trial.outcome.stdout)];
  if (actual.length === 0) return "The program printed nothing.";
  if (stopsEarly(trial)) return "The output stops before the last answer.";
  let matched = 0;
  for (const line of actual) if (line === expected[matched]) matched++;
  if (matched < expected.length) return undefined;
  return "The right output is there, with other lines as well. Is some debugging output left in? Remove it, or print it to standard error.";
}
