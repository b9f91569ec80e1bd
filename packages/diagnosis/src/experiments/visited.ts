import { seenIgnoresId } from "@gridwalk/faults";
import { type Case, take, where } from "@gridwalk/problem";
import { type Context, type Finding, isSmall, PATTERN } from "../experiment.js";
import { loneRoute } from "../lone-route.js";
import { meetingTraps } from "../meeting-traps.js";
import { DEARER, hasClearRoute, meetingsIn } from "../meetings.js";
import { foundShortCut, type Response, wrongAmong, wrongCount } from "../runs.js";
import { say, wordFor } from "../words/phrase.js";

/** A tie is lost in only some orders of moves, so it takes more traps, and fewer of them fail. */
const TRAPS = { ahead: 10, tied: 15 };
const FAILING_SHARE = { ahead: 0.7, tied: 0.2 };
/** With so many, a second bug that spoils one case in five shows nearly every time. */
const CONTROLS = 20;

/**
 * Tells the faults in a visited array apart. The program must fail where the best route has one
 * kind of meeting alone, and pass the controls, where it has none.
 */
export async function visitedArray(
  context: Context,
  failure: Response,
): Promise<Finding | undefined> {
  const { problem, runs, pool } = context;
  if (failure.answer === null || !isSmall(failure)) return undefined;
  // Where even a lone route meets itself, as a monocycle's does, there can be no controls.
  const isClearAlone = (each: Case): boolean =>
    hasClearRoute(problem, loneRoute(problem, each) ?? each);
  if (pool.typical.filter(isClearAlone).length * 4 < pool.typical.length) return undefined;
  const proven = new Map<string, Response[]>();
  for (const kind of new Set(meetingsIn(problem, failure.puzzle).flatMap(({ kinds }) => kinds))) {
    const results = await proof(context, failure, kind);
    if (results) proven.set(kind, results);
  }
  const [kind] = proven.keys();
  if (kind === undefined) return undefined;

  const clear = where(pool.small(), (each) => hasClearRoute(problem, each));
  const controls = await runs.ask([...take(clear, CONTROLS)]);
  const spoilt = wrongCount(controls);
  if (controls.length * 2 < CONTROLS || spoilt.part * 5 > controls.length) return undefined;

  const evidence = [
    ...[...proven].map(([each, results]) =>
      each === DEARER
        ? say("failedBesideDearer", wrongCount(results))
        : say("failedBesideOther", wrongCount(results), wordFor(problem, "field", each)),
    ),
    say("rightWithNoMeeting", { ...spoilt, part: spoilt.whole - spoilt.part }),
  ];
  if (spoilt.part > 0) return { strength: "tendency", evidence, hint: say("visitedOrSecondBug") };
  const id =
    proven.size > 1
      ? "route-shut-out"
      : kind === DEARER
        ? "first-arrival-final"
        : seenIgnoresId(kind);
  const fault = pool.faults.find((each) => each.id === id);
  return { strength: "split", evidence, fault };
}

/** The traps for one kind of meeting, if the program fails enough of them. */
async function proof(
  context: Context,
  failure: Response,
  kind: string,
): Promise<Response[] | undefined> {
  const run = (timing: keyof typeof TRAPS): Promise<Response[]> =>
    context.runs.ask(meetingTraps(context, failure, kind, TRAPS[timing], timing));
  const fails = (results: readonly Response[], share: number): boolean =>
    wrongAmong(results).length >= Math.max(results.length * share, PATTERN) &&
    !results.some(foundShortCut);
  const ahead = await run("ahead");
  // A first arrival does harm only if it takes the very state of the route, or ends the search.
  if (kind === DEARER) return fails(ahead, FAILING_SHARE.ahead / 2) ? ahead : undefined;
  if (fails(ahead, FAILING_SHARE.ahead)) return ahead;
  // A program that passes those may still have the fault, if its array holds the cost too. Where
  // all steps cost the same, it cannot.
  if (ahead.length >= PATTERN && meetingsIn(context.problem, failure.puzzle)[0]!.hasEqualSteps)
    return undefined;
  const tied = await run("tied");
  const all = [...ahead, ...tied];
  return fails(all, FAILING_SHARE.tied) || fails(tied, FAILING_SHARE.tied) ? all : undefined;
}
