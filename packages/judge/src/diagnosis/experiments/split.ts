import { keyOf } from "@gridwalk/cases";
import type { Case, Puzzle } from "@gridwalk/problem";
import { take } from "../../parallel.js";
import { named } from "../advice.js";
import { type Finding, type Lab, NOTHING, PATTERN, share } from "../experiment.js";
import { loneRoute } from "../lone-route.js";
import { type Probe, wrongAmong } from "../prober.js";
import { hasRoute, where } from "../sampler.js";
import { MOST_GRAPH_CELLS } from "../state-graph.js";
import { isSafe } from "../threats.js";
import { ROUTE_HAS, type Trait, traitsOf } from "../traits.js";

/** Twelve lone routes are too few, and blame the wrong direction. */
const LACKING = 28;
const HAVING = 12;
const CANDIDATES = 120;
/** Each round drops the leading trait or one of its rivals. */
const ROUNDS = 14;
/** How many of the next best traits the leading one is tried against. */
const RIVALS = 5;
/** A broken search may hit on the right answer, so a few cases with the trait may pass. */
const NAMING_SHARE = 0.85;

/** With a second bug, a trait is still worth telling if it raises the share of failures by this much. */
const CONTRAST = 0.55;
/** A trait that every failure has is told if this share of the cases with it fail. */
const LEAST_SHARE = 0.4;

/** The probes that have a trait, and those that lack it. */
interface Sides {
  readonly having: readonly Probe[];
  readonly lacking: readonly Probe[];
}

/** Looks for the one simple trait that best parts the failures from the passes. */
export async function split(lab: Lab, failure: Probe): Promise<Finding | undefined> {
  const { problem, prober } = lab;
  if (failure.puzzle.cells.length > MOST_GRAPH_CELLS) return undefined;
  const { candidates, far } = candidatesFor(lab, failure);
  const probes = new Set([failure]);
  let traits = traitsOf(problem, failure);
  const sidesOf = ({ holds }: Trait): Sides => ({
    having: [...probes].filter(holds),
    lacking: [...probes].filter((probe) => !holds(probe)),
  });
  const ask = async (count: number, holds: (each: Case) => boolean): Promise<void> => {
    const fresh = [...take(where(candidates, holds), count)];
    for (const each of fresh) candidates.delete(each);
    for (const probe of await prober.ask(fresh)) probes.add(probe);
  };
  const ranked = (): Trait[] => {
    const scores = new Map(traits.map((trait) => [trait, scoreOf(sidesOf(trait))]));
    const hopeful = traits.filter((trait) => scores.get(trait)! >= CONTRAST / 2);
    return hopeful.sort((a, b) => scores.get(b)! - scores.get(a)!);
  };
  await ask(Infinity, (each) => prober.has(each));
  await ask(HAVING - probes.size, () => true);
  // Where there are several bugs, another failure may show a plainer one.
  const others = wrongAmong([...probes])
    .filter(hasRoute)
    .slice(0, PATTERN + 1);
  const all = [traits, ...others.map((each) => traitsOf(problem, each))].flat();
  traits = all.filter(
    ({ words }, index) => all.findIndex((each) => each.words === words) === index,
  );

  let single: Finding | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    const [leader, ...rivals] = ranked();
    if (!leader) break;
    const { holds } = leader;
    const challenges = [
      // Cases near the failing one share all sorts of traits with it, so the others come first.
      () =>
        ask(
          HAVING / 2 - sidesOf(leader).having.filter(({ puzzle }) => far.has(puzzle)).length,
          (each) => far.has(each.puzzle) && holds(each),
        ),
      () => ask(HAVING - sidesOf(leader).having.length, holds),
      ...rivals
        .slice(0, RIVALS)
        .map((rival) => () => ask(2, (each) => rival.holds(each) !== holds(each))),
      () => ask(LACKING - sidesOf(leader).lacking.length, (each) => !holds(each)),
    ];
    for (const challenge of challenges) if (ranked()[0] === leader) await challenge();
    if (ranked()[0] !== leader) continue;
    const sides = sidesOf(leader);
    const found = findingOf(leader, sides, ![...candidates].some(holds));
    const finding = found && backed(lab, found, wrongAmong(sides.having), far);
    const isHalfTheStory =
      wrongAmong(sides.lacking).length === 0 && failingShare(sides.having) < NAMING_SHARE;
    // Among so many pairs one may fit by chance, so a pair must do better than a single trait.
    if (single) return (failingShare(sides.having) >= CONTRAST && finding) || single;
    if (!isHalfTheStory) return finding;
    // Every failure has the trait, and yet many passes do too. A second trait may part those.
    single = finding ?? NOTHING;
    traits = [
      leader,
      ...rivals
        .filter(({ words }) => words.startsWith(ROUTE_HAS))
        .map((rival) => both(leader, rival)),
    ];
  }
  return single;
}

