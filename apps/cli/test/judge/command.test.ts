import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { CSV_SHEET } from "../../src/judge/csv.js";
import { savedIn, signed } from "../../src/judge/saved.js";
import { gridwalk, scratchFolder } from "../command.js";

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test("judge --csv and --sheet give a row for each program in a folder, in the order of their paths", () => {
  const cwd = folderOf({
    "하.js": "console.log(1)",
    "가.js": "console.log(9)",
    "=a.py": "",
    "b.md": "# b",
  });
  const args = ["judge", "mirror", ".", "--csv", "--sheet", "반.csv", "--input", "-"];
  const { status, stdout } = gridwalk(args, { cwd, input: "3\n#!.\n!!.\n*#.\n" });
  expect(status).toBe(2);
  expect(stdout.split("\r\n")).toEqual([
    "\ufeffpath,verdict,mistake,seconds,megabytes,warnings,reason",
    `'=a.py,none,,,,,"the file is empty, so there is no program to run"`,
    expect.stringMatching(/^가\.js,WA,,\d\.\d\d,\d+,,$/),
    expect.stringMatching(/^하\.js,AC,,\d\.\d\d,\d+,,$/),
    "",
  ]);
  expect(readFileSync(join(cwd, "반.csv"), "utf8")).toBe(stdout);
});

test("--json escapes what could steer a terminal, and keeps its meaning", () => {
  const label = "가\x7f\u009b\u2028\u202e\u2066";
  const square = readFileSync(join(import.meta.dirname, "../../slow/judge/square.mjs"), "utf8");
  const cwd = folderOf({ "a.mjs": square.replace("go(to)", `go(to, 1, "${label}")`) });
  const { stdout } = gridwalk(["solve", "a.mjs", "--json"], { cwd, input: "1\n2\n..\n..\n" });
  expect(stdout).toContain("가\\u007f\\u009b\\u2028\\u202e\\u2066");
  expect(JSON.parse(stdout).cases[0].steps[1].action).toBe(label);
});

test.each([
  ["+1.c", "'+1.c"],
  ["-1.c", "'-1.c"],
  ["@a.c", "'@a.c"],
  ["\t=a.c", "\\x09=a.c"],
  ['a",=b.c', '"a"",=b.c"'],
  ["가".normalize("NFD"), "가"],
])("the path %j is text in a CSV", (name, cell) => {
  expect(CSV_SHEET.refusal({ name, language: "en" }, new Failure("cannot-run", "no"))).toBe(
    `${cell},none,,,,,no\r\n`,
  );
});

const TEXTS = {
  "input.txt": "2\n##\n..\n",
  "expected.txt": "0\n",
  "actual.txt": "9\n",
  "stderr.txt": "",
};

// As release 1.0 saved them, with the picture and the page cut short.
const RELEASED = {
  ...TEXTS,
  "report.txt": `WA  a.js: wrong answer, after 1 case

Input
  2
  ##
  ..

Expected output
  0

Actual output
  9

The right route

To repeat this run
  gridwalk judge mirror a.js --seed 1
`,
  "route.html": "<title>Where a.js fails</title>",
};

const others = { ...TEXTS, "report.txt": "WA" };

test("the input.txt of the first release's folder still opens, and --force leaves that folder alone", () => {
  const cwd = folderOf({ ...RELEASED, "a.js": "console.log(9)" });
  const judged = (...flags) =>
    gridwalk(["judge", "mirror", "a.js", "--input", "input.txt", ...flags], { cwd });
  expect(JSON.parse(judged("--json").stdout).counterexample.input).toBe(TEXTS["input.txt"]);
  expect(judged("--out", ".", "--force").stderr).toContain("Nothing was saved");
});

test("what judge saved is known as ours, until the user changes it", () => {
  const files = { ...others, "route.html": signed("<p>", others) };
  expect(savedIn(folderOf(files))).toEqual(Object.keys(files));
  const edited = folderOf({ ...files, "input.txt": "2\n##\n", "actual.txt": "mine" });
  expect(savedIn(edited)).toEqual(["expected.txt", "stderr.txt", "report.txt", "route.html"]);
});

test("the user's own files of those names are not ours", () => {
  expect(savedIn(folderOf({ ...others, "route.html": "<title>Where it fails</title>" }))).toEqual(
    [],
  );
});

test("the language is --lang's, or else GRIDWALK_LANG's, or else the system's", () => {
  const cwd = folderOf({ "a.js": "process.exit(3)" });
  const judged = (env, ...flags) =>
    gridwalk(["judge", "mirror", "a.js", "--input", "-", ...flags], {
      cwd,
      env,
      input: "3\n#!.\n!!.\n*#.\n",
    }).stdout;
  const korean = JSON.parse(judged({ GRIDWALK_LANG: "ko" }, "--json"));
  const english = JSON.parse(judged({ GRIDWALK_LANG: "ko" }, "--json", "--lang", "en"));
  expect(korean.notes).toEqual(["종료 코드가 0이 아니라 3입니다."]);
  expect(english.notes).toEqual(["The program ended with exit code 3, not 0."]);
  expect(Object.keys(korean)).toEqual(Object.keys(english));
  // Windows takes its locale from no variable.
  if (process.platform === "win32") return;
  expect(judged({ GRIDWALK_LANG: undefined, LC_ALL: "ko_KR.UTF-8" })).toContain(
    "a.js: 런타임 에러",
  );
});
