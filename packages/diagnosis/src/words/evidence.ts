import type { Size } from "@gridwalk/grid-core";
import { VERDICT_WORDS, type Verdict } from "@gridwalk/judge";
import { counted, listed, sizeName, type Translated } from "@gridwalk/problem";

/** So many out of so many. */
export interface Count {
  readonly part: number;
  readonly whole: number;
}

/** What a run used, or may use. */
export type Amount = { readonly seconds: number } | { readonly megabytes: number };

/** How long a run took, and how many states its grid has within reach. */
export interface Effort {
  readonly size: Size;
  readonly states: number;
  readonly seconds: number;
}

/** "all 12 cases", "both cases", "the 1 case" or "9 of 12 cases". */
function share({ part, whole }: Count, noun = "case"): string {
  if (part < whole) return `${part} of ${counted(whole, noun)}`;
  return whole === 2 ? `both ${noun}s` : `${whole === 1 ? "the" : "all"} ${counted(whole, noun)}`;
}

function all(whole: number, noun?: string): string {
  return share({ part: whole, whole }, noun);
}

export function sized(size: Size): string {
  return sizeName(size);
}

/** A right answer is no pass if its layout is wrong. */
function passes(verdict: Verdict): string {
  return verdict === "AC" ? "passes" : "gets the answer right";
}

function used(amount: Amount): string {
  return "seconds" in amount
    ? `${amount.seconds.toFixed(2)} s`
    : `${Math.ceil(amount.megabytes)} MB`;
}

function limitOf(amount: Amount | undefined): string {
  if (!amount) return "the limit on output";
  return `the limit of ${"seconds" in amount ? `${amount.seconds} s` : `${amount.megabytes} MB`}`;
}

function took(on: string, points: readonly (readonly [Size, Amount])[]): string {
  const table = points.map(([size, amount]) => `${used(amount)} at ${sized(size)}`);
  return table.length > 0 ? `On ${on} it took ${listed(table)}. ` : "";
}

function tookFor({ seconds, states }: Effort): string {
  return `${used({ seconds })} for ${states.toLocaleString("en")} states`;
}

