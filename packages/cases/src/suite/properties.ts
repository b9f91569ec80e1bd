import { sameCell } from "../../cells.js";
import { drawAny, drawCase, LEAST_SIDE } from "../../data/draw-case.js";
import { NO_ROUTE } from "../../data/families.js";
import type { Random } from "../../data/random.js";
import { FLOOR, terrainOf } from "../../data/sketch.js";
import { spiral, withSpecials } from "../../data/terrain.js";
import { type Case, type TestData, toCase } from "../../data/test-data.js";
import { SMALL_SIDE, symmetries } from "../../data/traps.js";
import { largest, longest, smallest } from "./search.js";
import { fileOf, type Test } from "./test.js";

/** A test's purpose, and its cases. */
type Draft = readonly [purpose: string, cases: Case[]];
type Pair = readonly [small: Draft, large: Draft];

/** A small test and a large one for each mistake that is a property of a program's failures. */
export function propertyTests(data: TestData, random: Random): Test[] {
  const { manyCases, alwaysRoute } = data.limits;
  const makers: Record<string, typeof layout> = {
    "wrong-layout": layout,
    "fails-at-full-size": fullSize,
    "cost-capped": cappedCost,
    ...(manyCases && { "state-not-reset": staleState }),
    ...(!alwaysRoute && { "no-route-mishandled": noRoute }),
  };
  return Object.entries(makers).flatMap(([id, make]) =>
    make(data, random).map(([purpose, cases], index) => ({
      name: `${index === 0 ? "small" : "large"}-${id}`,
      purpose,
      cases,
      catches: [id],
    })),
  );
}

function layout(data: TestData, random: Random): Pair {
  const eachKind = (find: typeof smallest, count: number): Case[] =>
    fileOf(data, count, (index) =>
      find(data, random, ({ answer }) => (answer === null) === lacksRoute(data, index)),
    );
  return [
    ["The least input with each kind of output.", eachKind(smallest, 2)],
    ["Each kind of output, with numbers of several digits.", eachKind(largest, 12)],
  ];
}

function fullSize(data: TestData, random: Random): Pair {
  const { minSide, maxSide, square } = data.limits;
  const rows = square ? maxSide : minSide;
  const along = toCase(data, {
    ...terrainOf({ rows, cols: maxSide }, () => FLOOR),
    start: { row: rows - 1, col: 0 },
    goal: { row: rows - 1, col: maxSide - 1 },
  });
  const coil = withSpecials(random, spiral({ rows: maxSide, cols: maxSide }), 0.3);
  const wound = symmetries(
    data,
    toCase(data, { ...coil, start: { row: 0, col: 0 }, goal: { row: maxSide - 3, col: 2 } }),
  );
  return [
    [
      "The plainest input of the full length, with an end on the last cell.",
      fileOf(data, 2, (index) => symmetries(data, along)[index * 4]!),
    ],
    [
      "The full size, with a route along the whole of the last row and the last column.",
      fileOf(data, wound.length, (index) => wound[index]!),
    ],
  ];
}

function cappedCost(data: TestData, random: Random): Pair {
  const { maxSide } = data.limits;
  const outruns = ({ answer, rows, cols }: Case): boolean => (answer ?? 0) > rows + cols;
  return [
    [
      "The smallest input found whose answer passes its rows plus its columns.",
      [smallest(data, random, outruns)],
    ],
    [
      "The longest answer found, at each side that the file has.",
      fileOf(data, maxSide - 1, (index) => longest(data, random, maxSide - index)),
    ],
  ];
}

function staleState(data: TestData, random: Random): Pair {
  const { maxSide } = data.limits;
  const quick = smallest(data, random, ({ answer }) => answer !== null);
  const slow = smallest(
    data,
    random,
    ({ answer, goal }) => (answer ?? 0) > quick.answer! && sameCell(goal, quick.start),
  );
  const mixed = Array.from({ length: 10 }, (_, index) => {
    const large = largest(data, random, ({ answer }) => answer !== null);
    const small = drawAny(data, random, [LEAST_SIDE, SMALL_SIDE]);
    const third = lacksRoute(data, index) ? drawCase(data, NO_ROUTE, random) : large;
    return [large, third, small, drawAny(data, random, [LEAST_SIDE, maxSide])];
  });
  return [
    ["A case, then a longer one that ends where the first began.", [quick, slow]],
    ["Large and small cases in turn, some twice running, some with no route.", mixed.flat()],
  ];
}

function noRoute(data: TestData, random: Random): Pair {
  const { maxSide } = data.limits;
  return [
    ["The smallest input with no route.", [smallest(data, random, (each) => each.answer === null)]],
    [
      "The full size, with a wall between the ends.",
      fileOf(data, 16, () => drawCase(data, NO_ROUTE, random, { rows: maxSide, cols: maxSide })),
    ],
  ];
}

/** True for every other case, where the judge sets cases with no route. */
function lacksRoute({ limits }: TestData, index: number): boolean {
  return !limits.alwaysRoute && index % 2 === 1;
}
