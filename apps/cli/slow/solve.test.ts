import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasSharedData, sharedInputs } from "../../../test-support/shared-data.js";
import manifest from "../package.json" with { type: "json" };
import { COMMAND, ENV, gridwalk, scratchFolder } from "../test/command.js";

const HOUSE = "3\n#!.\n!!.\n*#.\n";
const solve = (input, ...args) => gridwalk(["solve", ...args], { input });
const done = (stdout) => ({ status: 0, stdout, stderr: "" });
const refused = (stderr) => ({ status: 2, stdout: "", stderr });

describe.skipIf(!hasSharedData)("the public inputs", () => {
  test.each(["monocycle", "swim", "mirror"].flatMap(sharedInputs))(
    "%s gives its answer",
    (file) => {
      expect(solve("", file)).toEqual(done(readFileSync(file.replace(/in$/, "ans"), "utf8")));
    },
  );

  test.each(sharedInputs("malformed"))("%s is refused, with a place", (file) => {
    expect(solve("", file)).toEqual(refused(expect.stringMatching(/\.in:\d+:\d+: \w/)));
  });
});

test.each([
  ["1 4\nST..\n0 0\n", "Case #1\nminimum time = 8 sec\n"],
  ["2\n3\n0 2 0\n1 1 0\n0 0 0\n0 0\n2 0\n2\n0 1\n1 0\n0 0\n1 1\n", "#1 8\n#2 -1\n"],
  [`예제 입력 1\n${HOUSE}`, "1\n"],
])("the problem is recognised from %j", (input, output) => {
  expect(solve(input)).toEqual(done(output));
});

test.each([["mirror"], ["BOJ2151"], ["Mirror", "-"], ["-"]])(
  "solve %s reads standard input",
  (...args) => {
    expect(solve(HOUSE, ...args)).toEqual(done("1\n"));
  },
);

test.each([[], ["swim"], ["4193"]])("an input on one line is solved, as %j", (...args) => {
  expect(solve("1 2 0 2 1 0 0 0 1 1\n", ...args)).toEqual(done("#1 4\n"));
});

test("a fault on that one line is shown where it is", () => {
  expect(solve("1 2 0 x 1 0 0 0 1 1\n", "swim").stderr).toMatch(
    /^<stdin>:1:7: .* unknown cell, "x"/,
  );
});

test("a number names a problem, unless it is a file or two judges use it", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "2206"), HOUSE);
  expect(solve("1 3\n010\n", "2206")).toEqual(done("3\n"));
  expect(gridwalk(["solve", "2206"], { cwd })).toEqual(done("1\n"));
  expect(solve("", "1600").stderr).toContain("1600 may be patrol (UVa 1600) or monkey (BOJ 1600)");
});

test("--json gives every step, and none where there is no route", () => {
  const step = (col, action, cost) => ({ row: 0, col, action, cost });
  expect(JSON.parse(solve("2\n2\n00\n11\n0 0 0 1\n2\n01\n10\n0 0 1 1\n", "--json").stdout)).toEqual(
    {
      problem: "swim",
      cases: [
        { answer: 1, steps: [step(0, "start", 0), step(1, "move", 1)] },
        { answer: null, steps: [] },
      ],
    },
  );
});

test("a fault in a later case prints no answers, and shows the line", () => {
  expect(solve("1 2\nST\n2 3\nS.T\n0 0\n", "monocycle")).toEqual(
    refused(
      "<stdin>:5:1: case 2 has 1 of its 2 rows\n  5 | 0 0\n    | ^ expected a row of 3 cells\n",
    ),
  );
});

test("an input of another problem gets a hint to name it, and is solved once it is named", () => {
  const input = "2 2\n01\n10\n";
  expect(solve(input)).toEqual(refused(expect.stringContaining("name its problem")));
  expect(solve(input, "BOJ2206")).toEqual(done("3\n"));
});

test("a lone name is the file of that name, unless it is one of the first three problems", () => {
  const cwd = scratchFolder();
  for (const name of ["keys", "mirror"]) writeFileSync(join(cwd, name), HOUSE);
  expect(gridwalk(["solve", "keys"], { cwd })).toEqual(done("1\n"));
  expect(gridwalk(["solve", "mirror"], { cwd, input: "2\n##\n..\n" })).toEqual(done("0\n"));
});

test("with --json, a fault is the only document", () => {
  const { status, stdout, stderr } = solve("1 2\nST\n1 2\nSS\n", "--json");
  const error = { code: "extra-end", message: "case 2 has a second S", line: 4, column: 2 };
  expect([status, JSON.parse(stdout)]).toEqual([2, { error }]);
  expect(stderr).toContain("<stdin>:4:2: case 2 has a second S");
  expect(JSON.parse(solve("", "--json", "--jsno").stdout).error.code).toBe("usage");
});

test("the caret allows for wide characters, and control characters are spelled out", () => {
  expect(solve("1 4\nS漢\x1b[2J\x9bT\n").stderr).toContain("  2 | S漢\\x1b[2J\\x9bT\n    |    ^ ");
  expect(solve("", "no\x1b[2Jfile").stderr).toBe(
    "gridwalk: cannot read no\\x1b[2Jfile: no such file or folder\n",
  );
});

test("only the neighbourhood of a fault in a long line is shown", () => {
  const side = ".".repeat(50);
  const { stderr } = solve(`1 9000\nS${side.repeat(40)}\x07${side.repeat(40)}\n`);
  expect(stderr).toContain(`  2 | …${side}\\x07${side.slice(1)}…\n`);
});

test("a file past the limit is refused unread", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "huge"), HOUSE);
  truncateSync(join(cwd, "huge"), 2 ** 28 + 1);
  expect(gridwalk(["solve", "huge"], { cwd })).toEqual(
    refused(expect.stringContaining("huge:1:1: the input is over 256 MiB")),
  );
});

test.each([
  [["solve", "nonesuch", "file"], 'unknown problem "nonesuch"'],
  [["solve", "."], "cannot read .: it is a folder"],
  [["solve", "a", "b", "c"], "too many arguments"],
  [["slove"], "Did you mean solve?"],
  [["solve"], "<stdin>:1:1: the input is empty"],
  [[], "Usage: gridwalk"],
])("%j is refused", (args, message) => {
  expect(gridwalk(args)).toEqual(refused(expect.stringContaining(message)));
});

test("there is help with examples, and a version", () => {
  expect(gridwalk(["--version"])).toEqual(done(`${manifest.version}\n`));
  for (const args of [["--help"], ["solve", "--help"], ["help", "solve"]]) {
    expect(gridwalk(args)).toEqual(done(expect.stringContaining("Examples:\n  gridwalk solve")));
  }
});

test("a closed pipe ends the command quietly", async () => {
  const child = spawn(process.execPath, [COMMAND, "solve", "--json"], { env: ENV });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  child.stdout.once("data", () => child.stdout.destroy());
  child.stdin.end(`1 200000\nS${".".repeat(199_998)}T\n`);
  expect([(await once(child, "close"))[0], stderr]).toEqual([0, ""]);
});

test.each([
  ["princess", "3 3 9\n2 1 0\n1 1 0\n0 0 0\n", "2:1: in the grid, the sword is on the start"],
  ["knight", "2\n8\n0 0\n7 0\n4\n1 1\n1 1\n5\n0\n", "8:1: the input is followed by what looks"],
  ["swim", "1 2 0 2 1 0 0 0 1 1\n#1 4\n", "2:1: the input is followed by what looks"],
])("solve %s names the cause for %j", (name, input, cause) => {
  expect(solve(input, name)).toEqual(refused(expect.stringContaining(cause)));
});
