import { rmSync } from "node:fs";
import { join } from "node:path";
import { buildSuite, fullSide, leastSide } from "@gridwalk/cases";
import { CATALOGUE, extrasOf, problemOf } from "@gridwalk/catalogue";
import { InputFailure, readPuzzles, sideOf, validateInput } from "@gridwalk/problem";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasTool } from "../../../../test-support/tools.js";
import { exported } from "../../test/export/exported.js";
import { nearMisses } from "./near-misses.js";
import { exitCodes, programsIn, runnable, sharedFolder } from "./runnable.js";

const canRun = hasTool("g++") && hasTool("python3");
const scratch = sharedFolder();
const binary = join(scratch, "program.exe");

describe.each(CATALOGUE)("the $file.name package", (entry) => {
  const problem = problemOf(entry);
  const { layout, name } = problem;
  const puzzlesIn = ({ input }) => [...readPuzzles(layout, input)];
  const isLegal = (input) => {
    try {
      return validateInput(problem, { name: "", bytes: Buffer.from(input) }) > 0;
    } catch (error) {
      if (error instanceof InputFailure) return false;
      throw error;
    }
  };
  let made: ReturnType<typeof exported>;
  beforeAll(() => {
    made = exported(name, join(scratch, name.replaceAll("-", "")));
  });
  // The largest packages hold tens of megabytes.
  afterAll(() => {
    if (made) rmSync(made.folder, { recursive: true });
    made = undefined;
  });
  const listedFor = (id) =>
    made.tests.filter(({ path }) => made.table.some((row) => row.id === id && row.path === path));

  test("has the layout that the legacy format asks for", () => {
    expect(made.stderr).toBe("");
    for (const required of [
      /^problem_statement\/problem\.html$/,
      /^problem_statement\/problem\.md$/,
      /^data\/sample\/.+\.in$/,
      /^data\/secret\/.+\.in$/,
      /^input_validators\/./,
      /^submissions\/accepted\/.+\.cpp$/,
      ...(entry.submissions ? [/^submissions\/accepted\/.+\.py$/, /\/wrong_answer\/./] : []),
    ]) {
      expect(Object.keys(made.files)).toContainEqual(expect.stringMatching(required));
    }
    for (const [path, text] of Object.entries(made.files)) {
      expect(path).toMatch(/^\w[\w.-]*(\/\w[\w.-]*)*$/);
      expect(text.endsWith("\n") && !/[\r\ufeff]/.test(text), path).toBe(true);
    }
    expect(made.files["problem_statement/problem.en.tex"]).toContain(entry.judge);
    const seconds = Number(/^timelimit = (.+)\n$/.exec(made.files["domjudge-problem.ini"])[1]);
    expect(seconds).toBeGreaterThanOrEqual(problem.limits.seconds);
    expect(made.files["problem_statement/problem.html"]).toContain(`Time limit: ${seconds} s`);
    const yaml = made.files["problem.yaml"];
    expect(yaml).toContain(`memory: ${Math.max(problem.limits.megabytes, 256)}\n`);
    const longest = Math.max(...made.tests.map(({ answer }) => answer.length));
    expect(Number(/output: (\d+)/.exec(yaml)?.[1] ?? 8) * 2 ** 20).toBeGreaterThanOrEqual(
      2 * longest,
    );
    expect(yaml).toMatch(/^uuid: \w{8}(-\w{4}){3}-\w{12}$/m);
    expect(yaml.includes("case_sensitive space_change_sensitive")).toBe(name === "monocycle");
  });

  // The catalogue's tests hold each file of the suite to be legal, and the suite to its size.
  test("has different tests, from tiny to the full size", () => {
    expect(new Set(made.tests.map(({ input }) => input)).size).toBe(made.tests.length);
    const sidesIn = (file) => puzzlesIn(file).map(sideOf);
    const byLength = made.tests.toSorted((a, b) => a.input.length - b.input.length);
    expect(byLength.some((file) => Math.min(...sidesIn(file)) <= leastSide(layout))).toBe(true);
    expect(byLength.findLast((file) => sidesIn(file).includes(fullSide(layout)))).toBeDefined();
  });

  test.runIf(name === "marbles")("calls a second piece by its name, as judge does", () => {
    expect(listedFor("seen-ignores-blue")).not.toEqual([]);
  });

  test("prints the table that it holds", () => {
    expect(made.table).not.toEqual([]);
    expect(made.files["README.md"]).toContain(made.stdout.split("\n\n")[0]);
    expect(made.table.filter(({ path }) => !made.files[path])).toEqual([]);
  });

  describe.skipIf(!canRun)("when its programs are run", () => {
    test("the validator agrees with gridwalk's, on tests and on near misses", () => {
      const [folder] = programsIn(made.folder, "input_validators");
      expect(runnable(folder)(made.tests.at(-1).input).status).toBe(42);
      const some = made.tests.filter(({ input }, at) => at % 20 === 0 && input.length < 1e5);
      const inputs = [...some.map(({ input }) => input), ...nearMisses(problem)];
      const codes = exitCodes(join(folder, "validate.js"), inputs);
      expect(inputs.filter((input, at) => codes[at] !== (isLegal(input) ? 42 : 43))).toEqual([]);
    });

    test("the accepted ones print every answer byte for byte", () => {
      for (const source of programsIn(made.folder, "submissions", "accepted")) {
        const run = runnable(source, binary);
        for (const { path, input, answer } of made.tests) {
          // A diff of two large tables would take minutes.
          const { status, stdout } = run(input);
          expect([status, stdout === answer], `${source} ${path}`).toEqual([0, true]);
        }
      }
    });
  });

  if (!entry.submissions) return;

  test("fits in 2 MB", () => {
    expect(Object.values(made.files).join("").length).toBeLessThan(2e6);
  });

  // This makes the suite again, and every problem's tests are written by the same code.
  test.runIf(name === "swim")("holds the suite that judge runs", async () => {
    const extras = await extrasOf(entry);
    const suite = Array.from(buildSuite(problem, extras, 1).files(), (file) => ({
      path: `data/${file.isSample ? "sample" : "secret"}/${file.name}.in`,
      input: problem.input(file.cases.map(({ puzzle }) => puzzle)),
      answer: problem.output(file.cases.map(({ answer }) => answer)),
    }));
    expect(made.tests).toEqual(suite);
  });

  test.skipIf(!canRun)("its wrong submissions fail a file listed for them, with no crash", () => {
    for (const source of programsIn(made.folder, "submissions", "wrong_answer")) {
      const run = runnable(source, binary);
      const id = source.match(/(\w+)\.\w+$/)[1].replaceAll("_", "-");
      const listed = listedFor(id);
      const results = listed.map(({ input }) => run(input));
      expect(
        results.filter(({ status }) => status !== 0),
        source,
      ).toEqual([]);
      expect(
        listed.some(({ answer }, at) => results[at].stdout !== answer),
        source,
      ).toBe(true);
    }
  });
});
