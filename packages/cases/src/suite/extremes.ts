// The full size at its most demanding: the longest answers, the most states and the most ties.

import type { Size } from "@gridwalk/grid-core";
import {
  type Case,
  type Puzzle,
  settled,
  specialKinds,
  terrainOf,
  withKinds,
} from "@gridwalk/problem";
import { dearestIn } from "../answers.js";
import type { CaseMaker } from "../case-maker.js";
import { unlimited } from "../cost-limit.js";
import { surveyFor } from "../extras.js";
import { climb } from "../find.js";
import { barrierThickness, withBarrier } from "../generate/barrier.js";
import { TIES } from "../generate/families.js";
import { leavesByBorder } from "../generate/framed.js";
import { innerSize, puzzleFrom } from "../generate/from-plan.js";
import { BLOCKED, OPEN, SPECIAL, turnedPlan } from "../generate/plan.js";
import { cornerToCorner, halfWay, withEveryKind } from "../generate/shapes.js";
import { allowedSize, clamp, fullSize } from "../generate/sizes.js";
import type { Batch } from "./test-file.js";

export function* longestAnswers(maker: CaseMaker, size: Size): Generator<Batch> {
  const { problem, layout, random } = maker;
  const length = (made: Case | undefined): number => dearestIn(made?.answer);
  const longest = (room: Size): Case | undefined => {
    const cells = room.rows * room.cols;
    const staircases = maker.named("staircase");
    const families = [...maker.named("corridor", "maze"), ...maker.own];
    // A staircase is the longest for most rules, but only in some of its shifts and turns.
    const shaped = [
      ...families,
      ...Array(clamp(Math.floor(60_000 / cells), [0, 60])).fill(staircases[0]),
    ].map((family) => maker.puzzleOf(family, room, maker.numbersAt(0)));
    // With no wall to lengthen a route, the most that can be done is to make every cell dear.
    const open = layout.wall === undefined && cornerToCorner(OPEN)(random, room, problem);
    const even = open
      ? layout.kinds.map((_, kind) =>
          settled(
            layout,
            unlimited(
              maker.problem,
              withKinds(open, () => kind),
            ),
          ),
        )
      : [];
    const drawn = [...shaped, ...even]
      .map((puzzle) => problem.legalCase(puzzle))
      .reduce((best, next) => (length(next) > length(best) ? next : best));
    return drawn && climb(maker, drawn, length, { tries: cells <= 100 ? 150 : 0 });
  };
  const showsCost =
    surveyFor(problem).kind === "table" || problem.output([1]) !== problem.output([2]);
  yield {
    name: "longest",
    purpose: "The longest answers that were found, on a large grid and on a small one.",
    cases: [longest(size), longest(maker.small(3))],
    catches: showsCost ? ["cost-capped"] : [],
  };
}

export function* mostWork(maker: CaseMaker, size: Size): Generator<Batch> {
  const { problem, layout, random } = maker;
  const numbers = maker.numbersAt(1);
  const filled = (role: number): Puzzle =>
    maker.puzzleOf({ generate: cornerToCorner(role) }, size, numbers);
  // A spare exit beside the start would end the search at once.
  const fewest = layout.places.reduce((sum, { count }) => sum + Math.max(count[0], 1), 0);
  const isFar = ({ puzzle }: Case): boolean => puzzle.places.length <= fewest;
  const roles = specialKinds(layout).length > 0 ? [OPEN, SPECIAL] : [OPEN];
  yield {
    name: "open-ground",
    family: "open",
    purpose: "No walls, and the ends far apart: the most routes.",
    cases: roles.map((role) => maker.firstLegal(() => filled(role), isFar)),
    catches: ["search-explodes", "fails-at-full-size"],
  };
  for (const family of TIES) {
    yield {
      name: `chain-of-${family.name}`,
      family: family.name,
      purpose: "The number of best routes doubles again and again.",
      cases: [maker.firstLegal(() => maker.puzzleOf(family, size, maker.numbersAt(0)), isFar)],
      catches: ["search-explodes"],
    };
  }
  if (layout.wall === undefined) return;
  const thickness = barrierThickness(problem, numbers);
  const sealed = (): Puzzle =>
    withBarrier(problem, withEveryKind(layout, random, filled(OPEN)), 1, thickness);
  const detour = (): Puzzle => withEveryKind(layout, random, filled(OPEN));
  yield {
    name: "most-states",
    purpose:
      "Nearly open ground with every kind of cell, and the goal as hard to reach as it may be.",
    cases: [maker.firstLegal(layout.alwaysRoute ? detour : sealed, isFar)],
    catches: layout.alwaysRoute ? [] : ["no-route-mishandled", "search-explodes"],
  };
  if (thickness === 1 || leavesByBorder(problem)) return;
  const barred = (): Puzzle => {
    const open = filled(OPEN);
    return withBarrier(problem, open, halfWay(open, thickness), thickness - 1);
  };
  yield {
    name: "thick-barrier",
    family: "barrier",
    purpose: "A band of wall between the ends, as thick as can be passed.",
    cases: [maker.firstLegal(barred, isFar)],
    catches: ["search-explodes"],
  };
}

/** The largest and the thinnest grids, with the only route along their borders. */
export function* sizeLimits(maker: CaseMaker): Generator<Batch> {
  const { layout, random } = maker;
  const full = fullSize(layout);
  const alongBorders = (wanted: Size, symmetry: number): Case | undefined => {
    const size = innerSize(layout, allowedSize(layout, wanted));
    const goal = { row: size.rows - 1, col: size.cols - 1 };
    const terrain = terrainOf(size, (row, col) =>
      row === 0 && col === goal.col ? SPECIAL : row === 0 || col === goal.col ? OPEN : BLOCKED,
    );
    const plan = turnedPlan({ ...terrain, start: { row: 0, col: 0 }, goal }, symmetry);
    return maker.firstLegal(() => unlimited(maker.problem, puzzleFrom(layout, random, plan)));
  };
  const thin = layout.square
    ? []
    : [alongBorders({ ...full, rows: 1 }, 0), alongBorders({ ...full, cols: 1 }, 0)];
  const oneLess = { rows: full.rows - 1, cols: full.cols - 1 };
  yield {
    name: "size-limits",
    family: "largest",
    purpose: "The largest and the thinnest grids, with a route along the whole of each border.",
    cases: [...thin, alongBorders(full, 0), alongBorders(full, 3), alongBorders(oneLess, 0)],
    catches: ["fails-at-full-size"],
  };
}
