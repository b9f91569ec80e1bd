import type { ProblemFile } from "../problem-file.js";
import { Expect } from "./expect.js";

const FIELDS = [
  ...["name", "statement", "limits", "input", "legal", "avoid", "rules", "output", "labels"],
  ...["samples", "tests", "generate", "function", "solution", "words"],
];

/** Checks all of a problem file but its `input`, its `function` and its words. */
export function checkedFile(exported: unknown, path: string): ProblemFile {
  const expect = new Expect(path);
  const file = expect.object("export default", exported, FIELDS);
  expect.line("name", file.name);
  const limits = expect.object("limits", file.limits, ["seconds", "megabytes"]);
  for (const unit of ["seconds", "megabytes"]) {
    const limit = limits[unit] as number;
    expect.that(Number.isFinite(limit) && limit > 0, `limits.${unit}`, limit, "a number above 0");
  }
  expect.function("rules", file.rules);
  expect.function("output", file.output);
  for (const hook of ["legal", "avoid", "generate"]) {
    if (file[hook] !== undefined) expect.function(hook, file[hook]);
  }
  if (file.solution !== undefined) expect.text("solution", file.solution);
  expect.texts("samples", file.samples ?? []);
  expect.texts("tests", file.tests ?? []);
  return exported as ProblemFile;
}
