// The order of the experiments, and what is kept of their findings.
import type { Trial } from "../tester.js";
import { named } from "./advice.js";
import { type Experiment, type Finding, type Lab, NOTHING } from "./experiment.js";
import { costCap } from "./experiments/cost-cap.js";
import { growth, isTiny } from "./experiments/growth.js";
import { marks } from "./experiments/marks.js";
import { matching, nearMatch } from "./experiments/matching.js";
import { noRoute } from "./experiments/no-route.js";
import {
  afterTheAnswer,
  constantAnswer,
  lastCase,
  layout,
  overflow,
} from "./experiments/output.js";
import { resemblance } from "./experiments/resemblance.js";
import { rival } from "./experiments/rival.js";
import { severalCases } from "./experiments/several-cases.js";
import { size } from "./experiments/size.js";
import { split } from "./experiments/split.js";
import { tally } from "./experiments/tally.js";
import { attempt, type Probe } from "./prober.js";
import type { Slow } from "./slow.js";

/**
 * Each of these explains all that the program does, so the first finding is the last. A cap so high
 * that only the largest grids reach it also fails at full size, and is the more useful thing to say.
 */
const CONCLUSIVE: readonly Experiment[] = [
  afterTheAnswer,
  layout,
  lastCase,
  overflow,
  noRoute,
  matching,
  constantAnswer,
  costCap,
  size,
];

/** More than this would push the verdict off the screen. */
const MOST_SENTENCES = 3;

export async function investigate(lab: Lab, failure: Trial): Promise<Finding> {
  if (failure.verdict === "PE") {
    const evidence = ["Its output for this input is the right one but for blanks and line breaks."];
    return { evidence, mistake: named("wrong-layout") };
  }
  if (failure.cases.length > 1) return (await attempt(() => severalCases(lab, failure))) ?? NOTHING;
  // An experiment may change what counts as right, so the probe is made anew for each.
  const probe = (): Probe => lab.prober.record(failure);
  for (const experiment of CONCLUSIVE) {
    const finding = await attempt(() => experiment(lab, probe()));
    if (finding) return withCaveat(lab, finding);
  }
  return withCaveat(lab, await lostRoute(lab, probe()));
}

function withCaveat({ prober }: Lab, finding: Finding): Finding {
  const { evidence } = finding;
  return evidence.length > 0 ? { ...finding, evidence: [...evidence, ...prober.caveat] } : finding;
}

/** Why a program loses, or invents, one route: because of a rival, or of a trait of the route. */
async function lostRoute(lab: Lab, failure: Probe): Promise<Finding> {
  const beside = await attempt(() => rival(lab, failure));
  const shown = beside?.counterexample ? lab.prober.record(beside.counterexample) : failure;
  const byMarks = await attempt(() => marks(lab, shown));
  if (byMarks && beside) {
    const evidence = [beside.evidence[0]!, ...byMarks.evidence];
    return { ...beside, evidence, mistake: byMarks.mistake, hint: byMarks.hint };
  }
  if (byMarks) {
    const [fact, ...rest] = byMarks.evidence as [string, ...string[]];
    const here = byMarks.marked?.length ? ", as the one over the marked cells does here." : ".";
    return { ...byMarks, evidence: [fact.slice(0, -1) + here, ...rest] };
  }
  if (beside?.mistake) return beside;
  const byTrait = await attempt(() => split(lab, failure));
  if (byTrait?.mistake) return byTrait;
  const alike = (await attempt(() => nearMatch(lab, failure))) ?? (await resemblance(lab));
  const counts = await attempt(() => tally(lab, failure));
  // With no name, each lead helps, and the narrowest gives the hint.
  const leads = [beside, byTrait, alike, counts].flatMap((each) => each ?? []);
  const evidence = leads.flatMap((each) => each.evidence).slice(0, MOST_SENTENCES);
  return { ...beside, evidence, hint: leads.find(({ hint }) => hint)?.hint };
}

export async function investigateSlow(lab: Lab, slow: Slow): Promise<Finding> {
  const { counterexample } = slow;
  if (counterexample.cases.length > 1) {
    const finding = await attempt(() => spoiltByAnother(lab, counterexample));
    return finding ?? (await growth(lab, slow));
  }
  const probe = lab.prober.record(counterexample);
  const paused = await afterTheAnswer(lab, probe);
  if (paused) return paused;
  const grows = await growth(lab, slow);
  const hangs = isTiny(lab, probe.puzzle);
  const cause =
    hangs && (await attempt(() => (probe.answer === null ? noRoute : split)(lab, probe)));
  if (!cause || cause === NOTHING) return grows;
  const evidence = [...grows.evidence.slice(0, 2), ...cause.evidence, ...lab.prober.caveat];
  return { ...grows, evidence, mistake: cause.mistake ?? grows.mistake };
}

/** Two small cases cannot add up to a limit, so one of them must spoil the other. */
function spoiltByAnother(lab: Lab, failure: Trial): Promise<Finding | undefined> {
  return failure.cases.length === 2 ? severalCases(lab, failure) : Promise.resolve(undefined);
}
