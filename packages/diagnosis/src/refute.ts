// A name is given only after the program has passed the cases that its fault cannot break.
import type { Suite } from "@gridwalk/cases";
import { catches, type FaultId, formsOf, sparedBy } from "@gridwalk/faults";
import { type Case, chain, hasRoute, take, where } from "@gridwalk/problem";
import { smallTraps } from "./debugging.js";
import { type Context, isSmall } from "./experiment.js";
import { loneRoute } from "./lone-route.js";
import { hasClearRoute } from "./meetings.js";
import type { Response } from "./runs.js";

/** How many lone routes a program must follow, before its visited array or its queue is blamed. */
export const LONE_ROUTES = 12;

/** A second bug may spoil as few routes as one in fifty. */
const ROUTES = 60;

/** A failure that the named fault cannot explain, if there is one. `shown` is the input that earned the name. */
export async function refutation(
  context: Context,
  id: FaultId | undefined,
  shown: Case,
  suite: Pick<Suite, "files">,
): Promise<Response | undefined> {
  const { problem, runs, pool } = context;
  const spared = sparedBy(id);
  // Where the answer rests on every cell, a case may have both routes and none.
  if (!spared || !isSmall(shown) || problem.rules(shown.puzzle).answer) return undefined;
  const cases =
    spared === "routes"
      ? where(chain(take(pool.small(), ROUTES), take(smallTraps(suite), ROUTES)), hasRoute)
      : chain(clearLone(context, [shown]), clearRoutes(context));
  // A move of another piece alone is no meeting, yet may be lost. So the fault's own solvers must pass too.
  const solvers = pool.faults.filter((fault) => fault.id === id).flatMap(formsOf);
  return runs.find(
    cases,
    (each) =>
      !each.isRight &&
      !each.trial.outcome.exceeded &&
      !solvers.some((solver) => catches(each, solver)),
  );
}

/** Lone routes that never meet themselves. Where a route often turns back, most do, so more are tried. */
export function clearRoutes(context: Context): Case[] {
  const routed = take(where(context.pool.small(), hasRoute), 4 * LONE_ROUTES);
  return [...take(clearLone(context, routed), LONE_ROUTES)];
}

function* clearLone({ problem }: Context, cases: Iterable<Case>): Generator<Case> {
  for (const each of cases) {
    const lone = loneRoute(problem, each);
    if (lone && hasClearRoute(problem, lone)) yield lone;
  }
}
