import { keyOf } from "@gridwalk/cases";
import type { Case } from "@gridwalk/problem";
import { take } from "../../parallel.js";
import { named } from "../advice.js";
import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import { loneRoute } from "../lone-route.js";
import { type Probe, wrongAmong } from "../prober.js";
import { where } from "../sampler.js";
import { MOST_GRAPH_CELLS } from "../state-graph.js";
import { isSafe } from "../threats.js";
import { type Trait, traitsOf } from "../traits.js";

/** Twelve lone routes are too few, and blame the wrong direction. */
const LACKING = 28;
const HAVING = 12;
const CANDIDATES = 120;
/** Each round drops the leading trait or one of its rivals. */
const ROUNDS = 10;
/** A broken search may hit on the right answer, so a few cases with the trait may pass. */
const NAMING_SHARE = 0.85;

/** Looks for one simple trait that every failure has, and that hardly any pass has. */
export async function split(lab: Lab, failure: Probe): Promise<Finding | undefined> {
  const { problem, prober } = lab;
  if (failure.puzzle.cells.length > MOST_GRAPH_CELLS) return undefined;
  const { candidates, far } = candidatesFor(lab, failure);
  const probes = new Set([failure]);
  let traits = traitsOf(problem, failure);
  const having = ({ holds }: Trait): Probe[] => [...probes].filter(holds);
  const passes = (trait: Trait): number => having(trait).filter(({ isRight }) => isRight).length;
  const ask = async (count: number, holds: (each: Case) => boolean): Promise<void> => {
    const fresh = [...take(where(candidates, holds), count)];
    for (const each of fresh) candidates.delete(each);
    for (const probe of await prober.ask(fresh)) probes.add(probe);
    traits = traits.filter(({ holds }) => wrongAmong([...probes]).every(holds));
    traits.sort((a, b) => passes(a) - passes(b));
  };
  await ask(HAVING, () => true);

  for (let round = 0; round < ROUNDS && traits.length > 0; round++) {
    const leader = traits[0]!;
    const lacks = (each: Case): boolean => !leader.holds(each);
    // Cases near the failing one share all sorts of traits with it, so the others come first.
    await ask(HAVING / 2, (each) => far.has(each) && leader.holds(each));
    await ask(HAVING - having(leader).length, leader.holds);
    if (traits[0] !== leader) continue;
    for (const other of traits.slice(1, 6)) {
      if (traits[0] === leader) await ask(2, (each) => other.holds(each) !== leader.holds(each));
    }
    if (traits[0] === leader) await ask(LACKING - (probes.size - having(leader).length), lacks);
    if (traits[0] !== leader) continue;

    const [had, failed] = [having(leader).length, wrongAmong(having(leader)).length];
    const others = probes.size - had;
    const isRare = ![...candidates].some(leader.holds);
    if (failed * 2 < had || others * 2 < LACKING || (failed < PATTERN && !isRare)) return undefined;
    const evidence = [
      `It failed ${share(failed, had)} ${leader.words}, and was right on ${share(others, others, "other")}.`,
    ];
    // With one or two failures, only the smallest input of all is its own proof.
    const isEnough = failed >= PATTERN || leader.id === "ends-adjacent";
    const isNamed = leader.id && isEnough && failed >= had * NAMING_SHARE;
    return { evidence, mistake: isNamed ? named(leader.id) : undefined };
  }
  return undefined;
}

/** Small cases, lone routes, and cases near the failing one, in no order. */
function candidatesFor(
  { problem, sampler }: Lab,
  failure: Probe,
): { candidates: Set<Case>; far: ReadonlySet<Case> } {
  const isLikeIt = ({ answer }: Case): boolean => answer !== null || failure.answer === null;
  const far = [...take(where(sampler.pool(), isLikeIt), CANDIDATES)].map(
    (each, index) => (index % 2 === 0 && loneRoute(problem, each)) || each,
  );
  const near = [0, 1, 2, 3].flatMap(() => [
    ...sampler.wander(failure.puzzle, CANDIDATES / 8, () => sampler.random.chance(0.3)),
  ]);
  const byKey = new Map(
    [...near.filter(isLikeIt), ...far].map((each) => [keyOf(each.puzzle), each]),
  );
  byKey.delete(keyOf(failure.puzzle));
  const all = [...byKey.values()];
  // A second bug in the marks would blur the split, so cases with a rival are left out if they can be.
  const safe = isSafe(problem, failure) ? all.filter((each) => isSafe(problem, each)) : [];
  const kept = safe.length >= 2 * (LACKING + HAVING) ? safe : all;
  return { candidates: new Set(sampler.random.shuffled(kept)), far: new Set(far) };
}
