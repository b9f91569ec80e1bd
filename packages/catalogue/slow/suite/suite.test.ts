import { allFamilies, buildSuite, catches, fullSize } from "@gridwalk/cases";
import { sideOf, validateInput } from "@gridwalk/problem";
import { beforeAll, describe, expect, test } from "vitest";
import { CATALOGUE, problemOf } from "../../src/index.js";
import { BUGS, firstFailure } from "./bugs.js";

// GRIDWALK_SEEDS=20 tries more seeds.
const SEEDS = Array.from(
  { length: Number(process.env.GRIDWALK_SEEDS ?? 2) },
  (_, index) => index + 1,
);

describe.each(CATALOGUE)("$file.name", async (entry) => {
  const problem = problemOf(entry);
  const extras = { families: await entry.families?.(), mistakes: await entry.mistakes?.(problem) };
  const bugs = BUGS[problem.name].slice(1).flat();

  describe.each(SEEDS)("seed %i", (seed) => {
    const files = [];
    beforeAll(() => {
      for (const file of buildSuite(problem, extras, seed).files()) {
        // The largest grids come last and take the longest, so only one seed builds them.
        if (seed > 1 && file.name.endsWith("size-limits") && !entry.tuned) break;
        files.push(file);
      }
    });

    test("every bug is caught, in every order of moves", () => {
      const escaped = bugs.flatMap(({ bug, orders, mostCells }) =>
        orders.flatMap((order) =>
          firstFailure(problem, files, bug, order, mostCells) ? [] : `${bug} ${order}`,
        ),
      );
      expect(escaped).toEqual([]);
    });

    test.runIf(extras.mistakes)(
      "each named mistake has a file that lists it and catches it",
      () => {
        for (const { id, solvers } of extras.mistakes) {
          const cases = files.flatMap((file) => (file.catches.includes(id) ? file.cases : []));
          expect(
            cases.some((made) => catches(made, solvers[0])),
            id,
          ).toBe(true);
        }
      },
    );

    if (seed > 1) return;

    test("the same program with no bug passes", () => {
      expect(firstFailure(problem, files, "none", [0, 1, 2, 3], 2500)).toBe(0);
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
      for (const { name, extreme } of allFamilies(problem.layout, extras.families)) {
        const own = files.filter(({ family }) => family === name);
        const sides = own.flatMap(({ cases }) => cases.map(({ puzzle }) => sideOf(puzzle)));
        if (extreme !== "largest") expect(Math.min(...sides), name).toBeLessThanOrEqual(11);
        if (extreme !== "smallest") expect(sides, name).toContain(full);
      }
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
