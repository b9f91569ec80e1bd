import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Mistake } from "../data/mistake.js";
import { inputOf, outputOf, type TestData } from "../data/test-data.js";
import type { Problem } from "../problems/problem.js";
import { type Files, filesUnder } from "./folder.js";
import { catchTable } from "./table.js";
import { chooseTests } from "./tests/choose.js";

/** Samples included. */
const MAX_TESTS = 60;

export interface Package {
  readonly files: Files;
  readonly testCount: number;
  /** Which file catches which mistake. */
  readonly table: string;
}

/** A problem's package in the legacy ICPC format, in memory. The same seed gives the same bytes. */
export async function buildPackage(problem: Problem, seed: number): Promise<Package> {
  const [data, mistakes, kit] = await Promise.all([
    problem.testData(),
    problem.mistakes(),
    problem.kit(),
  ]);
  const files = new Map(
    filesUnder(kit.assets).map((path) => [path, readFileSync(join(kit.assets, path), "utf8")]),
  );
  const samples = [...files].filter(([path]) => path.endsWith(".in"));
  for (const [path, input] of samples) {
    const { parse, solve, format } = data.solver;
    files.set(path.replace(/in$/, "ans"), format(parse(input).map((puzzle) => solve(puzzle))));
  }
  const tests = chooseTests(data, mistakes, kit, seed, MAX_TESTS - samples.length);
  for (const { name, purpose, cases, catches } of tests) {
    files.set(`data/secret/${name}.in`, inputOf(data, cases));
    files.set(`data/secret/${name}.ans`, outputOf(data, cases));
    const caught = catches.length > 0 ? `Catches: ${catches.join(", ")}\n` : "";
    files.set(`data/secret/${name}.desc`, `${purpose}\n${caught}`);
  }
  const table = catchTable(tests, mistakes);
  files.set("README.md", `${introduction(problem, data, seed)}\n${table}\n${variants(mistakes)}`);
  return { files, testCount: samples.length + tests.length, table };
}

function introduction({ name, origin }: Problem, { limits }: TestData, seed: number): string {
  return `# ${name}

A problem package in the legacy ICPC format, after ${origin}. It was made by
\`gridwalk export ${name} --seed ${seed}\`, and needs nothing from gridwalk.
A time limit of ${limits.seconds} seconds suits it. Each secret test's .desc file says what it is for.

## Which file catches which mistake
`;
}

function variants(mistakes: readonly Mistake[]): string {
  const lines = mistakes
    .filter(({ models }) => models.length > 1)
    .map(({ id, models }) => `- ${id}: ${models.length} variants\n`);
  return `Some mistakes can be made in many ways, such as with the moves in another order. One file may
miss a variant; between them, the files listed for a mistake catch all that gridwalk models.

${lines.join("")}`;
}
