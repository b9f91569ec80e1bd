import { join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, ROOT } from "./command.js";

test.each(["monocycle", "swim", "mirror"])("the %s example is legal", (problem) => {
  const file = join(ROOT, "examples", "inputs", `${problem}.txt`);
  expect(gridwalk(["validate", problem, file])).toMatchObject({ status: 0, stderr: "" });
});

test("an illegal input exits with 1, and shows its line", () => {
  expect(gridwalk(["validate", "mirror"], { input: "2\n## \n..\n" })).toEqual({
    status: 1,
    stdout: "",
    stderr: "<stdin>:2:3: there is a stray blank\n  2 | ## \n    |   ^ remove it\n",
  });
});

test("a file that cannot be read is neither legal nor illegal", () => {
  expect(gridwalk(["validate", "swim", "no-such-file"]).status).toBe(2);
});