export const EVIDENCE = {
  verdictAlone: (verdict: Verdict) =>
    `On this input, under the full limits, the result was: ${VERDICT_WORDS[verdict].en}.`,
  unsteady: () => "This input did not fail in the same way when it was run again.",
  cutShort: (seconds: number) =>
    `Here a small case counts as failed if it took over ${seconds.toFixed(2)} s.`,

  onlyBlanksDiffer: () =>
    "Its output for this input is the right one but for blanks and line breaks.",
  holdsAnswer: (count: Count) =>
    `Its output holds the right answer on this input, and on ${share(count, "other small case")}.`,
  endsBadly: (verdict: Verdict) =>
    `It printed the whole right output for this input, and then ${verdict === "RE" ? "failed" : "was stopped"}.`,
  givenThrice: (isTwo: boolean) =>
    `Given this case once, it printed nothing. Given it three times, it printed ${isTwo ? "two answers" : "something"}.`,
  atBottomOfRange: (printed: string, right: string) =>
    `It printed ${printed} where ${right} is right. That is at the very bottom of an integer's range.`,
  alwaysPrints: (what: string, cases: number, answers: number) =>
    `It printed ${what} on ${all(cases)} tried, which have ${counted(answers, "different answer")}.`,
  nothing: () => "nothing",
  sameText: () => "the same text",

  onlyTextDiffers: () =>
    "Each answer to this input is right. Only the text round the answers differs.",
  passesEachAlone: (cases: number) =>
    `It passes each of these ${cases} cases alone, and fails when they are in one file.`,
  stopsWhateverFollows: (others: number) =>
    `Its output also stopped early with each of ${others} other cases at the end. It passed another file of as many cases.`,
  otherFilesToo: (count: Count) => `The same happened with ${share(count, "other file")}.`,

  failsWithNoRoute: (right: Count, failed: Count, printed: string | undefined) =>
    `It was right on ${share(right)} with a route. It failed ${share(failed)} with none${printed ? `, where it printed ${printed}` : ""}.`,
  claimsRoutes: (count: Count) => `It printed a number on ${share(count)} that have no route.`,
  takesOneOver: (further: Count, routed: Count) =>
    `Here the best route costs 1 more than the limit, and it printed that cost. It was right on ${share(further)} that are further over the limit, and on ${share(routed)} within it.`,
  rightUpTo: (size: Size, right: number, upTo: number, wrong: number, from: number) =>
    `At ${sized(size)}, it was right on ${all(right)} with an answer up to ${upTo}, and on none of the ${wrong} from ${from} up.`,
  rightBelowSize: (right: number, side: number, wrong: Count, size: Size) =>
    `It was right on ${all(right)} with no side over ${side}, and not on ${share(wrong)} of ${sized(size)}.`,

  sameAnswersAs: ({ part, whole }: Count, does: Translated) =>
    `On each of ${counted(whole, "case")}, ${part} of which it got wrong, it gave the answer of programs that ${does.en}.`,
  sameAnswersToo: (does: Translated) => `Programs that ${does.en} give those answers too.`,
  whenDry: (printed: string | undefined) =>
    `Where that means no route, it ${printed ? `printed ${printed}` : "gave no answer"}.`,

  reachedTwice: (cell: string, from: string | undefined, other: string, best: string) =>
    `${from ? `From ${from}, ` : ""}${cell} is reached twice: ${other}, and ${best}. The best route needs the second.`,
  goingWay: (way: string, when: string) => `going ${way} ${when}`,
  withValue: (field: string, value: string, when: string) => `with ${field} = ${value} ${when}`,
  withPieceAt: (piece: string, cell: string, when: string) =>
    `with the ${piece} on ${cell} ${when}`,
  afterSteps: (steps: number) => `after ${counted(steps, "step")}`,
  /** The id tells two such phrases apart. */
  ownWords: (words: Translated, _id: string) => words.en,
  afterStepsAtCost: (steps: number, paid: string) => `after ${counted(steps, "step")} ${paid}`,
  passesWalledOff: (verdict: Verdict, cells: number) =>
    `It ${passes(verdict)} once the ${cells === 1 ? "highlighted cell is" : `${cells} highlighted cells are`} walled off, which leaves the right answer as it is.`,
  rightOnLoneRoutes: (count: Count) =>
    `It was right on ${share(count, "other case")} with only one route.`,
  failedBesideOther: (count: Count, part: string) =>
    `It failed ${share(count)} in which the best route enters a cell that was already reached with another "${part}".`,
  failedBesideDearer: (count: Count) =>
    `It failed ${share(count)} in which two routes reach one cell: one in no more steps, and the other at a lower cost. The best route needs the second.`,
  rightWithNoMeeting: (count: Count) =>
    `It was right on ${share(count)} in which no other route gets in the way.`,

  failedWhere: (failed: Count, trait: string, { part, whole }: Count) =>
    `It failed ${share(failed)} ${trait}. It ${part === 0 ? `was right on ${all(whole, "other")}` : `failed ${share({ part, whole }, "other")}`}.`,
  rightAtRandom: (count: Count) => `It was right on ${share(count, "small case")} made at random.`,
  crashedAtRandom: (cases: number) =>
    `It crashed on ${all(cases, "small case")} made at random, too.`,
  wrongInOneWay: (count: Count, way: string) => `On ${share(count)} that it got wrong, ${way}.`,
  foundNoRoute: () => "it found no route, though there is one",
  printedOneValue: (printed: string) => `it printed ${printed}`,
  offByExactly: (gap: number) =>
    `its answer was exactly ${Math.abs(gap)} too ${gap > 0 ? "high" : "low"}`,
  tooLow: () => "its answer was lower than the rules allow",
  tooHigh: () => "its answer was too high, or it found no route",
  crashed: () => "it crashed",
  exited: () => "it ended with an exit code other than 0, and no error message",
  wrapped: () => "its answer was too low by a multiple of 256",
  unreadable: () => "its output did not read as an answer",
  wrongInManyWays: (cases: number, low: number, high: number) =>
    `Of ${counted(cases, "case")} that it got wrong, its answer was too low on ${low}. On ${high} it was too high, or it found no route.`,

  growsWithSize: (
    points: readonly (readonly [Size, Amount])[],
    size: Size,
    limit: Amount | undefined,
  ) => `${took("smaller inputs", points)}At ${sized(size)} it went over ${limitOf(limit)}.`,
  growsWithCases: (
    points: readonly (readonly [Size, Amount])[],
    cases: number,
    limit: Amount | undefined,
  ) => `${took("single cases", points)}On these ${cases} together it went over ${limitOf(limit)}.`,
  wastesOn: (slow: Effort, open: Effort) =>
    `The waste shows on a smaller input, of ${sized(slow.size)}, where it took ${tookFor(slow)}. On one of ${sized(open.size)} with nothing in the way, it took ${tookFor(open)}.`,
  growsInStep: (least: Effort, most: Effort) =>
    `Its time grows in step with the states: it took ${tookFor(least)}, and ${tookFor(most)}.`,
  slowedByFarWalls: (size: Size, few: number, many: number, wasStopped: boolean) =>
    `On a grid of ${sized(size)} it took ${used({ seconds: few })}. With more walls, where no route can get to them, it ${wasStopped ? "was stopped after" : "took"} ${used({ seconds: many })}.`,
  finishesSmall: (size: Size, seconds: number) =>
    `It finished a case of ${sized(size)}, but took ${used({ seconds })}.`,
  passesLoneRoute: (verdict: Verdict) =>
    `It ${passes(verdict)} once all but the best route is walled off.`,
  passesWithoutKind: (verdict: Verdict, kind: string, floor: string) =>
    `It ${passes(verdict)} once each ${kind} cell is made plain ${floor}.`,
  finishedNone: (cases: number, seconds: number) =>
    `It finished none of ${counted(cases, "small case")} in ${seconds.toFixed(2)} s and within the other limits.`,
  rightWhenFinished: (count: Count) =>
    `It was right on ${share(count, "other case")} that it finished.`,
};
