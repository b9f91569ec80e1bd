import type { Trial } from "../tester.js";
import { filledLines } from "../verdict.js";
import { numbersIn } from "./answers.js";

const END_OF_INPUT =
  /EOFError|NoSuchElementException|InvalidOperationException|EOF when reading|end of (file|input)/i;

/** Whether the whole right output was printed, whatever happened next. */
export function printedItAll({ expected, outcome }: Trial): boolean {
  return `${filledLines(outcome.stdout)}` === `${filledLines(expected)}`;
}

export function printedNothing({ outcome }: Trial): boolean {
  return filledLines(outcome.stdout).length === 0;
}

/** Whether the output is right as far as it goes, and stops before its end. */
export function stopsEarly({ expected, outcome }: Trial): boolean {
  const [right, actual] = [filledLines(expected), filledLines(outcome.stdout)];
  return actual.length < right.length && actual.every((line, index) => line === right[index]);
}

/** Whether the right lines are all there, in order, among others. */
export function hasExtraLines({ expected, outcome }: Trial): boolean {
  const [right, actual] = [filledLines(expected), filledLines(outcome.stdout)];
  let matched = 0;
  for (const line of actual) if (line === right[matched]) matched++;
  return matched === right.length && actual.length > right.length;
}

/** A printed number that lies just above the least value of a 32-bit or 64-bit type. */
export function pastLargestInteger({ outcome }: Trial): string | undefined {
  const isJustAbove = (number: number, least: number): boolean =>
    number >= least && number < least * 0.999;
  return outcome.stdout
    .slice(0, 1 << 16)
    .match(/-\d+/g)
    ?.find((text) => [-(2 ** 31), -(2 ** 63)].some((least) => isJustAbove(Number(text), least)));
}

/** The everyday slip that a failed run shows, if any, in a sentence or two. */
export function noteOnOutput(trial: Trial): string | undefined {
  if (trial.verdict === "PE" || trial.verdict === "AC") return undefined;
  if (trial.verdict !== "WA") return printedItAll(trial) ? afterTheAnswer(trial) : undefined;
  if (printedNothing(trial)) return "The program printed nothing.";
  const [right, actual] = [filledLines(trial.expected), filledLines(trial.outcome.stdout)];
  if (stopsEarly(trial)) return "The output stops before the last answer.";
  const at = right.findIndex((line, index) => line !== actual[index]);
  const [wanted, got] = [right[at] ?? "", actual[at] ?? ""];
  if (hasPrompt(right, actual)) {
    return "The program prints words before its answer. If that is a prompt, remove it: the judge reads all of the output, and nobody is there to answer.";
  }
  if (hasExtraLines(trial)) {
    return "The right output is there, with other lines as well. Is some debugging output left in? Remove it, or print it to standard error.";
  }
  const decimal = /-?\d+\.0+(?!\d)/.exec(got)?.[0];
  if (decimal && got.replace(decimal, `${Number(decimal)}`) === wanted) {
    return `The program prints ${decimal} for ${Number(decimal)}. Print a whole number; in Python, / and float("inf") make a float, and // does not.`;
  }
  return wrappedRound(trial, wanted, got);
}

function afterTheAnswer({ verdict, outcome }: Trial): string {
  if (outcome.exceeded === "waiting" || END_OF_INPUT.test(outcome.stderr)) {
    return 'The program prints the right answer, and then waits or reads on. Remove any pause, such as input() or "press any key", and stop reading at the end of the last case.';
  }
  return verdict === "RE"
    ? "The program prints the right answer, and then fails. It must also end with exit code 0."
    : "The program prints the right answer, but does not end. Remove any pause or loop after it, and stop reading at the end of the last case.";
}

/** Words come first, on the answer's line or as a question on a line before it. */
function hasPrompt(right: readonly string[], actual: readonly string[]): boolean {
  const text = actual.join("\n");
  const whole = right.join("\n");
  if (!text.endsWith(whole)) return false;
  const before = text.slice(0, -whole.length);
  return /\p{L}/u.test(before) && (/[^\n\d-]$/.test(before) || /[:?>]\n$/.test(before));
}

function wrappedRound(trial: Trial, wanted: string, got: string): string | undefined {
  const past = pastLargestInteger(trial);
  if (past)
    return `${past} looks like a number that grew too large for its type and wrapped round.`;
  const [right, printed] = [numbersIn(wanted).at(-1), numbersIn(got).at(-1)];
  if (right === undefined || printed === undefined || printed >= right) return undefined;
  const bits = [32, 16, 8].find((each) => (right - printed) % 2 ** each === 0);
  if (!bits) return undefined;
  return `${printed} is what ${right} wraps round to in ${bits} bits. Is a type too narrow?`;
}
