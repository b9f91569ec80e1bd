import { programFault } from "@gridwalk/faults";
import type { Peak, Trial } from "@gridwalk/judge";
import { FLOOR, isFloor, type Puzzle, sideOf, sizeOf, withKinds } from "@gridwalk/problem";
import {
  type Conclusion,
  type Context,
  type Finding,
  isSmall,
  PATTERN,
  type SlowRuns,
} from "../experiment.js";
import { loneRoute } from "../lone-route.js";
import { type Response, rightCount, withinAllowance } from "../runs.js";
import { isOverLimit } from "../slow.js";
import { isMeasurable, statesIn, workIn } from "../timing.js";
import type { Amount } from "../words/evidence.js";
import { type Phrase, say, wordFor } from "../words/phrase.js";
import { pace } from "./pace.js";

/**
 * How many pairs of states a program can go through in a second, if it starts quickly or if not.
 * One that takes longer than that is slower than a whole search for each state would be.
 */
const PAIRS_A_SECOND = { quick: 1e8, slow: 3e6 };
/** No state needs this many megabytes, so it must be held many times over. */
const MEGABYTES_A_STATE = 0.004;
/** The rules take under a second to count the states of so many cells. */
const FEW_CELLS = 10_000;

/** How the time or the memory grows on the way to a slow input. */
export async function growth(context: Context): Promise<Finding> {
  const { evidence, ...rest } = await conclusionOn(context, context.slow!);
  return { ...rest, strength: "tendency", opening: evidence[0]!, evidence: evidence.slice(1) };
}

async function conclusionOn(context: Context, slow: SlowRuns): Promise<Conclusion> {
  const { problem, runs, pool, tester } = context;
  const { counterexample, finished } = slow;
  const { cases, verdict } = counterexample;
  const { puzzle } = cases[0]!;
  const points = slowestBySize(
    finished.filter((trial) => verdict === "MLE" || isMeasurable(tester, trial)),
    cases.length > 1 ? Infinity : puzzle.cells.length,
  );
  const evidence = [figuresOf(context, counterexample, points)];
  let passesAlone = false;
  await withinAllowance(async () => {
    const small = [...pool.typical].sort((a, b) => sideOf(a.puzzle) - sideOf(b.puzzle));
    await runs.ask(small.slice(0, 2 * PATTERN));
    if (cases.length > 1 || puzzle.cells.length > FEW_CELLS) return;
    if (isTiny(context, puzzle)) evidence.push(...(await withoutAKind(context, puzzle)));
    const lone = evidence.length === 1 ? loneRoute(problem, cases[0]!) : undefined;
    const alone = lone?.walled.length ? await runs.askOne(lone) : undefined;
    if (!alone?.isRight) return;
    passesAlone = true;
    evidence.push(say("passesLoneRoute", alone.verdict));
  });

  const others = runs.results.filter(({ trial }) => trial !== counterexample);
  const ended = others.filter(({ trial }) => !isOverLimit(trial));
  const right = rightCount(ended);
  if (others.length === 0) return { evidence };
  if (ended.length === 0) {
    // The cut-off may be too short for this program, or for a busy machine, even to start.
    const again = others.find(({ verdict }) => verdict === "TLE");
    const whole = again && (await runs.runInFull([again]));
    if (whole && !isOverLimit(whole)) {
      const took = say("finishesSmall", sizeOf(again.puzzle), whole.outcome.seconds);
      return { evidence: [...evidence, took], hint: say("slowAnyway") };
    }
    const tried = say("finishedNone", others.length, tester.cutOff);
    return {
      evidence: [...evidence, tried],
      hint: say(verdict === "MLE" ? "alwaysLarge" : "neverEnds"),
    };
  }
  evidence.push(say("rightWhenFinished", right));
  // A search that is run again for each wall is slow too, but more walls do not make it quick.
  const isOneSearch = passesAlone || verdict === "MLE" || isSmall(cases[0]!);
  const explodes =
    isOneSearch &&
    longRuns(context, slow, points).some((trial) => isOutOfProportion(context, trial, ended));
  if (explodes && right.part >= PATTERN)
    return { evidence, fault: programFault("search-explodes") };
  const found = cases.length === 1 && verdict !== "OLE" ? await pace(context, slow) : undefined;
  return { ...found, evidence: evidence.toSpliced(1, 0, ...(found?.evidence ?? [])) };
}

