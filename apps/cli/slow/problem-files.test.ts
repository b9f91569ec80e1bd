import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, scratchFolder } from "../test/command.js";

/** A folder with a new problem file in it, changed by `edit`. */
function folderWith(name, flags = [], edit = (code) => code) {
  const cwd = scratchFolder();
  expect(gridwalk(["new", name, ...flags], { cwd }).status).toBe(0);
  const code = edit(readFileSync(join(cwd, name), "utf8"));
  writeFileSync(join(cwd, name), code);
  const lineOf = (text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;
  return { cwd, lineOf, run: (args, input) => gridwalk(args, { cwd, input }) };
}

test("a new problem works as it stands, and gives each field's label in --json", () => {
  const { run } = folderWith("mine.mjs");
  const { problem, cases } = JSON.parse(run(["solve", "mine.mjs", "--json"], "1 4\nSb~T\n").stdout);
  expect([problem, cases[0].answer]).toEqual(["mine", 3]);
  expect(cases[0].steps[1]).toEqual({ row: 0, col: 1, action: "walk", cost: 1, boots: "boots on" });
  expect(run(["problems", "mine.mjs"]).stdout).toContain("Sample output\n7\n");
});

test("a wheel with three colours is one edit, in a .js file of a CommonJS project", () => {
  const { cwd, run } = folderWith("wheel.js", ["--from", "UVa10047"], (code) =>
    code.replace("const COLOURS = 5", "const COLOURS = 3"),
  );
  writeFileSync(join(cwd, "package.json"), '{ "type": "commonjs" }');
  expect(run(["solve", "./wheel.js"], "1 4\nS..T\n0 0\n")).toEqual({
    status: 0,
    stdout: "Case #1\nminimum time = 4 sec\n",
    stderr: "",
  });
});

test("new replaces nothing without --force, and wants a module's name", () => {
  const { cwd, run } = folderWith("mine.mjs", [], () => "my work");
  expect(run(["new", "mine.mjs"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already exists"),
  });
  expect(readFileSync(join(cwd, "mine.mjs"), "utf8")).toBe("my work");
  expect(run(["new", "mine.txt"]).stderr).toContain("must end in .mjs or .js");
});

const OCCASION = "It happened at { row: 0, col: 0, boots: 0 }, on this input:\n1 2\nST\n";

test.each([
  ["mine.mjs", "grid.at({ row, col })", "grid.nope()", "rules.moves: grid.nope is not a function"],
  ["mine.js", "grid.at({ row, col })", "grid.nope()", "rules.moves: grid.nope is not a function"],
  ["mine.mjs", "state: { boots: 2 }", "state: { boots 2 }", "syntax: Unexpected number"],
  ["mine.mjs", "MUD_SECONDS = 4", "MUD_SECONDS = four", "loading: four is not defined"],
])("a fault in %s is told with its line (%#)", (name, right, wrong, message) => {
  const { run, lineOf } = folderWith(name, [], (code) => code.replace(right, wrong));
  expect(run(["solve", name], "1 2\nST\n")).toEqual({
    status: 2,
    stdout: "",
    stderr: `gridwalk: ${name}:${lineOf(wrong)}: ${message}\n${message.startsWith("rules") ? OCCASION : ""}`,
  });
});

const IN_CP949 = (code) => Buffer.from(code.replace("똠가", "\x8c\x63\xb0\xa1"), "latin1");
const IN_UTF16 = (code) => Buffer.from(`\ufeff${code}`, "utf16le");

test.each([
  ["mine.mjs", 'import "./other.mjs"; export default', IN_CP949],
  ["mine.js", "export default", IN_CP949],
  ["mine.js", "module.exports =", IN_CP949],
  ["mine.mjs", "export default", IN_UTF16],
])("%s with %s is read in the encoding that it was saved in (%#)", (name, head, encode) => {
  const cwd = scratchFolder();
  const code = readFileSync(join(import.meta.dirname, "../slow/judge/square.mjs"), "utf8")
    .replace(/.*export default/s, head)
    .replace(/output: .*/, 'output: () => "똠가",');
  writeFileSync(join(cwd, name), encode(code));
  writeFileSync(join(cwd, "other.mjs"), "");
  const result = gridwalk(["solve", name], { cwd, input: "1\n2\n..\n..\n" });
  expect(result).toEqual({ status: 0, stdout: "똠가\n", stderr: "" });
});

test("a plain solve loads no parser", () => {
  for (const name of ["gridwalk.cjs", "solve-by-rules.cjs"]) {
    expect(readFileSync(join(import.meta.dirname, "../dist", name), "utf8")).not.toContain(
      "ArgList",
    );
  }
});

test("a statement cannot steer the terminal", () => {
  const { run } = folderWith("mine.mjs", [], (code) => code.replace("Walk from", "\\x1b[2J"));
  expect(run(["problems", "mine.mjs"]).stdout).toContain("\\x1b[2J S to T");
});

test("a file's own solution is printed, from its folder", () => {
  const { cwd } = folderWith("mine.mjs", [], (code) =>
    code.replace("limits:", 'solution: "right.py",\nlimits:'),
  );
  const print = () => gridwalk(["problems", join(cwd, "mine.mjs"), "--solution"]);
  expect(print().stderr).toContain("solution: cannot read right.py");
  writeFileSync(join(cwd, "right.py"), "if 1:\n\tprint(7)\n");
  expect(print().stdout).toBe("if 1:\n\tprint(7)\n");
});

test("problems lists them from easy to hard, and prints a statement or a solution", () => {
  const names = JSON.parse(gridwalk(["problems", "--json"]).stdout).problems.map(
    ({ name }) => name,
  );
  expect([names.length, names[0], names.at(-1)]).toEqual([28, "maze", "marbles"]);
  expect(gridwalk(["problems"]).stdout.match(/(?<=^ {2})\S+/gm)).toEqual(names);
  expect(gridwalk(["problems", "boj1194"]).stdout).toMatch(/^keys \(after BOJ 1194\): 2 seconds/);
  expect(gridwalk(["problems", "keys", "--solution"]).stdout).toContain("int main()");
});
