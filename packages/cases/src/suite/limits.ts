// The values on both sides of each limit: the numbers, the cost, and the count of cases.
import {
  arrivalsOf,
  CHEAPEST_FIRST,
  catches,
  shortVisitedArray,
  withNumberOff,
} from "@gridwalk/faults";
import {
  type Case,
  hasRoute,
  type Problem,
  type Puzzle,
  remembered,
  StateGraph,
  withNumber,
} from "@gridwalk/problem";
import type { CaseMaker } from "../case-maker.js";
import { limitedTo, limitingNumber } from "../cost-limit.js";
import { surveyFor } from "../extras.js";
import { climb } from "../find.js";
import { barrierThickness, withBarrier } from "../generate/barrier.js";
import { DENSE } from "../generate/families.js";
import { OPEN } from "../generate/plan.js";
import { cornerToCorner, halfWay } from "../generate/shapes.js";
import { clamp, fullSide } from "../generate/sizes.js";
import { symmetries } from "../symmetry.js";
import { MOST_CASES_IN_A_FILE } from "./pack.js";
import type { Batch } from "./test-file.js";

/** For each number at and beside its limits, cases whose answer changes if it is off by one. */
export function* numberLimits(maker: CaseMaker): Generator<Batch> {
  for (const [name, [least, most]] of Object.entries(maker.layout.numbers)) {
    const values = new Set([least, least + 1, most - 1, most].map((n) => clamp(n, [least, most])));
    yield {
      name: "number-limits",
      purpose: `The answer rests on the exact value of ${name}, at and beside its limits.`,
      cases: [...values].flatMap((value) => {
        const others = [value - 1, value + 1].filter((other) => other >= least && other <= most);
        return others.map((other) => tellingApart(maker, name, value, other));
      }),
    };
  }
  yield* spentLast(maker);
}

/** To show a visited array that is one too short, the route must spend nothing while short cuts run ahead of it. */
function* spentLast(maker: CaseMaker): Generator<Batch> {
  const { problem, layout } = maker;
  if (layout.wall === undefined || surveyFor(problem).limits.length === 0) return;
  const numbers = maker.numbersAt(1);
  const thickness = barrierThickness(problem, numbers) - 1;
  if (thickness === 0) return;
  const size = maker.small(2 * thickness + 6);
  const { lookalikes = [] } = shortVisitedArray(surveyFor(problem));
  yield {
    name: "spent-last",
    purpose: "A winding way to a band of wall round the goal, as thick as can be passed.",
    cases: maker.named("corridor", "maze").map((family) =>
      maker.firstLegal(
        () => withBarrier(problem, maker.puzzleOf(family, size, numbers), 1, thickness),
        (made) => hasRoute(made) && lookalikes.some((solver) => catches(made, solver)),
      ),
    ),
  };
}

function tellingApart(
  maker: CaseMaker,
  name: string,
  value: number,
  other: number,
): Case | undefined {
  const { problem, random } = maker;
  let found: Case | undefined;
  for (const extra of [3, 3, 6, 6, 12, 18, 60]) {
    const size = maker.small(extra);
    const open = withNumber(
      cornerToCorner(OPEN)(random, size, problem),
      name,
      Math.max(value, other),
    );
    const thickness = barrierThickness(problem, open.numbers) - 1;
    const barred = withBarrier(problem, open, halfWay(open, thickness), thickness);
    for (const puzzle of [maker.puzzleOf(DENSE, size), barred, open]) {
      const made = problem.legalCase(withNumber(puzzle, name, value));
      if (made && catches(made, withNumberOff(problem, name, other - value))) return made;
      found ??= made;
    }
  }
  return found;
}

/** Where a route may cost only so much: the dearest that counts, and the cheapest that does not. */
export function* costLimits(maker: CaseMaker): Generator<Batch> {
  const { problem } = maker;
  if (!surveyFor(problem).hasMaxCost) return;
  const near = limitingNumber(problem) === undefined ? underFixedLimit : underOwnLimit;
  yield {
    name: "cost-limit",
    purpose: "The best route costs as much as is allowed, one more, or one less.",
    cases: near(maker),
  };
}

