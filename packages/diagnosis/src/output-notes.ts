import { filledLines, type Trial } from "@gridwalk/judge";
import { numbersIn } from "./answers.js";
import { isSmall } from "./experiment.js";
import { type Phrase, say } from "./words/phrase.js";

const END_OF_INPUT =
  /EOFError|NoSuchElementException|InvalidOperationException|EOF when reading|end of (file|input)/i;

/** What Python, JavaScript and Java print for a value that was never given. */
const NO_VALUE = /(?<![\w.])(None|undefined|null|NaN)$/;

/** More lines than this before the answer are debugging output, whatever they look like. */
const MOST_PROMPTS = 3;

export function failedAssertion({ verdict, outcome }: Trial): boolean {
  return verdict === "RE" && /AssertionError|Assertion .*failed/.test(outcome.stderr);
}

/** Whether it ended badly after the right output. On a large input, it may only have been slow. */
export function failsAfterAnswer(trial: Trial): boolean {
  const mayBeSlow = trial.outcome.exceeded === "time" && !trial.cases.every(isSmall);
  return printedItAll(trial) && !mayBeSlow;
}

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

/** The everyday slip that a failed run shows, if any. */
export function noteOnOutput(trial: Trial): Phrase | undefined {
  if (trial.verdict === "PE" || trial.verdict === "AC") return undefined;
  if (trial.verdict !== "WA") return failsAfterAnswer(trial) ? afterTheAnswer(trial) : undefined;
  if (printedNothing(trial)) return say("printedNothing");
  const [right, actual] = [filledLines(trial.expected), filledLines(trial.outcome.stdout)];
  if (stopsEarly(trial)) return say("stopsEarly");
  const at = right.findIndex((line, index) => line !== actual[index]);
  const [wanted, got] = [right[at] ?? "", actual[at] ?? ""];
  if (hasPrompt(right, actual)) return say("prompt");
  if (hasExtraLines(trial)) return say("extraLines");
  if (got !== wanted && got.toLowerCase() === wanted.toLowerCase())
    return say("letterCase", got, wanted);
  const noValue = NO_VALUE.exec(got)?.[0];
  if (noValue && !wanted.includes(noValue)) return say("noValue", noValue);
  const decimal = /-?\d+\.0+(?!\d)/.exec(got)?.[0];
  if (decimal && got.replace(decimal, `${Number(decimal)}`) === wanted)
    return say("decimal", decimal);
  return wrappedRound(trial, wanted, got);
}

function afterTheAnswer({ verdict, outcome }: Trial): Phrase {
  if (outcome.exceeded === "waiting" || END_OF_INPUT.test(outcome.stderr)) return say("waitsAfter");
  return say(verdict === "RE" ? "failsAfter" : "loopsAfter");
}

/** Words come first, on the answer's line or as a question on a line before it. */
function hasPrompt(right: readonly string[], actual: readonly string[]): boolean {
  const text = actual.join("\n");
  const whole = right.join("\n");
  if (!text.endsWith(whole)) return false;
  if (actual.length > right.length + MOST_PROMPTS) return false;
  const before = text.slice(0, -whole.length);
  return /\p{L}/u.test(before) && (/[^\n\d-]$/.test(before) || /[:?>]\n$/.test(before));
}

function wrappedRound(trial: Trial, wanted: string, got: string): Phrase | undefined {
  const past = pastLargestInteger(trial);
  if (past) return say("wrappedRound", past);
  const [right, printed] = [numbersIn(wanted).at(-1), numbersIn(got).at(-1)];
  if (right === undefined || printed === undefined || printed >= right) return undefined;
  const bits = [32, 16, 8].find((each) => (right - printed) % 2 ** each === 0);
  if (!bits) return undefined;
  return say("wrappedInBits", printed, right, bits);
}
