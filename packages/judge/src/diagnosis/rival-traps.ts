import { faultySearch, keyOf, symmetries } from "@gridwalk/cases";
import { search } from "@gridwalk/grid-core";
import {
  type Case,
  type CheckedRules,
  FLOOR,
  indexAt,
  isFloor,
  type Problem,
  type Puzzle,
  type State,
  sameCell,
} from "@gridwalk/problem";
import { take } from "../parallel.js";
import { type Lab, PATTERN } from "./experiment.js";
import { withWalls } from "./lone-route.js";
import { where } from "./sampler.js";
import { exceeds } from "./state-graph.js";
import { DEARER, ofKind, pieceOf, threatsTo, waysRound } from "./threats.js";

/**
 * A "sure" rival is ahead, so a program with the fault fails. With one that is "tied", the order of
 * the program's moves decides.
 */
type Lead = "sure" | "tied";

/** How many cases are looked through: half are random, and half are edits of those that lose. */
const TRIES = 4000;
/** An edit is tried this many times from one case, before the search starts afresh. */
const WALK = 100;
/** Threats are slow to work out, so it is done for no more cases than this. */
const STUDIES = 40;

/** Up to `count` cases whose best route meets this kind of rival and no other. */
export function rivalTraps(
  { problem, sampler }: Lab,
  failure: Case,
  kind: string,
  count: number,
  wanted: Lead,
): Case[] {
  const isSure = (each: Case): boolean => losesAnswer(problem, each, kind, true);
  const loses = (each: Case): boolean => isSure(each) || losesAnswer(problem, each, kind, false);
  const isWanted = (each: Case): boolean =>
    wanted === "sure" ? isSure(each) : loses(each) && !isSure(each);
  const isPure = ({ puzzle }: Case): boolean =>
    threatsTo(problem, puzzle).every((way) => !way.blocks((threat) => threat.kind !== kind));
  const traps = new Map<string, Case>();
  const study = (each: Case): void => {
    const trap = isPure(each) ? each : bared(problem, each, kind, isWanted);
    if (!isPure(trap)) return;
    // Which way round a tie is lost depends on the order of moves, so any image of one may serve.
    const images = symmetries(problem, trap.puzzle).filter(
      (image) =>
        (wanted === "sure" ? isSure(image) : image.answer === trap.answer) &&
        meets(problem, image, kind),
    );
    for (const image of sampler.random.shuffled(images).slice(0, PATTERN).filter(isPure)) {
      traps.set(keyOf(image.puzzle), image);
    }
  };

  let [from, studies] = [failure, 0];
  for (let tries = 0; tries < TRIES && traps.size < count && studies < STUDIES; tries += 2 * WALK) {
    const made = [...where(sampler.resembling(from.puzzle, WALK), loses)];
    const walked = [...where(sampler.wander(from.puzzle, WALK, loses), loses)].reverse();
    const found = [made, walked].flatMap((some) => [...take(where(some, isWanted), PATTERN)]);
    for (const each of found) if (traps.size < count) study(each);
    studies += found.length;
    from = found[0] ?? made[0] ?? walked[0] ?? from;
  }
  return [...traps.values()].slice(0, count);
}

function meets(problem: Problem, { puzzle }: Case, kind: string): boolean {
  return threatsTo(problem, puzzle).some((way) => way.blocks(ofKind(kind)));
}

/** Whether a search with this fault gets the case wrong. If it `winsTies`, from either end. */
function losesAnswer(
  problem: Problem,
  { puzzle, answer }: Case,
  kind: string,
  winsTies: boolean,
): boolean {
  if (answer === null || (kind === DEARER && !winsTies)) return false;
  const losesFrom = (way: Puzzle): boolean => {
    const rules = problem.rules(way);
    if (kind === DEARER) return exceeds(costOfFewestSteps(way, rules), answer);
    const kept = Object.entries(rules.state).filter(([field]) => pieceOf(field) !== kind);
    const markOf = (state: State): number =>
      kept.reduce((mark, [field, values]) => mark * values + state[field]!, 0);
    const style = winsTies ? "oldest dearer taken" : "oldest not-cheaper taken";
    return exceeds(faultySearch(way, rules, style, markOf) ?? Infinity, answer);
  };
  return winsTies ? waysRound(puzzle).every(losesFrom) : losesFrom(puzzle);
}

/** The least cost among the routes that change cell the fewest times. */
function costOfFewestSteps(puzzle: Puzzle, { maxCost: _, ...rules }: CheckedRules): number {
  const step = 2 ** 20;
  const moves: CheckedRules["moves"] = (from, go) =>
    rules.moves(from, (to, cost = 1) => go(to, cost + (sameCell(from, to) ? 0 : step)));
  return search(puzzle, { ...rules, moves })!.cost % step;
}

/** Leaves only the best route and one rival, on the plainest cells that keep them meeting. */
function bared(problem: Problem, whole: Case, kind: string, loses: (each: Case) => boolean): Case {
  const { layout } = problem;
  const { puzzle } = whole;
  if (layout.wall === undefined) return whole;
  const way = threatsTo(problem, puzzle).find((each) => each.blocks(ofKind(kind)));
  if (!way) return whole;
  const stops = [...problem.route(puzzle)!, ...puzzle.places].map((at) => indexAt(puzzle, at));
  const kept = new Set([...stops, ...way.rivalCells(kind)]);
  const walls = [...puzzle.cells.keys()].filter((at) => !kept.has(at));
  let bare = problem.legalCase(withWalls(problem, puzzle, walls));
  if (!bare || !loses(bare)) return whole;
  for (const at of kept) {
    if (isFloor(layout, puzzle.cells[at]!)) continue;
    const plainer = problem.legalCase({ ...puzzle, cells: bare.puzzle.cells.with(at, FLOOR) });
    if (plainer && loses(plainer)) bare = plainer;
  }
  return bare;
}
