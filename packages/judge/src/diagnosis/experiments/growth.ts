import { leastCosts } from "@gridwalk/grid-core";
import { counted, FLOOR, isFloor, listed, type Puzzle, sideOf } from "@gridwalk/problem";
import type { Trial } from "../../tester.js";
import { named } from "../advice.js";
import { type Finding, type Lab, PATTERN, passes, share, sizeInWords } from "../experiment.js";
import { loneRoute } from "../lone-route.js";
import { attempt, type Probe } from "../prober.js";
import { isOverLimit, type Slow } from "../slow.js";
import { MOST_GRAPH_CELLS } from "../state-graph.js";

/**
 * How many pairs of states a program can go through in a second, if it starts quickly or if not.
 * One that takes longer than that is slower than a whole search for each state would be.
 */
const PAIRS_A_SECOND = { quick: 1e8, slow: 3e6 };
/** No state needs this many megabytes, so it must be held many times over. */
const MEGABYTES_A_STATE = 0.004;
/** States are counted, and a lone route is tried, on grids of at most this many cells. */
const FEW_CELLS = 10_000;
/** Time that grows faster than this power of the number of cells is taken to multiply. */
const STEEP = 3;
/** A jump of fewer times than this may be noise, however close the sizes are. */
const LEAST_JUMP = 4;

/** How the time or the memory grows on the way to a slow input. */
export async function growth(lab: Lab, slow: Slow): Promise<Finding> {
  const { problem, prober, sampler, tester } = lab;
  const { counterexample, finished } = slow;
  const { cases, verdict } = counterexample;
  const { puzzle } = cases[0]!;
  const points = slowestBySize(finished, cases.length > 1 ? Infinity : puzzle.cells.length);
  const evidence = [inWords(lab, counterexample, points)];
  let passesAlone = false;
  await attempt(async () => {
    const small = [...sampler.survey].sort((a, b) => sideOf(a.puzzle) - sideOf(b.puzzle));
    await prober.ask(small.slice(0, 2 * PATTERN));
    if (cases.length > 1 || puzzle.cells.length > FEW_CELLS) return;
    if (isTiny(lab, puzzle)) evidence.push(...(await withoutAKind(lab, puzzle)));
    const lone = evidence.length === 1 ? loneRoute(problem, cases[0]!) : undefined;
    const alone = lone?.walled.length ? await prober.askOne(lone) : undefined;
    if (!alone?.isRight) return;
    passesAlone = true;
    evidence.push(`It ${passes(alone)} once all but the best route is walled off.`);
  });

  const others = prober.probes.filter(({ trial }) => trial !== counterexample);
  const ended = others.filter(({ trial }) => !isOverLimit(trial));
  const right = ended.filter(({ isRight }) => isRight).length;
  if (others.length === 0) return { evidence };
  if (ended.length === 0) {
    const tried = `It finished none of ${counted(others.length, "small case")} in ${tester.cutOff.toFixed(2)} s and within the other limits.`;
    return {
      evidence: [...evidence, tried],
      hint: verdict === "MLE" ? HINTS.alwaysLarge : HINTS.neverEnds,
    };
  }
  evidence.push(`It was right on ${share(right, ended.length, "other case")} that it finished.`);
  // A search that is run again for each wall is slow too, but more walls do not make it quick.
  const isOneSearch = passesAlone || verdict === "MLE" || puzzle.cells.length <= MOST_GRAPH_CELLS;
  const explodes =
    isSteep(lab, counterexample, points.at(-1)) ||
    (isOneSearch &&
      longRuns(lab, slow, points).some((trial) => isOutOfProportion(lab, trial, ended)));
  if (explodes && right >= PATTERN) return { evidence, mistake: named("search-explodes") };
  return {
    evidence,
    hint: verdict === "MLE" ? HINTS.large : cases.length > 1 ? HINTS.manyCases : HINTS.slow,
  };
}

const HINTS = {
  alwaysLarge: "So the memory does not depend on the input. Add up the sizes of your arrays.",
  neverEnds:
    "Look for a loop that never ends: one that reads the input, or a search that marks nothing.",
  large:
    "Check that a state is marked as it is queued, with the same values as the mark that you test; that a tie is not queued again; and that the marks and the queue use small types.",
  slow: "One search that visits each state once is fast enough. Look for a state that is queued again on a tie or marked too late, a search that is run again for each choice, or a slow step such as list.pop(0) or copying a list.",
  manyCases:
    "The limit is for the whole file. Look for a state that is queued more than once, or for work that a case does not need, such as clearing a large array.",
};

