import { statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { StrictReader } from "../../src/data/strict.js";
import { PROBLEMS } from "../../src/problems/list.js";
import { hasTool } from "../command.js";
import { exported, programsIn, runnable, sharedFolder } from "./exported.js";
import { LEARNERS } from "./learners.js";
import { nearMisses } from "./near-misses.js";

const canRun = hasTool("g++") && hasTool("python3");
const scratch = sharedFolder();

describe.each(PROBLEMS)("the $name package", async (problem) => {
  const data = await problem.testData();
  const learners = LEARNERS[problem.name];
  const binary = join(scratch, "program.exe");
  const sideOf = ({ input }) =>
    Math.max(...data.solver.parse(input).flatMap(({ rows, cols }) => [rows, cols]));
  const isLegal = (input) => {
    try {
      return data.validate(new StrictReader({ name: "", bytes: Buffer.from(input) })) > 0;
    } catch (error) {
      if (error.code === "illegal") return false;
      throw error;
    }
  };
  let made: ReturnType<typeof exported>;
  beforeAll(() => {
    made = exported(problem.name, join(scratch, problem.name));
  });
  const listedFor = (id) =>
    made.tests.filter(({ path }) => made.table.some((row) => row.id === id && row.path === path));

  test("has the layout that the legacy format asks for", () => {
    const paths = Object.keys(made.files);
    for (const required of [
      /^problem\.yaml$/,
      /^problem_statement\/problem\.en\.tex$/,
      /^data\/sample\/.+\.in$/,
      /^data\/secret\/.+\.in$/,
      /^input_validators\/./,
      /^submissions\/accepted\/.+\.cpp$/,
      /^submissions\/accepted\/.+\.py$/,
      /^submissions\/wrong_answer\/./,
    ]) {
      expect(paths).toContainEqual(expect.stringMatching(required));
    }
    for (const [path, text] of Object.entries(made.files)) {
      expect(path).toMatch(/^\w[\w.-]*(\/\w[\w.-]*)*$/);
      expect(text, path).toMatch(/^[^\r\ufeff]+\n$/);
    }
    expect(made.files["problem_statement/problem.en.tex"]).toContain(problem.origin.split(" ")[1]);
    expect(made.files["problem.yaml"].includes("case_sensitive space_change_sensitive")).toBe(
      !data.allowsBlankEnd,
    );
  });

  test("has at most 60 different legal tests in 1 MB, from tiny to the full size", () => {
    const inputs = made.tests.map(({ input }) => input);
    expect(inputs.length).toBeLessThanOrEqual(60);
    expect(new Set(inputs).size).toBe(inputs.length);
    expect(Object.values(made.files).join("").length).toBeLessThan(1e6);
    expect(inputs.filter((input) => !isLegal(input))).toEqual([]);
    const sides = made.tests.filter(({ path }) => path.includes("secret")).map(sideOf);
    expect(sides).toEqual(sides.toSorted((a, b) => a - b));
    expect([sides[0], sides.at(-1)]).toEqual([2, data.limits.maxSide]);
  });

  test("prints the table that it holds, with every mistake", () => {
    expect(made.files["README.md"]).toContain(made.stdout.split("\n\n")[0]);
    expect(new Set(made.table.map(({ id }) => id))).toEqual(new Set(Object.keys(learners)));
    expect(made.table.filter(({ path }) => !made.files[path])).toEqual([]);
  });

  test("catches every model with the small files that the table lists for it", async () => {
    for (const { id, models } of await problem.mistakes()) {
      const small = listedFor(id).filter((each) => sideOf(each) <= 10);
      const puzzles = small.flatMap(({ input }) => data.solver.parse(input));
      const escaped = models.filter((model) =>
        puzzles.every((puzzle) => model.answer(puzzle) === data.solver.solve(puzzle)),
      );
      expect(escaped, id).toEqual([]);
    }
  });

  describe.skipIf(!canRun)("when its programs are run", () => {
    test("the validator agrees with gridwalk's, on the tests and on near misses", () => {
      const [source] = programsIn(join(made.folder, "input_validators"));
      if (process.platform !== "win32") expect(statSync(source).mode & 0o100).toBe(0o100);
      const validate = runnable(source, binary);
      const inputs = [...made.tests.map(({ input }) => input), ...nearMisses(problem.name)];
      for (const input of inputs) {
        expect(validate(input).status, JSON.stringify(input)).toBe(isLegal(input) ? 42 : 43);
      }
    });

    test("the accepted ones print every answer byte for byte", () => {
      for (const source of programsIn(join(made.folder, "submissions", "accepted"))) {
        const run = runnable(source, binary);
        for (const { path, input, answer } of made.tests) {
          expect(run(input), `${source} ${path}`).toMatchObject({ status: 0, stdout: answer });
        }
      }
    });

    test("the wrong ones fail a file listed for their mistake, and do not crash", () => {
      for (const source of programsIn(join(made.folder, "submissions", "wrong_answer"))) {
        const run = runnable(source, binary);
        const listed = listedFor(source.match(/(\w+)\.\w+$/)[1].replaceAll("_", "-"));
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

  describe.skipIf(!canRun)("when learners' programs are run", () => {
    let failures: (tests: object[], args: string[]) => object[];
    beforeAll(() => {
      const source = join(import.meta.dirname, "learners", `${problem.name}.cpp`);
      const run = runnable(source, binary, "c++17");
      failures = (tests, args) => {
        const { status, stdout } = run(tests.map(({ input }) => input).join(""), args);
        const outputs = stdout.split("\f");
        expect([status, outputs.length]).toEqual([0, tests.length + 1]);
        return tests.filter(({ answer }, at) => outputs[at] !== answer);
      };
    });

    test("one with no mistake passes", () => {
      expect(failures(made.tests, ["none", "", "0123", "0"])).toEqual([]);
    });

    test.each(Object.entries(learners))("%s is caught in every variant", (id, variants) => {
      const listed = listedFor(id);
      // The small files catch nearly all, and are far quicker.
      const small = listed.filter((each) => sideOf(each) < data.limits.maxSide);
      const escaped = variants.filter((variant) =>
        [small, listed].every((tests) => failures(tests, [id, ...variant]).length === 0),
      );
      expect(escaped).toEqual([]);
    });

    test.each(Object.entries(learners))("%s is caught small and large", (id, [plainest]) => {
      const sides = failures(listedFor(id), [id, ...plainest]).map(sideOf);
      expect(sides).toContain(data.limits.maxSide);
      if (id !== "fails-at-full-size") expect(sides[0]).toBeLessThanOrEqual(6);
    });
  });
});
