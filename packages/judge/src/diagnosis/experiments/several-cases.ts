import { symmetries } from "@gridwalk/cases";
import type { Case } from "@gridwalk/problem";
import type { Trial } from "../../tester.js";
import { named } from "../advice.js";
import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import { stopsEarly } from "../output-notes.js";
import { sameAnswer } from "../prober.js";

/** For a failure that takes more than one case. */
export async function severalCases(lab: Lab, failure: Trial): Promise<Finding | undefined> {
  const { problem, prober, reader, sampler } = lab;
  const { cases } = failure;
  const isRight = (trial: Trial): boolean =>
    reader.read(trial).every((said, index) => sameAnswer(said, trial.cases[index]!.answer));
  const passesAlone = async (some: readonly Case[]): Promise<boolean> => {
    for (const each of some) if ((await prober.run([each])).verdict !== "AC") return false;
    return true;
  };
  if (isRight(failure)) {
    const evidence = [
      "Each answer to this input is right. Only the text round the answers differs.",
    ];
    return { evidence, mistake: named("wrong-layout") };
  }
  if (!(await passesAlone(cases))) return undefined;
  const fact = `It passes each of these ${cases.length} cases alone, and fails when they are in one file.`;
  if (failure.verdict === "WA" && stopsEarly(failure)) {
    const hint = "Look for a return, break or exit that leaves the loop over the cases.";
    return { evidence: [fact], hint };
  }

  const { survey } = sampler;
  const images = cases.map(({ puzzle }) => symmetries(problem, puzzle));
  const files = [
    ...[1, 2, 3].map((turn) => images.map((each) => each[turn % each.length]!)),
    ...[0, 4].map((first) => survey.slice(first, first + 4)),
    [...cases, cases.at(-1)!],
  ].filter(({ length }) => length > 1 && length <= problem.layout.cases[1]);
  const inputs = new Set([failure.input]);
  let spoilt = 0;
  for (const file of files) {
    if (spoilt + 1 === PATTERN) break;
    const trial = await prober.run(file);
    if (inputs.has(trial.input) || (!isRight(trial) && !(await passesAlone(file)))) continue;
    inputs.add(trial.input);
    if (!isRight(trial)) spoilt++;
  }
  const more = `The same happened with ${share(spoilt, inputs.size - 1, "other file")}.`;
  // Each case was run in a process of its own, so only what an earlier case left can differ.
  return spoilt > 0
    ? { evidence: [fact, more], mistake: named("state-not-reset") }
    : { evidence: [fact], hint: "Check that all that a case changes is reset for the next." };
}
