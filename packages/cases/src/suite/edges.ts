// The smallest grids, and the ends in every awkward position.

import { ahead, type Cell, type Size } from "@gridwalk/grid-core";
import { type Case, FLOOR, settled, terrainOf, withKinds } from "@gridwalk/problem";
import type { CaseMaker } from "../case-maker.js";
import { unlimited } from "../cost-limit.js";
import { innerSize, puzzleFrom } from "../generate/from-plan.js";
import { BLOCKED, OPEN, type Plan, SPECIAL } from "../generate/plan.js";
import { cornerToCorner } from "../generate/shapes.js";
import { allowedSize, clamp, fullSize, marginOf } from "../generate/sizes.js";
import { scattered } from "../generate/terrain.js";
import { FLIP_LAYERS, turned } from "../symmetry.js";
import type { Batch } from "./test-file.js";

export function* smallestGrids(maker: CaseMaker): Generator<Batch> {
  const { layout, problem, random } = maker;
  const walls = 2 * marginOf(layout);
  const bare = (rows: number, cols: number, end: 0 | 1): Case | undefined => {
    const size = allowedSize(layout, { rows: rows + walls, cols: cols + walls });
    const numbers = maker.numbersAt(end);
    return maker.firstLegal(() =>
      settled(layout, { ...cornerToCorner(OPEN)(random, size, problem), numbers }),
    );
  };
  yield {
    name: "smallest",
    family: "smallest",
    purpose: "The smallest grids, with no walls.",
    cases: [bare(1, 1, 0), bare(1, 1, 1), bare(1, 2, 0), bare(2, 1, 1), bare(2, 2, 0)].concat(
      bare(1, 3, 1),
      bare(3, 1, 0),
    ),
    catches: ["wrong-layout"],
  };
}

/** Nothing but floor, and only the places that every grid must have. */
export function* plainGround(maker: CaseMaker): Generator<Batch> {
  const { layout, problem, random } = maker;
  const plain = (extra: number, end: 0 | 1): Case | undefined => {
    const drawn = cornerToCorner(OPEN)(random, maker.small(extra), problem);
    const places = layout.places.flatMap(({ name, count: [least] }) =>
      drawn.places.filter((place) => place.name === name).slice(0, least),
    );
    const draft = { ...withKinds(drawn, () => FLOOR), places, numbers: maker.numbersAt(end) };
    return problem.legalCase(settled(layout, draft));
  };
  yield {
    name: "plain-ground",
    purpose: "Every cell is plain floor.",
    cases: [plain(0, 0), plain(3, 1)],
  };
}

export function* closeEnds(maker: CaseMaker): Generator<Batch> {
  const mostPlaces = maker.layout.places.reduce((sum, { count }) => sum + count[1], 0);
  if (hasFixedEnds(maker) || mostPlaces < 2) return;
  const size = innerSize(maker.layout, maker.small(2));
  const start = { row: size.rows >> 1, col: size.cols >> 1 };
  const beside = (index: number): Cell => {
    const { row, col } = ahead(start, index % 4);
    return { row: clamp(row, [0, size.rows - 1]), col: clamp(col, [0, size.cols - 1]) };
  };
  const on = (role: number, goal: Cell): Case | undefined =>
    fromPlan(maker, () => ({ ...terrainOf(size, () => role), start, goal }));
  yield {
    name: "ends-touching",
    purpose: "The ends are side by side, in each direction.",
    cases: maker.several(12, 4, (index) => on([BLOCKED, SPECIAL, OPEN][index % 3]!, beside(index))),
    catches: ["ends-adjacent"],
  };
  yield {
    name: "ends-coinciding",
    purpose: "The start is on the goal's cell.",
    cases: maker.several(8, 4, (index) => on(index % 2 === 0 ? OPEN : BLOCKED, start)),
    catches: ["ends-adjacent"],
  };
}

/** The two ends of a line, and its middle, from which a move that doubles gets to the end or just past it. */
export function* endsOfTheLine(maker: CaseMaker): Generator<Batch> {
  const { layout } = maker;
  if (!layout.isLine) return;
  const last = layout.cols[1] - 1;
  const half = last >> 1;
  // biome-ignore format: start and goal
  const pairs = [[0, last], [last, 0], [last, last], [last - 1, last], [last, last - 1], [half, last], [half + 1, last], [half, last - 1], [1, last - 1]] as const;
  const line = terrainOf(fullSize(layout), () => OPEN);
  yield {
    name: "ends-of-the-line",
    purpose: "The start or the goal is at an end of the line, or beside it.",
    cases: pairs.map(([from, to]) =>
      fromPlan(maker, () => ({ ...line, start: { row: 0, col: from }, goal: { row: 0, col: to } })),
    ),
    catches: ["border-mishandled", "fails-at-full-size"],
  };
}

/** The most layers, each of them small, with the ends in the first and the last. */
export function* towers(maker: CaseMaker): Generator<Batch> {
  const { layout, problem } = maker;
  if (!layout.layers) return;
  const size = { ...maker.small(0), depth: layout.layers[1] };
  const made = maker.firstLegal(() => maker.puzzleOf({ generate: cornerToCorner(OPEN) }, size));
  yield {
    name: "most-layers",
    purpose: "As many layers as there may be, with a route through them all, each way.",
    cases: [made, made && problem.legalCase(turned(problem, made.puzzle, FLIP_LAYERS))],
    catches: ["fails-at-full-size"],
  };
}

/** The four borders, by the heading that points at each, and then the inside. */
const INSIDE = 4;

export function* endsOnBorders(maker: CaseMaker): Generator<Batch> {
  if (hasFixedEnds(maker)) return;
  const { random } = maker;
  const size = innerSize(maker.layout, maker.small(4));
  const cellOn = (border: number, { rows, cols }: Size): Cell => ({
    row:
      border === 0
        ? 0
        : border === 2
          ? rows - 1
          : clamp(random.between(1, rows - 2), [0, rows - 1]),
    col:
      border === 3
        ? 0
        : border === 1
          ? cols - 1
          : clamp(random.between(1, cols - 2), [0, cols - 1]),
  });
  const between = (from: number, to: number): Case | undefined =>
    fromPlan(maker, () => ({
      ...scattered(random, size, 0.25, 0.6),
      start: cellOn(from, size),
      goal: cellOn(to, size),
    }));
  const places = INSIDE + 1;
  yield {
    name: "ends-on-borders",
    purpose: "Each end is inside the grid, or on each of its borders.",
    cases: maker.several(places ** 2, 2 * places, (index) =>
      between(index % places, (index + 2 * Math.floor(index / places)) % places),
    ),
    catches: ["border-mishandled"],
  };
}

function hasFixedEnds({ layout }: CaseMaker): boolean {
  return layout.places.every(({ by }) => by === "corner");
}

function fromPlan(maker: CaseMaker, plan: () => Plan): Case | undefined {
  return maker.firstLegal(() =>
    unlimited(maker.problem, puzzleFrom(maker.layout, maker.random, plan())),
  );
}
