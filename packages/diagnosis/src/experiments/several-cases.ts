import { symmetries } from "@gridwalk/cases";
import { programFault } from "@gridwalk/faults";
import type { Trial } from "@gridwalk/judge";
import { type Case, costIn, sameAnswer } from "@gridwalk/problem";
import { type Context, type Finding, PATTERN } from "../experiment.js";
import { stopsEarly } from "../output-notes.js";
import type { Response } from "../runs.js";
import { say } from "../words/phrase.js";

/** For a failure that takes more than one case. */
export async function severalCases(
  context: Context,
  { trial: failure }: Response,
): Promise<Finding | undefined> {
  const { problem, runs, reader, pool } = context;
  const { cases } = failure;
  // Two small cases cannot add up to a limit, so one must spoil the other. More may just be slow.
  if (context.slow && cases.length > 2) return undefined;
  const isRight = (trial: Trial): boolean =>
    reader.read(trial).every((said, index) => sameAnswer(said, trial.cases[index]!.answer));
  const passesAlone = async (some: readonly Case[]): Promise<boolean> => {
    for (const each of some) if ((await runs.run([each])).verdict !== "AC") return false;
    return true;
  };
  if (isRight(failure)) {
    return {
      strength: "split",
      evidence: [say("onlyTextDiffers")],
      fault: programFault("wrong-layout"),
    };
  }
  if (!(await passesAlone(cases))) return undefined;
  const fact = say("passesEachAlone", cases.length);
  const left = failure.verdict === "WA" && (await leftLoop(context, failure));
  if (left) return { ...left, evidence: [fact, ...left.evidence] };

  const { typical } = pool;
  const images = cases.map(({ puzzle }) => symmetries(problem, puzzle));
  const files = [
    ...[1, 2, 3].map((turn) => images.map((each) => each[turn % each.length]!)),
    ...[0, 4].map((first) => typical.slice(first, first + 4)),
    [...cases, cases.at(-1)!],
  ].filter(({ length }) => length > 1 && length <= problem.layout.cases[1]);
  const inputs = new Set([failure.input]);
  let spoilt = 0;
  for (const file of files) {
    if (spoilt + 1 === PATTERN) break;
    const trial = await runs.run(file);
    if (inputs.has(trial.input) || (!isRight(trial) && !(await passesAlone(file)))) continue;
    inputs.add(trial.input);
    if (!isRight(trial)) spoilt++;
  }
  const more = say("otherFilesToo", { part: spoilt, whole: inputs.size - 1 });
  // Each case was run in a process of its own, so only what an earlier case left can differ.
  return spoilt > 0
    ? { strength: "split", evidence: [fact, more], fault: programFault("state-not-reset") }
    : { strength: "split", evidence: [fact], hint: say("resetAll") };
}

/** Whether the output stops at one place, whichever case comes next. */
async function leftLoop({ runs, pool }: Context, failure: Trial): Promise<Finding | undefined> {
  if (!stopsEarly(failure)) return undefined;
  // Flags that are left over can silence a search too, but seldom a short one.
  const short = pool.typical.toSorted((a, b) => costIn(a.answer, 0) - costIn(b.answer, 0));
  for (const next of short.slice(0, PATTERN)) {
    if (!stopsEarly(await runs.run(failure.cases.with(-1, next)))) return undefined;
  }
  const long = await runs.run(short.slice(-failure.cases.length));
  return long.verdict === "AC"
    ? {
        strength: "split",
        evidence: [say("stopsWhateverFollows", PATTERN)],
        fault: programFault("case-loop-left"),
      }
    : { strength: "split", evidence: [], hint: say("leavesLoop") };
}
