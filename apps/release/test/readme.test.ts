import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/test/command.js";
import { examplesIn, LIBRARIES } from "./packages.js";

const READMES = ["README.md", ...LIBRARIES.map((name) => `packages/${name}/README.md`)];

test.each(READMES)("the examples in %s print what they say", (readme) => {
  const examples = examplesIn(join(ROOT, readme));
  expect(examples).not.toEqual([]);
  for (const { code, output } of examples) {
    const options = { input: code, cwd: import.meta.dirname, encoding: "utf8" };
    expect(execFileSync(process.execPath, ["--input-type=module"], options)).toBe(output);
  }
});