/**
 * Edits of one input share its traits, and a rival may be what they all fail on. So a lead needs
 * failures of other origin or with no rival, and a name needs the latter.
 */
function backed(
  { problem, sampler }: Lab,
  finding: Finding,
  failures: readonly Probe[],
  far: ReadonlySet<Puzzle>,
): Finding | undefined {
  const isMany = (holds: (probe: Probe) => boolean): boolean =>
    failures.filter(holds).length >= Math.min(failures.length, PATTERN - 1);
  if (isMany((probe) => !hasRoute(probe) || isSafe(problem, probe))) return finding;
  if (!isMany(({ puzzle }) => far.has(puzzle))) return undefined;
  // Where most routes are their own rivals, as a monocycle's are, that cannot be asked.
  const { survey } = sampler;
  const mostHaveRivals = survey.filter((each) => isSafe(problem, each)).length * 3 < survey.length;
  return mostHaveRivals ? finding : { ...finding, mistake: undefined };
}

function both(first: Trait, second: Trait): Trait {
  const words = `${first.words}, and ${first.words.startsWith(ROUTE_HAS) ? second.words.replace(ROUTE_HAS, "to") : second.words}`;
  return { words, id: undefined, holds: (each) => first.holds(each) && second.holds(each) };
}

function failingShare(probes: readonly Probe[]): number {
  return wrongAmong(probes).length / probes.length;
}

/** A trait that every failure has comes before any other, and the fewer passes have it, the better. */
function scoreOf({ having, lacking }: Sides): number {
  if (lacking.length === 0) return 0;
  if (wrongAmong(lacking).length > 0) return failingShare(having) - failingShare(lacking);
  return 1 + failingShare(having);
}

/** `isRare` says that every case with the trait that could be found has been run. */
function findingOf(
  { words, id, hint }: Trait,
  { having, lacking }: Sides,
  isRare: boolean,
): Finding | undefined {
  const [failed, others] = [wrongAmong(having).length, wrongAmong(lacking).length];
  const isClear =
    failingShare(having) - failingShare(lacking) >=
    (others === 0 && !hint ? LEAST_SHARE : CONTRAST);
  // With one or two failures, only the smallest inputs of all are their own proof.
  const isEnough = failed >= PATTERN || (isRare && id === "ends-adjacent");
  if (!isClear || !isEnough || lacking.length * 2 < LACKING) return undefined;
  const rest =
    others === 0
      ? `was right on ${share(lacking.length, lacking.length, "other")}`
      : `failed ${share(others, lacking.length, "other")}`;
  const evidence = [`It failed ${share(failed, having.length)} ${words}. It ${rest}.`];
  const isNamed = id && others === 0 && failingShare(having) >= NAMING_SHARE;
  return isNamed ? { evidence, mistake: named(id) } : { evidence, hint };
}

/** Small cases, lone routes, and cases near the failing one, in no order. */
function candidatesFor(
  { problem, prober, sampler }: Lab,
  failure: Probe,
): { candidates: Set<Case>; far: ReadonlySet<Puzzle> } {
  const isLikeIt = ({ answer }: Case): boolean => answer !== null || failure.answer === null;
  const far = [...take(where(sampler.pool(), isLikeIt), CANDIDATES)].map(
    (each, index) => (index % 2 === 0 && !prober.has(each) && loneRoute(problem, each)) || each,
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
  return {
    candidates: new Set(sampler.random.shuffled(kept)),
    far: new Set(far.map(({ puzzle }) => puzzle)),
  };
}
