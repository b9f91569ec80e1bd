import type { Cell } from "@gridwalk/grid-core";
import { type Case, cellAt, indexAt, type Problem } from "@gridwalk/problem";
import { take } from "../../parallel.js";
import { named, seenIgnores } from "../advice.js";
import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import { loneRoute } from "../lone-route.js";
import { type Probe, wrongAmong } from "../prober.js";
import { chain, where } from "../sampler.js";
import { MOST_GRAPH_CELLS } from "../state-graph.js";
import { DEARER, isSafe, type Threat, threatsTo } from "../threats.js";

const TRAPS = 10;
const CONTROLS = 20;
/** How many edits of the failing case are looked through for traps. */
const EDITS = 400;

/** What cases with one kind of rival, and no other, did to the program. */
interface Test {
  readonly kind: string;
  readonly probes: readonly Probe[];
  readonly isProven: boolean;
}

/**
 * Tells the faults in a search's marks apart. The program must fail where the best route meets one
 * kind of rival alone, and pass the controls, where it meets none.
 */
export async function marks(lab: Lab, failure: Probe): Promise<Finding | undefined> {
  const { problem, prober, sampler } = lab;
  const { puzzle } = failure;
  if (failure.answer === null || puzzle.cells.length > MOST_GRAPH_CELLS) return undefined;
  const kinds = [...new Set(threatsTo(problem, puzzle).flatMap(({ kinds }) => kinds))].filter(
    (kind) => threatsTo(problem, puzzle).some((each) => each.blocks(ofKind(kind))),
  );
  const tests: Test[] = [];
  for (const kind of kinds) tests.push(await test(lab, failure, kind));
  const proven = tests.filter(({ isProven }) => isProven);
  if (proven.length === 0) return undefined;

  // The best controls are traps that an edit or two has made safe.
  const traps = [failure, ...proven.flatMap(({ probes }) => wrongAmong(probes))];
  const safe = (cases: Iterable<Case>): Iterable<Case> =>
    where(cases, (each) => isSafe(problem, each));
  const near = traps.flatMap((trap) => [
    ...take(
      safe(
        chain(
          [loneRoute(problem, trap) ?? trap],
          sampler.wander(trap.puzzle, 20, () => false),
        ),
      ),
      1,
    ),
  ]);
  const controls = await prober.ask([
    ...near,
    ...take(safe(sampler.pool()), CONTROLS - near.length),
  ]);
  const spoilt = wrongAmong(controls).length;
  if (controls.length * 2 < CONTROLS || spoilt * 5 > controls.length) return undefined;

  const evidence = [
    ...proven.map(
      ({ kind, probes }) =>
        `It failed ${share(wrongAmong(probes).length, probes.length)} in which ${inWords(kind)}.`,
    ),
    `It was right on ${share(controls.length - spoilt, controls.length)} with no such rival.`,
  ];
  const { kind } = proven[0]!;
  const mistake = kind === DEARER ? named("first-arrival-final") : seenIgnores(kind);
  if (spoilt > 0)
    return { evidence, hint: "So check the marks and the queue. There may be a second bug." };
  if (proven.length === 1) return { evidence, mistake, marked: rivalOf(problem, failure, kind) };
  return { evidence, mistake: named("route-shut-out") };
}

function ofKind(kind: string, mustBeSure = false): (threat: Threat) => boolean {
  return (threat) => threat.kind === kind && (threat.isSure || !mustBeSure);
}

function inWords(kind: string): string {
  return kind === DEARER
    ? "a dearer route gets to a cell of the best one in no more steps"
    : `a route with another "${kind}" gets to a cell of the best one no later`;
}

async function test(
  { problem, prober, sampler }: Lab,
  failure: Probe,
  kind: string,
): Promise<Test> {
  const ways = ({ puzzle, answer }: Case): ReturnType<typeof threatsTo> =>
    answer === null ? [] : threatsTo(problem, puzzle);
  const meets = (each: Case, mustBeSure: boolean): number =>
    ways(each).filter((way) => way.blocks(ofKind(kind, mustBeSure))).length;
  const isPure = (each: Case): boolean =>
    ways(each).every((way) => !way.blocks((threat) => threat.kind !== kind));
  /** The higher, the surer a program with this fault is to fail, and the clearer the reason. */
  const grade = (each: Case): number =>
    meets(each, false) && meets(each, false) + 2 * meets(each, true) + (isPure(each) ? 4 : 0);

  let level = grade(failure);
  const climbs = (each: Case): boolean => {
    const isNoWorse = grade(each) >= level;
    if (isNoWorse) level = grade(each);
    return isNoWorse;
  };
  const isTrap = (each: Case): boolean => meets(each, false) > 0 && isPure(each);
  const near = [...where(sampler.wander(failure.puzzle, EDITS, climbs), isTrap)];
  const found = [
    ...where(take(sampler.pool(), EDITS / 4), isTrap),
    ...sampler.random.shuffled(near),
  ];
  const isSure = (each: Case): boolean => meets(each, true) === ways(each).length;
  const sure = await prober.ask(found.filter(isSure).slice(0, TRAPS));
  const failed = wrongAmong(sure).length;
  // A first arrival does harm only if it takes the very state of the route, or ends the search.
  const enough = kind === DEARER ? sure.length / 3 : sure.length * 0.8;
  if (failed >= Math.max(enough, PATTERN + 1)) return { kind, probes: sure, isProven: true };

  // Where a rival ties, the order of moves decides. That is proof only if no other fault is left:
  // where all moves cost the same, a mark that is compared the wrong way does as much.
  const isWeighted = near.some((each) => ways(each).some(({ kinds }) => kinds.includes(DEARER)));
  if (kind === DEARER || !(isWeighted || sure.length === 0))
    return { kind, probes: sure, isProven: false };
  const ties = [
    ...sure,
    ...(await prober.ask(found.filter((each) => !isSure(each)).slice(0, TRAPS))),
  ];
  return { kind, probes: ties, isProven: wrongAmong(ties).length >= PATTERN };
}

/** The cells of the rival in the failing case, less those of the route. */
function rivalOf(problem: Problem, { puzzle }: Case, kind: string): Cell[] {
  const route = new Set([...problem.route(puzzle)!].map((step) => indexAt(puzzle, step)));
  const way = threatsTo(problem, puzzle).find((each) => each.blocks(ofKind(kind)))!;
  const cells = new Set(way.rivalCells(kind).filter((at) => !route.has(at)));
  return [...cells].map((at) => cellAt(puzzle, at));
}
