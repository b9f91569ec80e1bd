import { seek, symmetries } from "@gridwalk/cases";
import { programFault, withRules } from "@gridwalk/faults";
import {
  type Case,
  costIn,
  exceeds,
  hasRoute,
  sameAnswer,
  sideOf,
  take,
  where,
} from "@gridwalk/problem";
import { contrast } from "../contrast.js";
import { type Context, isSmall, PATTERN } from "../experiment.js";
import {
  foundShortCut,
  isTooLow,
  type Response,
  rightCount,
  wrongAmong,
  wrongCount,
} from "../runs.js";
import { say } from "../words/phrase.js";

/** How many cases of each sort are added: with no route, or an edit from the failing one. */
const FEW = 6;
/** Routes are tried up to this side, since a search that explodes is right on small grids too. */
const LARGEST_SIDE = 30;

/** Whether the program fails only where there is no route. */
export const noRoute = contrast(async (context, failure) => {
  const { problem, runs, reader, pool } = context;
  if (hasRoute(failure)) return undefined;
  const isPastLimit = costIn(failure.said, 0) > (problem.rules(failure.puzzle).maxCost ?? Infinity);
  const having = await runs.ask([failure, ...routeless(context, failure, isPastLimit)]);
  const wrong = wrongAmong(having);
  const isFixed = wrong.every(({ said }) => said === failure.said);
  // A number that varies like a cost means that it found a route, by a move that the rules forbid.
  const isAlways = wrong.length === having.length && (isFixed || wrong.every(isInfinity));
  const isUnread = isFixed && failure.said === undefined;
  if (failure.verdict === "WA" && !isAlways && !isPastLimit && !isUnread) return undefined;
  const side = Math.max(pool.smallSides[1] + 2, Math.min(sideOf(failure.puzzle), LARGEST_SIDE));
  const near = pool.near(failure.puzzle, 10 * FEW, (each) => !hasRoute(each));
  const larger = pool.ofEachFamily({ rows: side, cols: side });
  return {
    having,
    lacking: [...pool.typical, ...take(where(near, hasRoute), FEW), ...where(larger, hasRoute)],
    isRare: isPastLimit && !isAlways,
    tell({ lacking }) {
      const printed =
        isFixed && failure.said !== undefined ? reader.quoted(failure.said) : undefined;
      const evidence = [say("failsWithNoRoute", rightCount(lacking), wrongCount(having), printed)];
      if (wrong.every(({ trial }) => reader.saysYes(trial)))
        return { evidence, fault: programFault("false-route") };
      const isPure = isAlways || wrongAmong(lacking).length === 0;
      return { evidence, fault: isPure ? programFault("no-route-mishandled") : undefined };
    },
  };
});

function isInfinity({ said, puzzle }: Response): boolean {
  return costIn(said, 0) >= puzzle.cells.length;
}

/** Whether it takes a route that costs 1 more than the limit, and none that costs more than that. */
export const pastTheLimit = contrast(async ({ problem, pool }, failure) => {
  const limitOf = ({ puzzle }: Case): number => problem.rules(puzzle).maxCost ?? Infinity;
  if (hasRoute(failure) || failure.said !== limitOf(failure) + 1 || !isSmall(failure))
    return undefined;
  const unlimited = withRules(problem, () => ({ maxCost: Number.MAX_VALUE }));
  const excessOf = (each: Case): number => costIn(unlimited.solve(each.puzzle), 0) - limitOf(each);
  if (!sameAnswer(excessOf(failure), 1)) return undefined;
  const isNear = (each: Case): boolean => excessOf(each) > 0;
  const isFarOver = (each: Case): boolean => exceeds(excessOf(each), 1);
  const sought = seek(pool.maker, failure.puzzle, isFarOver, { rounds: FEW, isNear });
  return {
    having: [failure],
    lacking: [...take(sought, FEW), ...pool.typical],
    isRare: true,
    tell({ lacking }) {
      const [routed, further] = [
        lacking.filter(hasRoute),
        lacking.filter((each) => !hasRoute(each)),
      ];
      if (further.length < PATTERN || wrongAmong(further).length > 0) return undefined;
      const evidence = [say("takesOneOver", rightCount(further), rightCount(routed))];
      return { evidence, fault: programFault("limit-off-by-one") };
    },
  };
});

/** Whether it prints costs where there is no route, and is never wrong but by finding too much. */
export const falseRoute = contrast(async (context, failure) => {
  const { runs, pool } = context;
  if (hasRoute(failure) || !foundShortCut(failure) || !isSmall(failure)) return undefined;
  const isRouteless = (each: Case): boolean => !hasRoute(each);
  const alike = take(where(pool.near(failure.puzzle, 10 * FEW, isRouteless), isRouteless), 2 * FEW);
  return {
    having: [...runs.results.filter(isRouteless), ...routeless(context, failure, false), ...alike],
    lacking: pool.typical,
    // A forbidden move may make a route too short as well.
    isFailure: (each) => !each.isRight && !(hasRoute(each) && isTooLow(each)),
    tell({ having, lacking }) {
      const claimed = wrongAmong(having);
      // A program may also print its infinity, or how far its search got. That one finds no short cut,
      // never says that there is no route, and does not give the costs of some changed rule.
      const isShown =
        lacking.some(foundShortCut) ||
        (claimed.length < having.length && !claimed.some(isInfinity)) ||
        pool.faults
          .flatMap(({ solvers }) => solvers.filter(({ sharesGraph }) => !sharesGraph))
          .some(({ solve }) =>
            claimed.every(({ puzzle, said }) => sameAnswer(solve(puzzle), said)),
          );
      if (!isShown || !wrongAmong(runs.results).every(isTooLow)) return undefined;
      return {
        evidence: [say("claimsRoutes", wrongCount(having))],
        fault: programFault("false-route"),
      };
    },
  };
});

/** Random cases with no route. A hang, or a route over the limit, may need one like the failing case. */
function routeless({ problem, pool }: Context, failure: Response, isPastLimit: boolean): Case[] {
  const alike = failure.verdict !== "WA" || isPastLimit ? symmetries(problem, failure.puzzle) : [];
  return [...pool.routeless, ...alike.filter((each) => !hasRoute(each)).slice(0, FEW)];
}
