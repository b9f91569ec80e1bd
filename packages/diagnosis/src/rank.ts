// The one place where findings are compared.
import { narrows } from "@gridwalk/faults";
import { type Conclusion, type Finding, STRENGTHS, type Strength } from "./experiment.js";

/** More than this would push the verdict off the screen. */
const MOST_SENTENCES = 3;

const levelOf = (strength: Strength): number => STRENGTHS.indexOf(strength);

/** The stronger finding wins. Of two that are as strong, a name beats no name, and a narrow name a broad one. */
function outranks(finding: Finding, leader: Finding): boolean {
  if (finding.strength !== leader.strength)
    return levelOf(finding.strength) > levelOf(leader.strength);
  const [id, held] = [finding.fault?.id, leader.fault?.id];
  return held === undefined ? id !== undefined : narrows(id, held);
}

/** The best finding. The earliest wins a tie. */
function leaderOf(findings: readonly Finding[]): Finding | undefined {
  return findings.reduce<Finding | undefined>(
    (leader, each) => (!leader || outranks(each, leader) ? each : leader),
    undefined,
  );
}

/** Whether a further finding of this strength could take the lead. */
export function isWorthSeeking(strength: Strength, findings: readonly Finding[]): boolean {
  const leader = leaderOf(findings);
  if (!leader || levelOf(strength) > levelOf(leader.strength)) return true;
  const id = leader.fault?.id;
  return strength === leader.strength && strength !== "exact" && (!id || id === "route-shut-out");
}

/** The best finding, with the evidence of those that agree with it. */
export function conclusionOf(findings: readonly Finding[]): Conclusion {
  const leader = leaderOf(findings);
  if (!leader) return { evidence: [] };
  const id = leader.fault?.id;
  const agrees = ({ fault }: Finding): boolean =>
    !fault || fault.id === id || narrows(id, fault.id);
  const kept = [leader, ...findings.filter((each) => each !== leader && agrees(each))];
  const openings = findings.flatMap(({ opening }) => opening ?? []);
  const { counterexample, highlighted } =
    findings.findLast((each) => each.counterexample) ?? leader;
  return {
    evidence: [...openings, ...kept.flatMap(({ evidence }) => evidence)].slice(0, MOST_SENTENCES),
    fault: leader.fault,
    needsNoMeeting: leader.needsNoMeeting,
    hint: kept.find(({ hint }) => hint)?.hint,
    smaller: kept.find(({ smaller }) => smaller)?.smaller,
    counterexample,
    highlighted,
  };
}
