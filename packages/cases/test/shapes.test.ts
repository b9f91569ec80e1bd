import { Problem } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { puzzleOf, walk } from "../../../test-support/problems.js";
import {
  draftMaker,
  generateCase,
  inTurn,
  partsOf,
  Random,
  shrink,
  simpler,
  symmetries,
} from "../src/index.js";

const TOWER = walk({ lines: ["layers rows cols", "grid"], layers: [1, 9] });

const lineWith = (input = {}) =>
  new Problem(
    {
      name: "line",
      statement: "Step back, or jump to three times the point.",
      limits: { seconds: 1, megabytes: 64 },
      input: {
        lines: ["start goal"],
        lastPoint: 1000,
        places: { start: "point", goal: "point" },
        ...input,
      },
      rules: ({ start, goal }, { same }) => ({
        starts: [start],
        moves({ row, col }, go) {
          go({ row, col: col - 1 });
          go({ row, col: 3 * col });
        },
        goal: (state) => same(state, goal),
      }),
      output: (cost) => cost ?? -1,
    },
    { path: "line.mjs", code: "" },
  );

async function smallest(problem, input, holds) {
  const first = problem.legalCase(puzzleOf(problem, input));
  const keep = inTurn(async (made) => (holds(made) ? made : undefined));
  return problem.input([
    (await shrink([first], ({ puzzle }) => simpler(problem, puzzle), keep)).puzzle,
  ]);
}

test("every way to turn layers keeps the answer, and some make another side the layers", () => {
  const random = new Random(1);
  for (let left = 30; left > 0; left--) {
    const { puzzle, answer } = generateCase(TOWER, random, [3, 5]);
    expect(new Set(symmetries(TOWER, puzzle).map((image) => image.answer))).toEqual(
      new Set([answer]),
    );
  }
  const images = symmetries(TOWER, puzzleOf(TOWER, "1 2 3\nS..\n..T"));
  expect(new Set(images.map(({ puzzle }) => puzzle.layers))).toEqual(new Set([1, 2, 3]));
});

test("a shrunk case has as few layers as it can", async () => {
  const input = "4 2 2\nS.\n..\n..\n..\n..\n#.\n..\n.T";
  expect(await smallest(TOWER, input, ({ answer }) => answer >= 3)).toMatch(/^1 /);
  const climbs = ({ puzzle: { places, rows, layers } }) =>
    Math.abs(places[0].row - places[1].row) >= rows / layers;
  expect(await smallest(TOWER, input, climbs)).toBe("2 1 1\nS\nT\n");
});

test("a route may use the line far past its two points, but not past its end", () => {
  const line = lineWith();
  expect(line.solve(puzzleOf(line, "100 101"))).toBe(68);
  const short = lineWith({ lastPoint: 101 });
  expect(short.solve(puzzleOf(short, "100 101"))).toBeNull();
});

test("a shrunk case on a line has small numbers", async () => {
  expect(
    await smallest(
      lineWith(),
      "900 17",
      ({ puzzle: { places } }) => places[0].col - places[1].col >= 3,
    ),
  ).toBe("3 0\n");
});

test.each([
  [() => lineWith({ places: { start: "S" } }), 'input.places.start: expected "point"'],
  [() => lineWith({ numbers: { side: [1, 5] } }), "a line has no grid"],
  [() => walk({ layers: [1, 5] }), 'no line holds "layers"'],
  [() => walk({ blankAfterLayer: true }), "it needs input.layers"],
  [() => puzzleOf(lineWith(), "3 1001"), "the goal is off the line"],
])("a shape that cannot be is refused (%#)", (make, cause) => {
  expect(make).toThrow(cause);
});

test("a suite is refused where its smallest grid is huge", () => {
  const long = walk({ lines: ["grid"], numbers: { rows: [1, 1], cols: [100_001, 100_001] } });
  expect(() => draftMaker(long, {}, 1)({ part: 0, draft: 0 })).toThrow(
    "the smallest grid has 100001 cells",
  );
});

test("a part that needs more than its effort is refused by name, and later work is not", () => {
  const parts = partsOf(TOWER, {}).filter(({ name }) => name === "close calls");
  expect(() => draftMaker(TOWER, {}, 1, parts, 5000)({ part: 0, draft: 0 })).toThrow(
    '"close calls" need a search of over 5000',
  );
  expect(TOWER.solve(puzzleOf(TOWER, "2 1 1\nS\nT"))).toBe(1);
});