function inWords(lab: Lab, stopped: Trial, points: readonly Trial[]): string {
  const { cases, verdict } = stopped;
  const used = ({ outcome }: Trial): string =>
    verdict === "MLE"
      ? `${Math.ceil(outcome.megabytes ?? 0)} MB`
      : `${outcome.seconds.toFixed(2)} s`;
  const table = points.map((trial) => `${used(trial)} at ${sizeInWords(trial.cases[0]!.puzzle)}`);
  const [others, here] =
    cases.length > 1
      ? ["single cases", `On these ${cases.length} together`]
      : ["smaller grids", `At ${sizeInWords(cases[0]!.puzzle)}`];
  const before = table.length > 0 ? `On ${others} it took ${listed(table)}. ` : "";
  return `${before}${here} it went over ${limitInWords(lab, stopped)}.`;
}

/** The runs whose length says something. One stopped at the cut-off may have been slow only to start. */
function longRuns(
  { tester }: Lab,
  { counterexample, smallest }: Slow,
  points: readonly Trial[],
): Trial[] {
  const long = points.filter(({ outcome }) => outcome.seconds > 2 * tester.cutOff);
  return [counterexample, ...long, ...(tester.quick ? [smallest] : [])];
}

function isSteep(lab: Lab, stopped: Trial, nearest: Trial | undefined): boolean {
  if (!nearest || stopped.verdict === "OLE" || stopped.cases.length > 1) return false;
  const larger = stopped.cases[0]!.puzzle.cells.length / nearest.cases[0]!.puzzle.cells.length;
  return timesOver(lab, stopped, nearest) > Math.max(larger ** STEEP, LEAST_JUMP);
}

/** On a grid this small, a search that is merely wasteful would end. */
export function isTiny({ sampler }: Lab, { cells }: Puzzle): boolean {
  return cells.length <= (sampler.smallSides[0] + 1) ** 2;
}

/** A search that never ends on a tiny grid often goes round in one kind of cell. */
async function withoutAKind({ problem, prober }: Lab, puzzle: Puzzle): Promise<string[]> {
  const { layout } = problem;
  const nameOf = (kind: number): string => layout.kinds[kind]!.name;
  const special = [...puzzle.cells].filter(
    (kind) => !isFloor(layout, kind) && kind !== layout.wall,
  );
  for (const name of new Set(special.map(nameOf))) {
    const cells = puzzle.cells.map((kind) => (nameOf(kind) === name ? FLOOR : kind));
    const plain = problem.legalCase({ ...puzzle, cells });
    const probe = plain && (await prober.askOne(plain));
    if (probe?.isRight) return [`It ${passes(probe)} once each ${name} cell is made plain floor.`];
  }
  return [];
}

/** Whether a run used far more than its states can account for. `ended` shows what any run uses. */
function isOutOfProportion(
  { problem, tester }: Lab,
  trial: Trial,
  ended: readonly Probe[],
): boolean {
  const { puzzle } = trial.cases[0]!;
  if (trial.cases.length > 1 || puzzle.cells.length > FEW_CELLS || trial.verdict === "OLE")
    return false;
  const states = [...leastCosts(puzzle, problem.rules(puzzle)).reached()].length;
  const { seconds } = trial.outcome;
  if (trial.verdict === "MLE") {
    const least = Math.min(...ended.map((probe) => probe.trial.outcome.megabytes ?? 0));
    const { megabytes } = tester.limits;
    return least < megabytes / 2 && megabytes - least > states * MEGABYTES_A_STATE;
  }
  return (seconds - tester.startUp) * PAIRS_A_SECOND[tester.quick ? "quick" : "slow"] > states ** 2;
}

/** How many times the time, or the memory, of a run that ended the stopped one used. */
function timesOver({ tester }: Lab, stopped: Trial, ended: Trial): number {
  const [more, less] = [stopped.outcome, ended.outcome];
  if (stopped.verdict === "MLE") return (more.megabytes ?? 0) / (less.megabytes ?? Infinity);
  return more.seconds / Math.max(less.seconds, tester.cutOff);
}

function limitInWords({ tester }: Lab, { verdict }: Trial): string {
  if (verdict === "OLE") return "the limit on output";
  const { seconds, megabytes } = tester.limits;
  return `the limit of ${verdict === "MLE" ? `${megabytes} MB` : `${seconds} s`}`;
}

/** Up to three runs of growing size and growing time, which end with the slowest. */
function slowestBySize(finished: readonly Trial[], fewerThan: number): Trial[] {
  const cellsOf = (trial: Trial): number => trial.cases[0]!.puzzle.cells.length;
  const points: Trial[] = [];
  for (const trial of finished.toSorted((a, b) => b.outcome.seconds - a.outcome.seconds)) {
    if (cellsOf(trial) < (points[0] ? cellsOf(points[0]) : fewerThan)) points.unshift(trial);
  }
  // Runs that all end at once show no growth.
  return points.length === 1 && points[0]!.outcome.seconds < 0.01 ? [] : points.slice(-3);
}
