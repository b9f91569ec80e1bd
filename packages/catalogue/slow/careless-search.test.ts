// The page's search without a field must answer as a program does whose visited array lacks it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generateCase, Random } from "@gridwalk/cases";
import { spreading } from "@gridwalk/faults";
import { fieldsOf, fieldsOfPart } from "@gridwalk/problem";
import { expect, onTestFinished, test } from "vitest";
import { outputOf } from "../../../test-support/programs/run.js";
import { hasTool } from "../../../test-support/tools.js";
import { entryNamed, problemOf } from "../src/index.js";

function carelessAnswer(problem, puzzle, part) {
  const rules = problem.rules(puzzle);
  return spreading(puzzle, rules, fieldsOfPart(fieldsOf(problem, rules.state), part)).next().value
    .answer;
}

/** Holds the page to a program on generated grids, some of which the program gets wrong. */
function compare(name, part, run) {
  const problem = problemOf(entryNamed(name));
  const random = new Random(1);
  let wrong = 0;
  for (let left = 1000; left > 0; left--) {
    const { puzzle, answer } = generateCase(problem, random, [3, 9]);
    const careless = carelessAnswer(problem, puzzle, part);
    expect(problem.output([careless]), problem.input([puzzle])).toBe(run(problem, puzzle));
    if (careless !== answer) wrong++;
  }
  expect(wrong).toBeGreaterThan(10);
  expect(wrong).toBeLessThan(700);
}

test.skipIf(!hasTool("g++"))("mirror without the heading answers as the example does", () => {
  const folder = mkdtempSync(join(tmpdir(), "gridwalk-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const binary = join(folder, "seen.exe");
  execFileSync("g++", [
    join(import.meta.dirname, "../../../examples/wrong/mirror-seen.cpp"),
    "-o",
    binary,
  ]);
  compare("mirror", "heading", (problem, puzzle) =>
    execFileSync(binary, { input: problem.input([puzzle]), encoding: "utf8" }),
  );
});

test("one-wall without the broken wall answers as a learner's program does", () => {
  compare("one-wall", "broken", (problem, puzzle) =>
    outputOf(problem, { perCell: true }, [puzzle], () => {}),
  );
});

test.each([
  ["mirror", "heading", "3\n#.!\n**.\n**#\n", 1],
  ["laser", "heading", "3 3\nC..\n**.\n**C\n", 1],
  ["robot", "heading", "2 2\n0 0\n1 0\n1 1 3\n2 2 3\n", 4],
  ["swim", "phase", "1\n2\n0 2\n1 0\n0 0\n1 1\n", 4],
  ["monocycle", "heading", "1 6\nS....T\n0 0\n", 6],
])("%s without %s still follows a corridor", (name, part, input, answer) => {
  const problem = problemOf(entryNamed(name));
  expect(carelessAnswer(problem, [...problem.read(input)][0], part)).toBe(answer);
});
