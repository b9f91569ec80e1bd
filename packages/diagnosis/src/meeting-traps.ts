import { keyOf, seek, symmetries, withWalls } from "@gridwalk/cases";
import {
  answerOf,
  CHEAPEST_FIRST,
  fromEachEnd,
  graphOf,
  isOnTheSpot,
  visitedWithout,
} from "@gridwalk/faults";
import {
  type Case,
  costIn,
  exceeds,
  FLOOR,
  fieldsOf,
  fieldsOfPart,
  type Graph,
  indexAt,
  isFloor,
  type Problem,
  type Puzzle,
  sameAnswer,
  take,
} from "@gridwalk/problem";
import { type Context, PATTERN } from "./experiment.js";
import { DEARER, meetingsIn, meetingsOfKind } from "./meetings.js";

/**
 * Where the other route is "ahead", a program with the fault fails. Where it is "tied", the order of
 * the program's moves decides.
 */
type Timing = "ahead" | "tied";

/** The search stops after so many rounds, or so many finds: either takes about a second. */
const ROUNDS = 20;
const MOST_FINDS = 40;

/** Up to `count` cases whose best route has a meeting of this kind, and of no other. */
export function meetingTraps(
  { problem, pool: { maker } }: Context,
  failure: Case,
  kind: string,
  count: number,
  timing: Timing,
): Case[] {
  const isAhead = (each: Case): boolean => losesAnswer(problem, each, kind, "ahead");
  const loses = (each: Case): boolean => isAhead(each) || losesAnswer(problem, each, kind, "tied");
  const isWanted = (each: Case): boolean =>
    timing === "ahead" ? isAhead(each) : loses(each) && !isAhead(each);
  const isPure = ({ puzzle }: Case): boolean =>
    meetingsIn(problem, puzzle).every((each) => !each.blocks((other) => other !== kind));
  const traps = new Map<string, Case>();
  const finds = seek(maker, failure.puzzle, isWanted, { rounds: ROUNDS, isNear: loses });
  for (const found of take(finds, MOST_FINDS)) {
    const trap = isPure(found) ? found : twoRoutesOf(problem, found, kind, isWanted);
    // Which way round a tie is lost depends on the order of moves, so any image of one may serve.
    const images = (isPure(trap) ? symmetries(problem, trap.puzzle) : []).filter(
      (image) =>
        (timing === "ahead" ? isAhead(image) : sameAnswer(image.answer, trap.answer)) &&
        meetingsOfKind(problem, image.puzzle, kind),
    );
    for (const image of maker.random.shuffled(images).slice(0, PATTERN).filter(isPure)) {
      traps.set(keyOf(image.puzzle), image);
    }
    if (traps.size >= count) break;
  }
  return [...traps.values()].slice(0, count);
}

/** Whether a search with this fault gets the case wrong. With the other route "ahead", from either end. */
function losesAnswer(
  problem: Problem,
  { puzzle, answer }: Case,
  kind: string,
  timing: Timing,
): boolean {
  if (typeof answer !== "number" || (kind === DEARER && timing === "tied")) return false;
  const losesFrom = (way: Puzzle): boolean => {
    const graph = graphOf(problem, way);
    if (kind === DEARER) return exceeds(costOfFewestSteps(graph), answer);
    const leftOut = fieldsOfPart(fieldsOf(problem, problem.rules(way).state), kind);
    const visited = timing === "ahead" ? "unless no dearer" : "unless cheaper";
    const given = answerOf(
      graph,
      { queue: "heap", ties: "oldest", visited },
      visitedWithout(graph, leftOut),
    );
    return exceeds(costIn(given, Infinity), answer);
  };
  return (
    losesFrom(puzzle) &&
    (timing === "tied" || fromEachEnd(problem, puzzle).slice(1).every(losesFrom))
  );
}

/** Dearer than any route of a small case. */
const STEP = 2 ** 20;

/** The least cost among the routes that change cell the fewest times. */
function costOfFewestSteps(graph: Graph): number {
  const movesFrom: Graph["movesFrom"] = (node) =>
    graph
      .movesFrom(node)
      .map((move) => (isOnTheSpot(move) ? move : { ...move, cost: move.cost + STEP }));
  return (
    costIn(answerOf({ starts: graph.starts, maxCost: Infinity, movesFrom }, CHEAPEST_FIRST), 0) %
    STEP
  );
}

/** Leaves only the best route and one other, on the plainest cells that keep them meeting. */
function twoRoutesOf(
  problem: Problem,
  whole: Case,
  kind: string,
  loses: (each: Case) => boolean,
): Case {
  const { layout } = problem;
  const { puzzle } = whole;
  const meetings = layout.wall !== undefined && meetingsOfKind(problem, puzzle, kind);
  if (!meetings) return whole;
  const stops = [...problem.route(puzzle)!, ...puzzle.places].map((at) => indexAt(puzzle, at));
  const [clash] = meetings.clashes(kind);
  // A dearer route that is not surely ahead may take more steps than the best.
  const isKept = clash && (kind !== DEARER || clash.other.steps < clash.best.steps);
  const kept = new Set([...stops, ...(isKept ? clash.cells : [])]);
  const walls = [...puzzle.cells.keys()].filter((at) => !kept.has(at));
  let least = problem.legalCase(withWalls(layout, puzzle, walls));
  if (!least || !loses(least)) return whole;
  for (const at of kept) {
    if (isFloor(layout, puzzle.cells[at]!)) continue;
    const plainer = problem.legalCase({ ...puzzle, cells: least.puzzle.cells.with(at, FLOOR) });
    if (plainer && loses(plainer)) least = plainer;
  }
  return least;
}
