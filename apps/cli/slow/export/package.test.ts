import { join } from "node:path";
import { buildSuite, fullSide, leastSide } from "@gridwalk/cases";
import { CATALOGUE, problemOf } from "@gridwalk/catalogue";
import { InputFailure, readPuzzles, sideOf, validateInput } from "@gridwalk/problem";
import { beforeAll, describe, expect, test } from "vitest";
import { suiteExtrasOf } from "../../src/problems/extras.js";
import { hasTool } from "../../test/command.js";
import { exported } from "../../test/export/exported.js";
import { LEARNERS } from "./learners.js";
import { nearMisses } from "./near-misses.js";
import { programsIn, runnable, sharedFolder } from "./runnable.js";

const canRun = hasTool("g++") && hasTool("python3");
const scratch = sharedFolder();
const binary = join(scratch, "program.exe");

describe.each(CATALOGUE)("the $file.name package", (entry) => {
  const problem = problemOf(entry);
  const { layout, name } = problem;
  const puzzlesIn = ({ input }) => [...readPuzzles(layout, input)];
  const longestSide = (file) => Math.max(...puzzlesIn(file).map(sideOf));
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
    made = exported(name, join(scratch, name.replace("-", "")));
  });
  const listedFor = (id) =>
    made.tests.filter(({ path }) => made.table.some((row) => row.id === id && row.path === path));

  test("has the layout that the legacy format asks for", () => {
    expect(made.stderr).toBe("");
    for (const required of [
      /^problem_statement\/problem\.html$/,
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
    expect(made.files["domjudge-problem.ini"]).toBe(`timelimit = ${problem.limits.seconds}\n`);
    const yaml = made.files["problem.yaml"];
    expect(yaml).toContain(`memory: ${problem.limits.megabytes}\n`);
    expect(yaml).toMatch(/^uuid: \w{8}(-\w{4}){3}-\w{12}$/m);
    expect(yaml.includes("case_sensitive space_change_sensitive")).toBe(name === "monocycle");
  });

  test("has at most 150 different legal tests, from tiny to the full size", () => {
    const inputs = made.tests.map(({ input }) => input);
    expect(inputs.length).toBeLessThanOrEqual(150);
    expect(new Set(inputs).size).toBe(inputs.length);
    expect(inputs.filter((input) => !isLegal(input))).toEqual([]);
    const sides = made.tests.flatMap(puzzlesIn).map(sideOf);
    expect(Math.min(...sides)).toBeLessThanOrEqual(leastSide(layout));
    expect(Math.max(...sides)).toBe(fullSide(layout));
  });

  test("prints the table that it holds", () => {
    expect(made.table).not.toEqual([]);
    expect(made.files["README.md"]).toContain(made.stdout.split("\n\n")[0]);
    expect(made.table.filter(({ path }) => !made.files[path])).toEqual([]);
  });

  describe.skipIf(!canRun)("when its programs are run", () => {
    test("the validator agrees with gridwalk's, on tests and on near misses", () => {
      const validate = runnable(programsIn(made.folder, "input_validators")[0]);
      const some = made.tests.filter((_, at) => at % 20 === 0).map(({ input }) => input);
      for (const input of [...some, ...nearMisses(problem)]) {
        const shown = JSON.stringify(input.slice(0, 200));
        expect(validate(input).status, shown).toBe(isLegal(input) ? 42 : 43);
      }
    });

    test("the accepted ones print every answer byte for byte", () => {
      for (const source of programsIn(made.folder, "submissions", "accepted")) {
        const run = runnable(source, binary);
        for (const { path, input, answer } of made.tests) {
          expect(run(input), `${source} ${path}`).toMatchObject({ status: 0, stdout: answer });
        }
      }
    });
  });

  const learners = LEARNERS[name];
  if (!learners) return;

  test("holds the suite that judge runs, in 2 MB", async () => {
    const extras = await suiteExtrasOf({ problem, entry });
    const suite = Array.from(buildSuite(problem, extras, 1).files(), (file) => ({
      path: `data/${file.isSample ? "sample" : "secret"}/${file.name}.in`,
      input: problem.input(file.cases.map(({ puzzle }) => puzzle)),
      answer: problem.output(file.cases.map(({ answer }) => answer)),
    }));
    expect(made.tests).toEqual(suite);
    expect(Object.values(made.files).join("").length).toBeLessThan(2e6);
  });

  test("lists a file for every mistake that the learners make", () => {
    expect(Object.keys(learners).filter((id) => listedFor(id).length === 0)).toEqual([]);
  });

  test("catches every wrong solver of the named mistakes", async () => {
    const cases = made.tests
      .flatMap(puzzlesIn)
      .sort((a, b) => sideOf(a) - sideOf(b))
      .map((puzzle) => ({ puzzle, answer: problem.solve(puzzle) }));
    for (const { id, solvers } of await entry.mistakes(problem)) {
      const escaped = solvers.filter(({ solve }) =>
        cases.every(({ puzzle, answer }) => solve(puzzle) === answer),
      );
      expect(escaped, id).toEqual([]);
    }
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

  describe.skipIf(!canRun)("when learners' programs are run", () => {
    let failures: (tests: object[], args: string[]) => object[];
    let [small, middle, full] = [[], [], []];
    beforeAll(() => {
      const run = runnable(join(import.meta.dirname, "learners", `${name}.cpp`), binary, "c++17");
      failures = (tests, args) => {
        const { status, stdout } = run(tests.map(({ input }) => input).join(""), args);
        const outputs = stdout.split("\f");
        expect([status, outputs.length]).toEqual([0, tests.length + 1]);
        return tests.filter(({ answer }, at) => outputs[at] !== answer);
      };
      small = made.tests.filter((file) => longestSide(file) <= 10);
      full = made.tests.filter((file) => longestSide(file) === fullSide(layout));
      middle = made.tests.filter((file) => !small.includes(file) && !full.includes(file));
    });

    test("one with no mistake passes", () => {
      expect(failures(made.tests, ["none", "", "0123", "0"])).toEqual([]);
    });

    test.each(Object.entries(learners))("%s is caught in every variant", (id, variants) => {
      // The small files catch nearly all, and are far quicker.
      const escaped = variants.filter((variant) =>
        [small, middle, full].every((tests) => failures(tests, [id, ...variant]).length === 0),
      );
      expect(escaped).toEqual([]);
    });

    test.each(Object.entries(learners))(
      "%s is caught as listed, small and large",
      (id, variants) => {
        const [listed, [plainest]] = [listedFor(id), variants];
        expect(variants.some((variant) => failures(listed, [id, ...variant]).length > 0)).toBe(
          true,
        );
        expect(failures(full, [id, ...plainest])).not.toEqual([]);
        if (id !== "fails-at-full-size") expect(failures(small, [id, ...plainest])).not.toEqual([]);
      },
    );
  });
});
