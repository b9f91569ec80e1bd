import { buildSuite, partsOf } from "@gridwalk/cases";
import { expect, test } from "vitest";
import { RARE_BUGS } from "../../../test-support/programs/rare-bugs.js";
import { fails } from "../../../test-support/programs/run.js";
import { CATALOGUE, entryNamed, extrasOf, problemOf } from "../src/index.js";

async function hardCases(entry, seed) {
  const [problem, extras] = [problemOf(entry), await extrasOf(entry)];
  const parts = partsOf(problem, extras).filter(({ name }) => name === "hard inputs");
  return [...buildSuite(problem, extras, seed, { parts }).files()].flatMap(({ cases }) => cases);
}

test.for(CATALOGUE.filter(({ hardInputs }) => hardInputs.length > 0))(
  "$file.name has each hard input, whatever the seed",
  async (entry) => {
    const problem = problemOf(entry);
    const cases = await hardCases(entry, 1);
    expect(await hardCases(entry, 2)).toEqual(cases);
    const inputs = cases.map(({ puzzle }) => problem.input([puzzle]));
    for (const input of entry.hardInputs)
      expect(inputs).toContain(problem.input([...problem.read(input)]));
  },
);

test.for(["laser", "mirror"])(
  "the hard inputs alone catch %s's rare bug in every order of moves",
  async (name) => {
    const entry = entryNamed(name);
    const [problem, cases] = [problemOf(entry), await hardCases(entry, 1)];
    const small = cases.filter(({ puzzle }) => puzzle.cells.length <= 400);
    const forms = RARE_BUGS[name].flatMap(([, , each]) => each);
    expect(forms.filter((bug) => !small.some((made) => fails(problem, bug, [made])))).toEqual([]);
  },
);

test.for([1, 2, 3, 6])("with seed %i, a second fire decides some answer", async (seed) => {
  const entry = entryNamed("fire");
  const [problem, extras] = [problemOf(entry), await extrasOf(entry)];
  const parts = partsOf(problem, extras).filter(({ name }) => name === "place counts");
  const files = [...buildSuite(problem, extras, seed, { parts }).files()];
  expect(files.some(({ cases }) => fails(problem, { firstOnly: true }, cases))).toBe(true);
});
