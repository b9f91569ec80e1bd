import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, scratchFolder } from "../test/command.js";

test("the same flags give the same bytes, and another seed gives others", () => {
  const made = (seed) =>
    gridwalk(["generate", "swim", "--seed", seed, "--size", "30", "--family", "maze"]).stdout;
  const first = made("7");
  expect(made("7")).toBe(first);
  expect(made("8")).not.toBe(first);
});

test("--cases gives that many", () => {
  const input = gridwalk(["generate", "uva10047", "--cases", "40"]).stdout;
  expect(gridwalk(["validate", "monocycle"], { input })).toMatchObject({
    status: 0,
    stdout: "<stdin>: a legal monocycle input of 40 cases\n",
  });
});

test("--help lists the families", () => {
  const { stdout } = gridwalk(["generate", "--help"]);
  for (const name of ["random", "no-route", "ties", "locked"])
    expect(stdout).toContain(`\n  ${name} `);
});

test.each([
  [["mirror", "--cases", "2"], "holds one case"],
  [["patrol", "--cases", "21"], "holds 1 to 20 cases"],
  [["mirror", "--family", "no-route"], 'has no family "no-route"'],
  [["swim", "--size", "1"], "from 2 to 4096"],
  [["marbles", "--size", "4097"], "from 4 to 4096"],
  [["swim", "--seed", "1.5"], "whole number"],
  [["swim", "--cases", "0"], "whole number"],
])("generate %j is refused", (args, message) => {
  const { status, stdout, stderr } = gridwalk(["generate", ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
});

test("a problem file's generator is the family named own", () => {
  const cwd = scratchFolder();
  gridwalk(["new", "mine.mjs"], { cwd });
  const code = readFileSync(join(cwd, "mine.mjs"), "utf8");
  const own = 'export default { generate: () => "1 3\\nT.S",';
  writeFileSync(join(cwd, "mine.mjs"), code.replace("export default {", own));
  expect(gridwalk(["generate", "mine.mjs", "--family", "own"], { cwd }).stdout).toBe("1 3\nT.S\n");
});
