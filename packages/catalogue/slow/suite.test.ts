import {
  buildSuite,
  familiesOf,
  fullSize,
  leastSide,
  mostCells,
  partsOf,
  surveyFor,
  weaknessOf,
} from "@gridwalk/cases";
import { catches } from "@gridwalk/faults";
import { sideOf, validateInput } from "@gridwalk/problem";
import { beforeAll, describe, expect, test } from "vitest";
import { BUGS } from "../../../test-support/programs/bugs.js";
import { RARE_BUGS } from "../../../test-support/programs/rare-bugs.js";
import { fails } from "../../../test-support/programs/run.js";
import { seedsOr } from "../../../test-support/tools.js";
import { CATALOGUE, extrasOf, problemOf } from "../src/index.js";

/** No program runs on larger grids, to save time. */
const MOST_CELLS = 10_000;

/** Past this, the full size takes a second for each file. The tests of `cases` cover such sizes. */
const MOST_CELLS_BUILT = 100_000;

describe.each(CATALOGUE)("$file.name", async (entry) => {
  const problem = problemOf(entry);
  const extras = await extrasOf(entry);
  const bugs = BUGS[problem.name];
  const rare = RARE_BUGS[problem.name] ?? [];
  const isHeavy = mostCells(problem.layout) > MOST_CELLS_BUILT;
  // Luck matters most to the rare bugs.
  const SEEDS = rare.length > 0 ? seedsOr(1, 2) : seedsOr(1);
  const isFailedBy = ({ cases }, bug) => {
    const kept = cases.filter(({ puzzle }) => puzzle.cells.length <= (bug.mostCells ?? MOST_CELLS));
    return kept.length > 0 && fails(problem, bug, kept);
  };
  const failsAny = (files, bug) => files.some((file) => isFailedBy(file, bug));

  describe.each(SEEDS)("seed %i", (seed) => {
    const files = [];
    beforeAll(() => {
      for (const file of buildSuite(problem, extras, seed).files()) {
        if ((isHeavy || seed !== SEEDS[0]) && file.name.endsWith("size-limits")) break;
        files.push(file);
      }
    });

    // A later seed is for the bugs that rest on the order of moves, which only traps catch.
    const rows = [...bugs.filter((row) => seed === SEEDS[0] || row[2][0].order), ...rare];
    test.for(rows)("%s is caught in every form", ([, id, forms]) => {
      // The likeliest files go first: those that list the bug, or that have caught another form.
      const order = files.toSorted((a, b) => b.catches.includes(id) - a.catches.includes(id));
      const missed = forms.filter((bug) => {
        const index = order.findIndex((file) => isFailedBy(file, bug));
        if (index >= 0) order.unshift(...order.splice(index, 1));
        return index < 0;
      });
      expect(missed).toEqual([]);
    });

    test.runIf(entry.tuned && seed === SEEDS[0])(
      "each mistake is caught by a file that lists it, small and large",
      () => {
        const full = sideOf(fullSize(problem.layout));
        const longest = ({ cases }) => Math.max(...cases.map(({ puzzle }) => sideOf(puzzle)));
        const forms = (id) => bugs.flatMap((row) => (row[1] === id ? row[2] : []));
        for (const id of new Set(bugs.map(([, id]) => id))) {
          const listed = files.filter((file) => file.catches.includes(id));
          const plainest = { ...forms(id)[0], mostCells: Infinity };
          if (id !== "overflow")
            expect(
              forms(id).some((bug) => failsAny(listed, bug)),
              id,
            ).toBe(true);
          if (/^(ends-adjacent|route-shut-out|search-explodes)$/.test(id)) continue;
          expect(
            failsAny(
              files.filter((file) => longest(file) === full),
              plainest,
            ),
            id,
          ).toBe(true);
          if (id === "fails-at-full-size") continue;
          expect(
            failsAny(
              files.filter((file) => longest(file) <= 10),
              plainest,
            ),
            id,
          ).toBe(true);
        }
      },
    );

    test.runIf(extras.faults)("every wrong solver of the problem's own faults is caught", () => {
      const cases = files
        .flatMap((file) => file.cases)
        .sort((a, b) => sideOf(a.puzzle) - sideOf(b.puzzle));
      for (const { does, solvers } of extras.faults(surveyFor(problem))) {
        expect(
          solvers.filter((solver) => !cases.some((made) => catches(made, solver))),
          does.en,
        ).toEqual([]);
      }
    });

    if (seed !== SEEDS[0]) return;

    test("the same program with no bug passes", () => {
      expect(failsAny(files, {})).toBe(false);
    });

    test("the files are legal, different and within the limits", () => {
      const inputs = files.map(({ cases }) => problem.input(cases.map(({ puzzle }) => puzzle)));
      for (const [index, input] of inputs.entries()) {
        const { name, cases } = files[index];
        expect(validateInput(problem, { name, bytes: Buffer.from(input) })).toBe(cases.length);
      }
      expect(new Set(inputs).size).toBe(files.length);
      expect(files.length).toBeLessThanOrEqual(150);
      if (entry.tuned) expect(inputs.join("").length).toBeLessThan(2e6);
    });

    test("every family is there at a small size and at the full size", () => {
      const full = sideOf(fullSize(problem.layout));
      // A small line is as long as four rows of a small grid.
      const small = Math.max(11, leastSide(problem.layout) + 7) * (problem.layout.isLine ? 4 : 1);
      const hasFixedEnds = problem.layout.places.every(({ by }) => by === "corner");
      for (const { name, extreme } of familiesOf(problem, extras.families)) {
        // With one kind of cell, one family's large case may be another's, and the suite keeps only one.
        if (problem.layout.kinds.length === 1 && name !== "open") continue;
        // A large grid of that family hardly ever has a route between two corners.
        if (name === "close-ends" && hasFixedEnds && problem.layout.alwaysRoute) continue;
        const own = files.filter(({ family }) => family === name);
        const sides = own.flatMap(({ cases }) => cases.map(({ puzzle }) => sideOf(puzzle)));
        if (extreme !== "largest") expect(Math.min(...sides), name).toBeLessThanOrEqual(small);
        if (extreme !== "smallest" && !isHeavy) expect(sides, name).toContain(full);
      }
    });

    test("at most a quarter of the files are trivial, and the large ones have long routes", () => {
      // A heavy problem's large files are made only as far as the first that ends the warning.
      const all = [...files];
      const large = partsOf(problem, extras).filter(({ name }) => name === "large families");
      const warning = () => weaknessOf(problem, { files: () => all })?.en;
      for (const file of isHeavy
        ? buildSuite(problem, extras, seed, { parts: large }).files()
        : []) {
        if (all.push(file) && !warning()) break;
      }
      expect(warning()).toBeUndefined();
    });

    test("each number is at both of its limits", () => {
      for (const [name, range] of Object.entries(problem.layout.numbers)) {
        const values = files.flatMap(({ cases }) =>
          cases.map(({ puzzle }) => puzzle.numbers[name]),
        );
        expect([Math.min(...values), Math.max(...values)]).toEqual(range);
      }
    });
  });
});
