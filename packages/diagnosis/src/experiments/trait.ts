import { keyOf } from "@gridwalk/cases";
import { programFault } from "@gridwalk/faults";
import { type Case, FLOOR, hasRoute, type Puzzle, take, where, withKinds } from "@gridwalk/problem";
import { contrast, type Sides, TENDENCY } from "../contrast.js";
import { type Conclusion, type Context, isSmall, PATTERN } from "../experiment.js";
import { loneRoute } from "../lone-route.js";
import { hasClearRoute } from "../meetings.js";
import { isTooLow, type Response, wrongAmong, wrongCount } from "../runs.js";
import { isBare, type Trait, traitsOf } from "../traits.js";
import { say } from "../words/phrase.js";

/** How many cases without the trait must be run, and with it. With twelve without, the wrong direction gets the blame. */
const LACKING = 28;
const HAVING = 12;
/** Three times those, so that a trait of one case in ten can be tried. */
const CANDIDATES = 120;
/** Each round drops the leading trait or a runner-up. */
const ROUNDS = 14;
/** How many of the next best traits the leading one is tried against. */
const RUNNERS_UP = 5;
/** A broken search may hit on the right answer, so a few cases with the trait may pass. */
const NAMING_SHARE = 0.85;

/** A trait that every failure has is told if this share of the cases with it fail. */
const LEAST_SHARE = 0.4;

/** Looks for the one simple trait that best parts the failures from the passes. */
export const trait = contrast(async (context, failure) => {
  const { problem, runs, pool } = context;
  if (!isSmall(failure)) return undefined;
  const { candidates, far } = candidatesFor(context, failure);
  const results = new Set([failure]);
  const traits = traitsOf(problem, failure, !(await followsRoute(context, failure)));
  const sidesOf = ({ holds }: Trait): Sides => ({
    having: [...results].filter(holds),
    lacking: [...results].filter((result) => !holds(result)),
  });
  const ask = async (
    count: number,
    holds: (each: Case) => boolean,
    from: Iterable<Case> = candidates,
  ): Promise<void> => {
    const fresh = [...take(where(from, holds), count)];
    for (const each of fresh) candidates.delete(each);
    for (const result of await runs.ask(fresh)) results.add(result);
  };
  const ranked = (): Trait[] => {
    const scores = new Map(traits.map((trait) => [trait, scoreOf(sidesOf(trait))]));
    const hopeful = traits.filter((trait) => scores.get(trait)! >= TENDENCY / 2);
    return hopeful.sort((a, b) => scores.get(b)! - scores.get(a)!);
  };
  await ask(Infinity, (each) => runs.has(each));
  await ask(HAVING - results.size, () => true);

  for (let round = 0; round < ROUNDS; round++) {
    const [leader, ...runnersUp] = ranked();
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
      ...runnersUp
        .slice(0, RUNNERS_UP)
        .map((next) => () => ask(2, (each) => next.holds(each) !== holds(each))),
      // A tiny case has many traits at once. Before one gives a name, each other is tried without it.
      ...(leader.id ? traits : []).map((other) => () => {
        const isAlone = (each: Case): boolean => other.holds(each) && !holds(each);
        return ask([...results].some(isAlone) ? 0 : 1, isAlone);
      }),
      () => ask(LACKING - sidesOf(leader).lacking.length, (each) => !holds(each)),
      // Nearly every small case may have the trait, as a start on the border does.
      () =>
        ask(
          LACKING / 2 - sidesOf(leader).lacking.length,
          (each) => hasRoute(each) && !runs.has(each) && !holds(each),
          pool.small(),
        ),
    ];
    for (const challenge of challenges) if (ranked()[0] === leader) await challenge();
    if (ranked()[0] !== leader) continue;
    // With one or two failures, only the smallest inputs of all are their own proof.
    const isRare = leader.id === "ends-adjacent" && ![...candidates].some(holds);
    // A trait that only the failing case and its edits have may be any of the things that they share.
    const isSeenAfar = sidesOf(leader).having.some(({ puzzle }) => far.has(puzzle));
    if (leader.id === "direction-missing" && !isSeenAfar) return undefined;
    return { ...sidesOf(leader), isRare, tell: (sides) => conclusionOn(leader, sides, far) };
  }
  return undefined;
});

