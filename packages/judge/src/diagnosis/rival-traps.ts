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
import type { Lab } from "./experiment.js";
import { withWalls } from "./lone-route.js";
import { where } from "./sampler.js";
import { exceeds } from "./state-graph.js";
import { DEARER, ofKind, pieceOf, threatsTo, waysRound } from "./threats.js";

/** Cases whose best route meets one kind of rival, and no other. */
export interface RivalTraps {
  /** The rival is ahead, so a program with that fault fails. */
  readonly sure: readonly Case[];
  /** The rival ties, so the order of the program's moves decides. */
  readonly tied: readonly Case[];
}

/** How many cases are looked through: half are random, and half are edits of those that lose. */
const TRIES = 4000;
/** An edit is tried this many times from one case, before the search starts afresh. */
const WALK = 100;
/** Threats are slow to work out, so it is done for no more cases than this of each sort. */
const STUDIES = 40;

/** Up to `count` traps of each sort, as unlike one another as can be found. */
export function rivalTraps(
  { problem, sampler }: Lab,
  failure: Case,
  kind: string,
  count: number,
): RivalTraps {
  const sorts = [true, false].map((winsTies) => ({
    loses: (each: Case): boolean => losesAnswer(problem, each, kind, winsTies),
    traps: new Map<string, Case>(),
    studies: kind === DEARER && !winsTies ? STUDIES : 0,
  }));
  const isPure = ({ puzzle }: Case): boolean =>
    threatsTo(problem, puzzle).every((way) => !way.blocks((threat) => threat.kind !== kind));
  /** Whether the case loses the answer. If it is new and can be made pure, it is kept. */
  const study = (each: Case): boolean => {
    const sort = sorts.find(({ loses }) => loses(each));
    if (!sort || sort.studies >= STUDIES || sort.traps.size >= count) return sort !== undefined;
    sort.studies++;
    const trap = isPure(each) ? each : bared(problem, each, kind, sort.loses);
    if (!isPure(trap)) return true;
    const images = symmetries(problem, trap.puzzle).filter(
      (image) =>
        sort.loses(image) ||
        (sort !== sorts[0] && image.answer === trap.answer && meets(problem, image, kind)),
    );
    for (const image of sampler.random.shuffled(images).slice(0, 3)) {
      if (isPure(image)) sort.traps.set(keyOf(image.puzzle), image);
    }
    return true;
  };

  const isDone = (): boolean =>
    sorts[0]!.traps.size >= count || sorts.every(({ studies }) => studies >= STUDIES);
  const loses = (each: Case): boolean => sorts.some((sort) => sort.loses(each));
  let from = failure;
  study(failure);
  for (let tries = 0; tries < TRIES && !isDone(); tries += 2 * WALK) {
    const walked = [...where(sampler.wander(from.puzzle, WALK, loses), loses)];
    const made = [...where(sampler.resembling(from.puzzle, WALK), loses)];
    const sure = [...made, ...walked].filter(sorts[0]!.loses);
    for (const each of [...sure.slice(0, 3), ...made.slice(0, 3), ...walked.slice(-1)]) study(each);
    from = sure[0] ?? made[0] ?? walked.at(-1) ?? from;
  }
  const [sure, tied] = sorts.map(({ traps }) => [...traps.values()].slice(0, count));
  return { sure: sure!, tied: tied! };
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
