// What a page would bundle: it judges a plain function for maze, with no process and no file.
import { buildSuite } from "@gridwalk/cases";
import { entryNamed, problemOf } from "@gridwalk/catalogue";
import { functionRunner } from "@gridwalk/judge";
import { assess } from "../src/index.js";

const problem = problemOf(entryNamed("maze"));
const oneTooMany = (input) => problem.output([problem.solve([...problem.read(input)][0]) + 1]);
const program = {
  runner: functionRunner(oneTooMany),
  limits: problem.limits,
  quick: true,
  warnings: [],
};
const plan = { suite: buildSuite(problem, {}, 1), budget: { files: 0 } };

globalThis.report = assess(
  { name: "a.js", build: async () => program },
  { problem, plan, seed: 1, extras: {}, jobs: 1 },
);
