import { keyOfKind, moveKind } from "@gridwalk/faults";
import {
  type CheckedRules,
  contains,
  indexAt,
  type Puzzle,
  type State,
  settled,
} from "@gridwalk/problem";
import type { CaseMaker } from "../case-maker.js";
import { surveyFor } from "../extras.js";
import { OPEN } from "../generate/plan.js";
import { cornerToCorner } from "../generate/shapes.js";
import type { Random } from "../random.js";
import type { Batch } from "./test-file.js";

const MOST_WALKS = 1500;

interface Stride {
  readonly to: State;
  readonly kind: string;
}

/**
 * Random walks under the rules, with every other cell walled, until each kind of move is in one.
 * No random grid needs a jump away from the goal, but such a walk does.
 */
export function* loneRoutes(maker: CaseMaker): Generator<Batch> {
  const { problem, layout, random } = maker;
  const { wall } = layout;
  const { hasJumps, moveKinds } = surveyFor(problem);
  if (wall === undefined || !hasJumps) return;
  const drawn = cornerToCorner(OPEN)(random, maker.small(9), problem);
  const open = settled(layout, { ...drawn, numbers: maker.numbersAt(1) });
  if (problem.breach(open)) return;
  const rules = problem.rules(open);
  const unused = new Set(moveKinds.map(keyOfKind));
  for (let left = MOST_WALKS; left > 0 && unused.size > 0; left--) {
    const strides = randomRoute(open, rules, random);
    if (!strides?.some(({ kind }) => unused.has(kind))) continue;
    const cells = open.cells.map(() => wall);
    for (const { to } of strides) cells[indexAt(open, to)] = open.cells[indexAt(open, to)]!;
    for (const { kind } of strides) unused.delete(kind);
    yield {
      name: "lone-route",
      purpose: "One winding route, which needs moves in every direction.",
      cases: [problem.legalCase(settled(layout, { ...open, cells }))],
      catches: ["direction-missing"],
    };
  }
}

/** A walk to a goal, unless it gets stuck. It never enters a cell that an earlier move could have. */
function randomRoute(open: Puzzle, rules: CheckedRules, random: Random): Stride[] | undefined {
  const strides: Stride[] = [];
  const inReach = new Set(rules.starts.map((start) => indexAt(open, start)));
  for (let at = rules.starts[0]; at; at = strides.at(-1)?.to) {
    if (rules.goal(at)) return strides;
    const from = at;
    const ways: Stride[] = [];
    rules.moves(
      from,
      (to, _, action) => {
        if (!contains(open, to) || inReach.has(indexAt(open, to))) return;
        inReach.add(indexAt(open, to));
        ways.push({ to: { ...to }, kind: keyOfKind(moveKind(from, to, action)) });
      },
      strides.length,
    );
    if (ways.length === 0) break;
    strides.push(ways.find(({ to }) => rules.goal(to)) ?? random.pick(ways));
  }
  return undefined;
}