function figuresOf(
  { tester }: Context,
  { cases, verdict }: Trial,
  points: readonly Trial[],
): Phrase {
  const amountOf = ({ seconds, megabytes }: Peak): Amount =>
    verdict === "MLE" ? { megabytes: megabytes ?? 0 } : { seconds };
  const table = points.map(
    (trial) => [sizeOf(trial.cases[0]!.puzzle), amountOf(trial.outcome)] as const,
  );
  const limit = verdict === "OLE" ? undefined : amountOf(tester.limits);
  return cases.length > 1
    ? say("growsWithCases", table, cases.length, limit)
    : say("growsWithSize", table, sizeOf(cases[0]!.puzzle), limit);
}

/** The runs whose length says something. One stopped at the cut-off may have been slow only to start. */
function longRuns(
  { tester }: Context,
  { counterexample, smallest }: SlowRuns,
  points: readonly Trial[],
): Trial[] {
  const long = points.filter(({ outcome }) => outcome.seconds > 2 * tester.cutOff);
  return [counterexample, ...long, ...(tester.quick ? [smallest] : [])];
}

/** On a grid this small, a search that is merely wasteful would end. */
export function isTiny({ pool }: Context, { cells }: Puzzle): boolean {
  return cells.length <= (pool.smallSides[0] + 1) ** 2;
}

/** A search that never ends on a tiny grid often goes round in one kind of cell. */
async function withoutAKind({ problem, runs }: Context, puzzle: Puzzle): Promise<Phrase[]> {
  const { layout } = problem;
  const nameOf = (kind: number): string => layout.kinds[kind]!.name;
  const special = [...puzzle.cells].filter(
    (kind) => !isFloor(layout, kind) && kind !== layout.wall,
  );
  for (const name of new Set(special.map(nameOf))) {
    const plain = problem.legalCase(
      withKinds(puzzle, (kind) => (nameOf(kind) === name ? FLOOR : kind)),
    );
    const result = plain && (await runs.askOne(plain));
    if (result?.isRight)
      return [
        say(
          "passesWithoutKind",
          result.verdict,
          wordFor(problem, "cell", name),
          wordFor(problem, "cell", "floor"),
        ),
      ];
  }
  return [];
}

/** Whether a run used far more than its states can account for. `ended` shows what any run uses. */
function isOutOfProportion(
  { problem, tester }: Context,
  trial: Trial,
  ended: readonly Response[],
): boolean {
  const { puzzle } = trial.cases[0]!;
  if (trial.cases.length > 1 || puzzle.cells.length > FEW_CELLS || trial.verdict === "OLE")
    return false;
  const states = statesIn(problem, puzzle);
  const { megabytes } = trial.outcome;
  const least = Math.min(...ended.map((result) => result.trial.outcome.megabytes ?? 0));
  const most = tester.limits.megabytes;
  // A queue that runs away may meet the time limit just before the memory limit.
  const held = trial.verdict === "MLE" ? most : (megabytes ?? 0);
  if (least < most / 2 && held > most / 2 && held - least > states * MEGABYTES_A_STATE) return true;
  if (trial.verdict === "MLE") return false;
  return workIn(tester, trial) * PAIRS_A_SECOND[tester.quick ? "quick" : "slow"] > states ** 2;
}

/** Up to three runs of growing size and growing time, which end with the slowest. */
function slowestBySize(finished: readonly Trial[], fewerThan: number): Trial[] {
  const cellsOf = (trial: Trial): number => trial.cases[0]!.puzzle.cells.length;
  const points: Trial[] = [];
  for (const trial of finished.toSorted((a, b) => b.outcome.seconds - a.outcome.seconds)) {
    if (cellsOf(trial) < (points[0] ? cellsOf(points[0]) : fewerThan)) points.unshift(trial);
  }
  return points.slice(-3);
}
