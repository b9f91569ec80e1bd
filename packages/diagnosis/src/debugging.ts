// A program that prints debugging lines fails on the first case, and that hides any other bug.
import type { Suite } from "@gridwalk/cases";
import { filledLines, type Trial } from "@gridwalk/judge";
import { type Case, chain, sameAnswer } from "@gridwalk/problem";
import { type Context, isSmall, PATTERN } from "./experiment.js";
import { printedItAll } from "./output-notes.js";
import type { Sift } from "./runs.js";
import { type Phrase, say } from "./words/phrase.js";

/** Where in an output the answer stands. */
export type End = "first" | "last";

/** Enough to tell an answer from a number that is printed beside it. */
const CASES = 8;
/** A file of the suite may hold one trap in all its eight images, and two of them will do. */
const FROM_A_FILE = 2;
/** The suite's parts for the full size are the first with more cells than this. */
const LARGE = 100_000;

/** The end that holds the answer, if most outputs have extra lines and one end clearly does. */
export async function endWithAnswer(
  { runs, reader, pool }: Context,
  failure: Trial,
): Promise<End | undefined> {
  if (failure.verdict !== "WA" || extraLinesIn(failure) <= 0) return undefined;
  const trials: Trial[] = [];
  for (const each of pool.typical.slice(0, CASES)) trials.push(await runs.run([each]));
  // Lines that come only now and then are a wrong answer, from some special path in the program.
  if (trials.filter((trial) => extraLinesIn(trial) > 0).length * 2 <= trials.length)
    return undefined;
  const [last, first] = (["last", "first"] as const).map((end) => {
    const said = trials.map((trial) => reader.read(siftTo(end)(trial))[0]);
    const right = said.filter((each, at) => sameAnswer(each, trials[at]!.cases[0]!.answer));
    return {
      end,
      right: right.length,
      isAnswer: !said.includes(undefined) && new Set(said).size > 1,
    };
  });
  const best = first!.right > last!.right ? first! : last!;
  if (best.right >= PATTERN) return best.end;
  // A program that is hardly ever right still has an answer, if only one end is a number that varies.
  const read = [last!, first!].filter(({ isAnswer }) => isAnswer);
  return read.length === 1 ? read[0]!.end : undefined;
}

export function siftTo(end: End): Sift {
  return (trial) => {
    const extra = extraLinesIn(trial);
    if (trial.verdict !== "WA" || extra <= 0) return trial;
    const lines = filledLines(trial.outcome.stdout);
    const kept = end === "last" ? lines.slice(extra) : lines.slice(0, -extra);
    const sifted = { ...trial, outcome: { ...trial.outcome, stdout: `${kept.join("\n")}\n` } };
    return printedItAll(sifted) ? { ...sifted, verdict: "AC" } : sifted;
  };
}

/** A run on one small case whose answer is wrong too. The context's runs must be sifted. */
export async function failureBeneath(
  { runs, pool }: Context,
  suite: Pick<Suite, "files">,
): Promise<Trial | undefined> {
  const found = await runs.find(
    chain(pool.typical, smallTraps(suite)),
    ({ verdict, said, hasAnswer }) => verdict === "WA" && !hasAnswer && said !== undefined,
  );
  return found?.trial;
}

export function* smallTraps(suite: Pick<Suite, "files">): Generator<Case> {
  for (const { cases, catches } of suite.files()) {
    if (catches.length > 0) yield* cases.filter(isSmall).slice(0, FROM_A_FILE);
    // The largest grids come last, and take the longest to make.
    if (cases.some(({ puzzle }) => puzzle.cells.length > LARGE)) return;
  }
}

/** Which lines of an output of one case are extra, if any are. */
export function noteOnExtraLines(trial: Trial, end: End, isWrongToo: boolean): Phrase | undefined {
  const extra = extraLinesIn(trial);
  if (extra <= 0 || trial.cases.length > 1) return undefined;
  return say("linesAreExtra", extra, end === "last" ? "before" : "after", isWrongToo);
}

function extraLinesIn({ outcome, expected }: Trial): number {
  return filledLines(outcome.stdout).length - filledLines(expected).length;
}
