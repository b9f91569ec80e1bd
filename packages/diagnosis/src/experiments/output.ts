// Experiments for a program whose output is at fault, whatever its search does.

import { EXTRA_LINES, programFault } from "@gridwalk/faults";
import { filledLines } from "@gridwalk/judge";
import { costIn, take } from "@gridwalk/problem";
import { type Context, type Finding, PATTERN } from "../experiment.js";
import {
  failsAfterAnswer,
  hasExtraLines,
  pastLargestInteger,
  printedNothing,
} from "../output-notes.js";
import type { Response } from "../runs.js";
import { say } from "../words/phrase.js";

export async function onlyBlanks(): Promise<Finding> {
  return {
    strength: "exact",
    evidence: [say("onlyBlanksDiffer")],
    fault: programFault("wrong-layout"),
  };
}

/** The answer is right, and the words round it are not. */
export async function otherWords(
  { runs, pool }: Context,
  failure: Response,
): Promise<Finding | undefined> {
  const hasAnswer = (result: Response): boolean => result.hasAnswer || hasExtraLines(result.trial);
  // A function that returns a list prints nothing, so no words are at fault.
  if (!hasAnswer(failure) || failure.trial.outcome.wrongType) return undefined;
  const results = await runs.ask(pool.typical.slice(0, 10));
  const count = results.filter(hasAnswer).length;
  const evidence = [say("holdsAnswer", { part: count, whole: results.length })];
  // A debugging line may be skipped on some cases, and what those share says nothing of the search.
  const padded = [failure, ...results].map(({ trial }) => hasExtraLines(trial));
  if (count === results.length && padded[0] && padded.filter(Boolean).length > PATTERN)
    return { strength: "exact", evidence, fault: EXTRA_LINES };
  // Words that are wrong only now and then come from some special path through the program.
  if (results.some(({ verdict }) => verdict === "AC")) return undefined;
  if (count < results.length && !failure.hasAnswer) return undefined;
  return count === results.length && failure.hasAnswer
    ? { strength: "exact", evidence, fault: programFault("wrong-layout") }
    : { strength: "exact", evidence, hint: say("outputFirst") };
}

/** The right answer comes, and then a crash or a wait. */
export async function afterTheAnswer(
  _: Context,
  { trial }: Response,
): Promise<Finding | undefined> {
  return failsAfterAnswer(trial)
    ? { strength: "exact", evidence: [say("endsBadly", trial.verdict)] }
    : undefined;
}

/** With no output for one case, sends it three times in one file. */
export async function lastCase(
  { problem, runs, reader }: Context,
  failure: Response,
): Promise<Finding | undefined> {
  const isSilent = printedNothing(failure.trial);
  if (!isSilent || failure.verdict !== "WA" || problem.layout.cases[1] < PATTERN) return undefined;
  const trial = await runs.run([failure, failure, failure]);
  const answers = reader.read({ ...trial, cases: [failure, failure] });
  if (!answers.includes(undefined)) {
    return {
      strength: "exact",
      evidence: [say("givenThrice", true)],
      fault: programFault("last-case-dropped"),
    };
  }
  if (printedNothing(trial)) return undefined;
  return {
    strength: "exact",
    evidence: [say("givenThrice", false)],
    hint: say("loopOverCases"),
  };
}

export async function overflow(
  { reader }: Context,
  { trial, answer }: Response,
): Promise<Finding | undefined> {
  const printed = pastLargestInteger(trial);
  if (!printed || trial.verdict !== "WA") return undefined;
  return {
    strength: "exact",
    evidence: [say("atBottomOfRange", printed, reader.quoted(answer))],
    fault: programFault("overflow"),
  };
}

/** A badly broken search may be right only where there is nothing to do, as on a few of these. */
const TINY_CASES = 100;

/** The output never changes, on the simplest cases too. */
export async function constantAnswer(
  { runs, pool, reader }: Context,
  failure: Response,
): Promise<Finding | undefined> {
  const textOf = ({ trial }: Response): string => filledLines(trial.outcome.stdout).join("\n");
  const differs = (result: Response): boolean =>
    failure.said === undefined
      ? result.verdict !== "WA" || textOf(result) !== textOf(failure)
      : result.said !== failure.said;
  if (failure.verdict !== "WA" || runs.results.some(differs)) return undefined;
  const straight = [...pool.straightRuns()].filter((_, index) => index % 3 === 0);
  const cheapest = [...take(pool.tiny(), TINY_CASES), ...pool.small()]
    .filter(({ answer }) => answer !== null && answer !== failure.said)
    .sort((a, b) => costIn(a.answer, 0) - costIn(b.answer, 0));
  const simplest = [...cheapest.slice(0, 6), ...straight, ...pool.sideBySide()];
  if (await runs.find([...pool.typical, ...simplest], differs)) return undefined;
  // A test that is the wrong way round prints one thing for every route, and costs where there is none.
  const isOtherwiseWrong = (result: Response): boolean => differs(result) && !result.isRight;
  if (await runs.find(pool.routeless, isOtherwiseWrong)) return undefined;
  const results = runs.results.filter((result) => !differs(result));
  const answers = new Set(results.map(({ answer }) => answer)).size;
  if (answers < PATTERN) return undefined;
  const isSilent = printedNothing(failure.trial);
  const what = isSilent
    ? say("nothing")
    : failure.said === undefined
      ? say("sameText")
      : reader.quoted(failure.said);
  const evidence = [say("alwaysPrints", what, results.length, answers)];
  return isSilent
    ? { strength: "exact", evidence, hint: say("mainNotCalled") }
    : { strength: "exact", evidence, fault: programFault("constant-answer") };
}
