import { familiesOf, fullSize, generatePuzzle, Random } from "@gridwalk/cases";
import { readPuzzles, validateInput } from "@gridwalk/problem";
import { describe, expect, test } from "vitest";
import { CATALOGUE, entryNamed, extrasOf, problemOf } from "../src/index.js";

const square = (side) => side && { rows: side, cols: side };

/** What `generate --seed 1` prints for each side, with no family named and then with each. */
function inputsOf(problem, named, sides) {
  const choices = [named, ...named.map((family) => [family])];
  return choices.flatMap((families) =>
    sides.map((side) => {
      const random = new Random(1);
      const length = problem.layout.cases[1] === 1 ? 1 : 3;
      return problem.input(
        Array.from({ length }, () => generatePuzzle(problem, families, random, square(side))),
      );
    }),
  );
}

test.for(CATALOGUE)(
  "each family of $file.name gives legal bytes, which the seed fixes",
  async (entry) => {
    const { families: extra } = await extrasOf(entry);
    const [inputs, again] = [problemOf(entry), problemOf(entry)].map((problem) =>
      inputsOf(problem, familiesOf(problem, extra), [8]),
    );
    expect(again).toEqual(inputs);
    const problem = problemOf(entry);
    for (const input of inputs) {
      expect(validateInput(problem, { name: input, bytes: Buffer.from(input) })).toBeGreaterThan(0);
      expect(problem.input([...readPuzzles(problem.layout, input)])).toBe(input);
    }
  },
);

test("where any border cell is a goal, most generated grids take more than two steps to leave", () => {
  const problem = problemOf(entryNamed("fire"));
  const random = new Random(1);
  const answers = Array.from({ length: 100 }, () =>
    problem.solve(generatePuzzle(problem, familiesOf(problem), random, square(12))),
  );
  expect(answers.filter((answer) => answer !== null && answer <= 2).length).toBeLessThan(25);
});

describe.each([
  ["monocycle", 400],
  ["swim", 300],
  ["mirror", 750],
])("%s", (name, long) => {
  const problem = problemOf(entryNamed(name));
  const families = familiesOf(problem);

  test.each(families)("$name is legal at every size", (family) => {
    const random = new Random(1);
    const full = fullSize(problem.layout).rows;
    for (const side of [2, 3, 4, 5, 8, full - 1, full, ...Array(5)]) {
      const puzzle = generatePuzzle(problem, [family], random, square(side));
      expect(validateInput(problem, { name, bytes: Buffer.from(problem.input([puzzle])) })).toBe(1);
      if (side) expect(puzzle).toMatchObject(square(side));
      if (family.routeless) expect(problem.solve(puzzle)).toBeNull();
    }
  });

  test.each([1, 2, 3])("a full staircase has a long answer, seed %i", (seed) => {
    const staircase = families.filter((family) => family.name === "staircase");
    const puzzle = generatePuzzle(problem, staircase, new Random(seed), fullSize(problem.layout));
    expect(problem.solve(puzzle)).toBeGreaterThan(long);
  });
});