/** The limit is a number of the input, so any case can have it at its answer, and on each side. */
function underOwnLimit(maker: CaseMaker): (Case | undefined)[] {
  const { problem } = maker;
  return maker.named("corridor", "loops", "random", "open", "dense").flatMap((family) => {
    const made = maker.firstLegal(() => maker.puzzleOf(family, maker.small(6)));
    if (typeof made?.answer !== "number") return [];
    const cost = made.answer;
    return [0, -1, 1].map((spare) =>
      problem.legalCase(limitedTo(problem, made.puzzle, cost, spare)),
    );
  });
}

/**
 * A program that tests the limit late may go on from only the first state that has reached it. So
 * the cases on its two sides have as few states there as can be found, and come in every orientation.
 */
function underFixedLimit(maker: CaseMaker): (Case | undefined)[] {
  const { problem, random } = maker;
  const near = (excess: number): Case | undefined => {
    const score = remembered((made: Case) => -distanceFromLimit(problem, made.puzzle, excess));
    let best: Case | undefined;
    for (let start = 0; start < 8 && !(best && score(best) === 0); start++) {
      const family = random.pick(maker.named("loops", "random", "staircase", "maze"));
      const from = maker.caseOf(family, maker.small(6 + 3 * (start >> 1)));
      const climbed = from && climb(maker, from, score, { tries: 400, enough: 0 });
      if (climbed && (!best || score(climbed) > score(best))) best = climbed;
    }
    return best;
  };
  const turned = (made: Case | undefined): Case[] => (made ? symmetries(problem, made.puzzle) : []);
  return [...turned(near(1)), ...turned(near(0)), near(-1), near(2)];
}

/** 0 where the best route is over the limit by `excess`, and alone gets as far as the limit. */
function distanceFromLimit(problem: Problem, puzzle: Puzzle, excess: number): number {
  const rules = problem.rules(puzzle);
  const limit = rules.maxCost ?? 0;
  const graph = new StateGraph(puzzle, { ...rules, maxCost: 2 * limit + 2 });
  const costs: number[] = [];
  let best = Infinity;
  for (const { node, cost } of arrivalsOf(graph, CHEAPEST_FIRST)) {
    if (cost > best) break;
    if (node.isGoal) best = cost;
    if (cost >= limit) costs.push(cost);
  }
  const others = costs.length - new Set(costs).size;
  // The cost comes first, so the other states count for less than 1 in all.
  return Math.abs(best - limit - excess) + others / (others + 1);
}

/** Files of many cases: the fewest, the most, and cases that leave something for the next. */
export function* caseCounts(maker: CaseMaker): Generator<Batch> {
  if (!maker.hasManyCases) return;
  const side = Math.min(fullSide(maker.layout), 50);
  const [noRoute] = maker.named("no-route");
  const routed = (most: number): Case | undefined =>
    maker.firstLegal(() => maker.puzzleOf(DENSE, maker.small(most)), hasRoute);
  yield { name: "fewest-cases", purpose: "As few cases as a file may hold.", cases: [routed(3)] };
  const large = routed(side);
  yield {
    name: "leftovers",
    purpose: "Large and small cases in turn, some twice running, some with no route.",
    cases: [
      routed(0),
      large,
      large,
      routed(2),
      noRoute && maker.caseOf(noRoute, maker.small(2)),
    ].concat(
      routed(side),
      ...maker.several(6, 0, (index) => [
        noRoute && maker.caseOf(noRoute, maker.small(index)),
        maker.anyCase(0, 4),
      ]),
    ),
    catches: ["state-not-reset", "last-case-dropped"],
  };
  const most = Math.min(maker.layout.cases[1], MOST_CASES_IN_A_FILE);
  yield {
    name: "many-cases",
    purpose: "Many small cases in one file.",
    cases: maker.several(most, 0, () => maker.anyCase(0, 3) ?? routed(2)),
  };
}
