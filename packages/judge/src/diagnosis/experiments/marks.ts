import type { Cell } from "@gridwalk/grid-core";
import { type Case, cellAt, indexAt, type Problem } from "@gridwalk/problem";
import { take } from "../../parallel.js";
import { named, seenIgnores } from "../advice.js";
import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import { loneRoute } from "../lone-route.js";
import { foundShortCut, type Probe, wrongAmong } from "../prober.js";
import { rivalTraps } from "../rival-traps.js";
import { chain, where } from "../sampler.js";
import { MOST_GRAPH_CELLS } from "../state-graph.js";
import { DEARER, isSafe, ofKind, threatsTo } from "../threats.js";

const TRAPS = { sure: 10, tied: 15 };
/** The share of the traps that a program with the fault fails: of the sure ones, and of the ties. */
const SURE_SHARE = 0.7;
const TIE_SHARE = 0.2;
const CONTROLS = 20;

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

function inWords(kind: string): string {
  return kind === DEARER
    ? "a dearer route gets to a cell of the best one in no more steps"
    : `a route with another "${kind}" gets to a cell of the best one no later`;
}

async function test(lab: Lab, failure: Probe, kind: string): Promise<Test> {
  const { prober } = lab;
  const sure = await prober.ask(rivalTraps(lab, failure, kind, TRAPS.sure, "sure"));
  const failsMost = (probes: readonly Probe[], least: number): boolean =>
    wrongAmong(probes).length >= Math.max(probes.length * least, PATTERN) &&
    !probes.some(foundShortCut);
  // A first arrival does harm only if it takes the very state of the route, or ends the search.
  if (failsMost(sure, kind === DEARER ? SURE_SHARE / 2 : SURE_SHARE))
    return { kind, probes: sure, isProven: true };
  // A program that passes the sure traps may still have the fault, if its marks hold the cost too.
  // Where all moves cost the same, they cannot.
  const { isWeighted } = threatsTo(lab.problem, failure.puzzle)[0]!;
  if (kind === DEARER || (sure.length >= PATTERN && !isWeighted))
    return { kind, probes: sure, isProven: false };
  const ties = await prober.ask(rivalTraps(lab, failure, kind, TRAPS.tied, "tied"));
  const probes = [...sure, ...ties];
  return { kind, probes, isProven: failsMost(probes, TIE_SHARE) || failsMost(ties, TIE_SHARE) };
}

/** The rival's cells that are off the route; or if it has none, the cell where the two clash. */
function rivalOf(problem: Problem, { puzzle }: Case, kind: string): Cell[] {
  const route = new Set([...problem.route(puzzle)!].map((step) => indexAt(puzzle, step)));
  const way = threatsTo(problem, puzzle).find((each) => each.blocks(ofKind(kind)))!;
  const all = way.rivalCells(kind);
  const own = new Set(all.filter((at) => !route.has(at)));
  return (own.size > 0 ? [...own] : all.slice(-1)).map((at) => cellAt(puzzle, at));
}
