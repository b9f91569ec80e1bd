// Experiments for a program whose output is at fault, whatever its search does.
import { counted } from "@gridwalk/problem";
import { filledLines } from "../../verdict.js";
import { named } from "../advice.js";
import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import {
  hasExtraLines,
  pastLargestInteger,
  printedItAll,
  printedNothing,
} from "../output-notes.js";
import type { Probe } from "../prober.js";

/** The answer is right, and the words round it are not. */
export async function layout(
  { prober, sampler }: Lab,
  failure: Probe,
): Promise<Finding | undefined> {
  const hasAnswer = (probe: Probe): boolean => probe.isRight || hasExtraLines(probe.trial);
  if (!hasAnswer(failure)) return undefined;
  const probes = await prober.ask(sampler.survey.slice(0, 10));
  // Words that are wrong only now and then come from some special path through the program.
  if (probes.some(({ verdict }) => verdict === "AC")) {
    prober.insistOnWording();
    return undefined;
  }
  const count = probes.filter(hasAnswer).length;
  const evidence = [
    `Its output holds the right answer on this input, and on ${share(count, probes.length, "other small case")}.`,
  ];
  if (count < probes.length && !failure.isRight) return undefined;
  return count === probes.length && failure.isRight
    ? { evidence, mistake: named("wrong-layout") }
    : { evidence, hint: "Mend the output first, and then judge it again." };
}

/** The right answer comes, and then a crash or a wait. */
export async function afterTheAnswer(_: Lab, { trial }: Probe): Promise<Finding | undefined> {
  if (!printedItAll(trial)) return undefined;
  const then = trial.verdict === "RE" ? "failed" : "was stopped";
  return {
    evidence: [`It printed the whole right output for this input, and then ${then}.`],
  };
}

/** With no output for one case, sends it three times in one file. */
export async function lastCase(
  { problem, prober, reader }: Lab,
  failure: Probe,
): Promise<Finding | undefined> {
  const isSilent = printedNothing(failure.trial);
  if (!isSilent || failure.verdict !== "WA" || problem.layout.cases[1] < PATTERN) return undefined;
  const trial = await prober.run([failure, failure, failure]);
  const answers = reader.read({ ...trial, cases: [failure, failure] });
  const fact = "Given this case once, it printed nothing. Given it three times, it printed";
  if (!answers.includes(undefined)) {
    return { evidence: [`${fact} two answers.`], mistake: named("last-case-dropped") };
  }
  if (printedNothing(trial)) return undefined;
  return {
    evidence: [`${fact} something.`],
    hint: "Check that the loop over the cases reaches the first and the last, and that each answer ends its line.",
  };
}

export async function overflow(
  { reader }: Lab,
  { trial, answer }: Probe,
): Promise<Finding | undefined> {
  const printed = pastLargestInteger(trial);
  if (!printed || trial.verdict !== "WA") return undefined;
  return {
    evidence: [
      `It printed ${printed} where ${reader.quoted(answer)} is right. That is at the very bottom of an integer's range.`,
    ],
    mistake: named("overflow"),
  };
}

/** The output never changes, on the simplest cases too. */
export async function constantAnswer(
  { prober, sampler, reader }: Lab,
  failure: Probe,
): Promise<Finding | undefined> {
  const textOf = ({ trial }: Probe): string => filledLines(trial.outcome.stdout).join("\n");
  const differs = (probe: Probe): boolean =>
    failure.said === undefined
      ? probe.verdict !== "WA" || textOf(probe) !== textOf(failure)
      : probe.said !== failure.said;
  if (failure.verdict !== "WA" || prober.probes.some(differs)) return undefined;
  const straight = [...sampler.straightRuns()].filter((_, index) => index % 3 === 0);
  const cheapest = [...sampler.pool()]
    .filter(({ answer }) => answer !== null && answer !== failure.said)
    .sort((a, b) => a.answer! - b.answer!);
  if (await prober.find([...sampler.survey, ...cheapest.slice(0, 6), ...straight], differs))
    return undefined;
  const { probes } = prober;
  const answers = new Set(probes.map(({ answer }) => answer)).size;
  if (answers < PATTERN) return undefined;
  const isSilent = printedNothing(failure.trial);
  const what = isSilent
    ? "nothing"
    : failure.said === undefined
      ? "the same text"
      : reader.quoted(failure.said);
  const evidence = [
    `It printed ${what} on ${share(probes.length, probes.length)} tried, which have ${counted(answers, "different answer")}.`,
  ];
  return isSilent
    ? {
        evidence,
        hint: "Check that the main function is called, and that it prints to standard output.",
      }
    : { evidence, mistake: named("constant-answer") };
}
