import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSuite, fullSide } from "@gridwalk/cases";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SEED } from "../../../test-support/grids.js";
import { hasTool } from "../../../test-support/tools.js";
import { CATALOGUE } from "../src/index.js";
import { byRules, generated } from "../test/generated.js";

const FLAGS = ["-std=c++11", "-O1", "-Wall", "-Werror", "-D_GLIBCXX_ASSERTIONS"];

/** Each puts a source in a folder, and gives the command that runs it. */
const BUILDS = {
  cpp(source, folder) {
    const program = join(folder, "solution.exe");
    execFileSync("g++", [...FLAGS, "-o", program, "-xc++", "-"], { input: source });
    return [program];
  },
  python(source, folder) {
    writeFileSync(join(folder, "solution.py"), source);
    // A version manager's shim would take longer to start than Python does.
    const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"]);
    return [`${python}`, "-S", join(folder, "solution.py")];
  },
};

const SOLUTIONS = Object.entries({ cpp: "g++", python: "python3" })
  .filter(([, tool]) => hasTool(tool))
  .flatMap(([language]) => CATALOGUE.map((entry) => ({ language, entry })));

describe.each(SOLUTIONS)("the $language solution of $entry.file.name", ({ language, entry }) => {
  const problem = byRules(entry);
  // Python takes twenty times as long to start, so where a file holds one case it gets fewer.
  const share = language === "python" && problem.layout.cases[1] === 1 ? 0.2 : 1;
  let [folder, command] = ["", []];
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "gridwalk-test-"));
    command = BUILDS[language](entry.solutions[language], folder);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function expectAgreement(cases) {
    const input = problem.input(cases.map(({ puzzle }) => puzzle));
    const output = execFileSync(command[0], command.slice(1), {
      input,
      encoding: "utf8",
    }).replaceAll("\r", "");
    expect(output, input.slice(0, 2000)).toBe(problem.output(cases.map(({ answer }) => answer)));
  }

  test("agrees with the rules on generated inputs", () => {
    const side = Math.min(fullSide(problem.layout), 30);
    const cases = [...generated(problem, 300 * share, 7), ...generated(problem, 200 * share, side)];
    expect(new Set(cases.map(({ answer }) => answer)).size).toBeGreaterThan(5);
    const perFile = Math.min(problem.layout.cases[1], 20);
    while (cases.length > 0) expectAgreement(cases.splice(0, perFile));
  });

  // The tests of `export` run it on the suite, but there a tuned solver would give the answers.
  if (!entry.tuned) return;
  test("agrees with the rules on a suite", async () => {
    const suite = buildSuite(problem, { families: await entry.families?.() }, SEED);
    const files = [...suite.files()];
    expect(files.length).toBeGreaterThan(10);
    for (const { cases } of files) expectAgreement(cases);
  });
});