/** A program that loses a route, but follows it where there is no other, can make all of its moves. */
async function followsRoute({ problem, runs }: Context, failure: Response): Promise<boolean> {
  const lone = isTooLow(failure) ? undefined : loneRoute(problem, failure);
  return lone?.walled.length ? (await runs.askOne(lone)).isRight : false;
}

function failingShare(results: readonly Response[]): number {
  return wrongAmong(results).length / results.length;
}

/** A trait that every failure has comes before any other, and the fewer passes have it, the better. */
function scoreOf({ having, lacking }: Sides): number {
  if (lacking.length === 0) return 0;
  if (wrongAmong(lacking).length > 0) return failingShare(having) - failingShare(lacking);
  return 1 + failingShare(having);
}

function conclusionOn(
  { phrase, id, hint }: Trait,
  { having, lacking }: Sides,
  far: ReadonlySet<Puzzle>,
): Conclusion | undefined {
  const others = wrongAmong(lacking).length;
  // A wrong bound does harm only where a search gets that far, so many cases may pass. Cases near
  // the failing one have its shape whatever the bug is, so only the others count.
  const isShapeAlone =
    id === "row-column-swapped" &&
    wrongAmong(having).filter(({ puzzle }) => far.has(puzzle)).length >= PATTERN;
  const isClear =
    failingShare(having) - failingShare(lacking) >=
    (others === 0 && (!hint || isShapeAlone) ? LEAST_SHARE : TENDENCY);
  if (!isClear || lacking.length * 2 < LACKING) return undefined;
  const evidence = [say("failedWhere", wrongCount(having), phrase, wrongCount(lacking))];
  if (id && others === 0 && (isShapeAlone || failingShare(having) >= NAMING_SHARE))
    return { evidence, fault: programFault(id) };
  // A trait that parts the cases only roughly may be chance, so its hint could mislead.
  const isSharp = failingShare(having) >= NAMING_SHARE && failingShare(lacking) <= 1 - NAMING_SHARE;
  return { evidence, hint: others === 0 || isSharp ? hint : undefined };
}

/** Small cases, lone routes, and cases near the failing one, in no order. */
function candidatesFor(
  { problem, runs, pool }: Context,
  failure: Response,
): { candidates: Set<Case>; far: ReadonlySet<Puzzle> } {
  const isLikeIt = ({ answer }: Case): boolean => answer !== null || failure.answer === null;
  const far = [...take(where(pool.small(), isLikeIt), CANDIDATES)].map(
    (each, index) => (index % 2 === 0 && !runs.has(each) && loneRoute(problem, each)) || each,
  );
  const near = [0, 1, 2, 3].flatMap(() => [
    ...pool.near(failure.puzzle, CANDIDATES / 8, () => pool.maker.random.chance(0.3)),
  ]);
  // Few random cases are all floor, as the failing one may be.
  const bare = far
    .slice(0, isBare(failure.puzzle) ? HAVING : 0)
    .flatMap(({ puzzle }) => problem.legalCase(withKinds(puzzle, () => FLOOR)) ?? [])
    .filter(isLikeIt);
  far.unshift(...bare);
  const byKey = new Map(
    [...near.filter(isLikeIt), ...far].map((each) => [keyOf(each.puzzle), each]),
  );
  byKey.delete(keyOf(failure.puzzle));
  const all = [...byKey.values()];
  // A second bug in the visited array would blur the split, so cases with a meeting are left out if they can be.
  const safe = hasClearRoute(problem, failure)
    ? all.filter((each) => hasClearRoute(problem, each))
    : [];
  const kept = safe.length >= 2 * (LACKING + HAVING) ? safe : all;
  return {
    candidates: new Set(pool.maker.random.shuffled(kept)),
    far: new Set(far.map(({ puzzle }) => puzzle)),
  };
}
