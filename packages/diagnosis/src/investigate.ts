import type { Trial } from "@gridwalk/judge";
import type { Conclusion, Context, Finding } from "./experiment.js";
import { isTiny } from "./experiments/growth.js";
import type { ExperimentRow, Situation } from "./experiments.js";
import { conclusionOf, isWorthSeeking } from "./rank.js";
import { type Allowance, withinAllowance } from "./runs.js";
import { withTwoArrivals } from "./two-arrivals.js";
import type { Phrase } from "./words/phrase.js";

/**
 * Runs the experiments that fit a failure. Each starts from the same runs, with a stream of chance and
 * an allowance of its own. All that one hands to the next is a clearer counterexample.
 */
export async function investigate(
  context: Context,
  failure: Trial,
  experiments: readonly ExperimentRow[],
  allowance: Allowance,
): Promise<Conclusion> {
  const situation = situationOf(context, failure);
  const common = context.runs.fork(allowance);
  let shown = common.record(failure);
  if (situation === "wrong") await withinAllowance(() => common.ask(context.pool.typical));
  const findings: Finding[] = [];
  let caveat: Phrase | undefined;
  for (const [name, experiment, strongest, ...situations] of experiments) {
    if (!situations.includes(situation) || !isWorthSeeking(strongest, findings)) continue;
    const own = { ...context, runs: common.fork(allowance), pool: context.pool.fork(name) };
    const finding = await withinAllowance(() => experiment(own, shown));
    if (!finding) continue;
    findings.push(finding);
    if (finding.evidence.length > 0 && !finding.opening) caveat ??= own.runs.caveat;
    if (finding.counterexample) shown = common.record(finding.counterexample);
  }
  const found = withTwoArrivals({ ...context, runs: common }, shown, conclusionOf(findings));
  return caveat ? { ...found, evidence: [...found.evidence, caveat] } : found;
}

function situationOf(context: Context, { verdict, cases }: Trial): Situation {
  if (verdict === "PE") return "PE";
  if (cases.length > 1) return context.slow ? "slow on several" : "wrong on several";
  if (!context.slow) return "wrong";
  return isTiny(context, cases[0]!.puzzle) ? "hangs" : "slow";
}
