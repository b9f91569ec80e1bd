import { describe, expect, test } from "vitest";
import { drawCase } from "../../src/data/draw-case.js";
import { Random } from "../../src/data/random.js";
import { keyOf } from "../../src/data/sketch.js";
import { StrictReader } from "../../src/data/strict.js";
import { inputOf, sketchOf, toCase } from "../../src/data/test-data.js";
import { PROBLEMS } from "../../src/problems/list.js";
import { gridwalk } from "../command.js";

const LONG = { monocycle: 400, swim: 300, mirror: 750 };

describe.each(PROBLEMS)("$name", async (problem) => {
  const data = await problem.testData();
  const { maxSide } = data.limits;

  test.each(data.families)("$name is legal at every size, and reads back", (family) => {
    const random = new Random(1);
    const sides = [2, 3, 4, 5, 8, maxSide - 1, maxSide];
    const sizes = [...sides.map((side) => ({ rows: side, cols: side })), ...Array(20)];
    for (const size of sizes) {
      const drawn = drawCase(data, family, random, size);
      const bytes = Buffer.from(inputOf(data, [drawn]));
      expect(data.validate(new StrictReader({ name: "drawn", bytes }))).toBe(1);
      const read = toCase(data, sketchOf(data, data.solver.parse(bytes)[0]));
      expect(keyOf({ ...read, start: drawn.start, goal: drawn.goal })).toBe(keyOf(drawn));
      expect(read.answer).toBe(family.routeless ? null : drawn.answer);
      if (size) expect(read).toMatchObject(size);
    }
  });

  test.each([1, 2, 3])("a full staircase has a long answer, seed %i", (seed) => {
    const flags = ["--family", "staircase", "--size", `${maxSide}`, "--seed", `${seed}`];
    const [puzzle] = data.solver.parse(gridwalk(["generate", problem.name, ...flags]).stdout);
    expect(data.solver.solve(puzzle)).toBeGreaterThan(LONG[problem.name]);
  });

  test("the seed alone fixes the bytes", () => {
    const [a, b, c] = ["5", "5", "6"].map((seed) =>
      gridwalk(["generate", problem.name, "--seed", seed, "--size", "9"]),
    );
    expect(a).toEqual(b);
    expect(a.stdout).not.toBe(c.stdout);
  });

  test("--size goes past the judge's limit", () => {
    const { stdout } = gridwalk(["generate", problem.name, "--size", "120"]);
    expect(data.solver.parse(stdout)).toMatchObject([{ rows: 120, cols: 120 }]);
  });

  test("--help lists the families", () => {
    const { stdout } = gridwalk(["generate", "--help"]);
    for (const { name } of data.families) expect(stdout).toContain(`\n  ${name} `);
  });
});

test("--cases gives that many", () => {
  const input = gridwalk(["generate", "uva10047", "--cases", "40"]).stdout;
  expect(gridwalk(["validate", "monocycle"], { input })).toMatchObject({
    status: 0,
    stdout: "<stdin>: a legal monocycle input of 40 cases\n",
  });
});

test.each([
  [["mirror", "--cases", "2"], "holds one case"],
  [["mirror", "--family", "no-route"], 'has no family "no-route"'],
  [["swim", "--size", "1"], "from 2 to 4096"],
  [["swim", "--size", "4097"], "from 2 to 4096"],
  [["swim", "--seed", "1.5"], "whole number"],
  [["swim", "--cases", "0"], "whole number"],
])("generate %j is refused", (args, message) => {
  const { status, stdout, stderr } = gridwalk(["generate", ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
});
