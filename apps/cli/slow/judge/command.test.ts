import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { COMMAND, ENV, gridwalk, scratchFolder } from "../../test/command.js";
import { folderOf, js, judged, SQUARE, WHOLE_SUITE, written } from "./square.js";

const HOUSE = "3\n#!.\n!!.\n*#.\n";
const onHouse = () => ["--input", written("house.txt", HOUSE)];
const node = (...args) => [process.execPath, ...args].map((word) => `"${word}"`).join(" ");
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();

test("an AC's report says how many cases ran, and what they used", () => {
  const args = ["judge", SQUARE, "--run", node(COMMAND, "solve", SQUARE), "--budget", "0.2"];
  const { status, stdout, stderr } = gridwalk(args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(Number(/(\d+) cases/.exec(stdout)[1])).toBeGreaterThan(WHOLE_SUITE);
  expect(stdout).toMatch(/Peak use: \d+\.\d\d s/);
});

test("--run works in the current folder", () => {
  const cwd = folderOf({ "a.js": "console.log(1)" });
  expect(judged(["mirror", "--run", node("a.js"), ...onHouse()], { cwd }).verdict).toBe("AC");
});

test("the report escapes the program's output, and --out saves it as it was", () => {
  const path = written("it's.js", 'console.log("\\x1b[2J7"); console.error("oh\\x07");');
  const out = join(scratchFolder(), "out");
  const args = ["judge", "mirror", path, ...onHouse(), "--out", out];
  const { status, stdout } = gridwalk(args);
  expect(status).toBe(1);
  const saved = (name) => readFileSync(join(out, name), "utf8");
  expect(stdout).toContain("\\x1b[2J7");
  for (const part of ["\\x1b[2J7", "oh\\x07", "The right route", "it'\\''s.js'"]) {
    expect(saved("report.txt")).toContain(part);
  }
  expect(["input.txt", "expected.txt", "actual.txt", "stderr.txt"].map(saved)).toEqual([
    HOUSE,
    "1\n",
    "\x1b[2J7\n",
    "oh\x07\n",
  ]);
  expect(saved("route.html")).toContain("<svg");
  expect(gridwalk(args)).toMatchObject({ status: 2, stdout: "" });
  expect(gridwalk([...args, "--force"]).status).toBe(1);
});

test("after a fix, --force removes the failure, and keeps --input and the user's files", () => {
  const cwd = folderOf({ "a.js": "console.log(9)", "found/mine.txt": "mine" });
  const run = (...flags) =>
    gridwalk(["judge", SQUARE, "a.js", "--out", "found", "--force", ...flags], { cwd }).status;
  const again = ["--input", join("found", "input.txt")];
  expect([run(), run(...again)]).toEqual([1, 1]);
  expect(filesUnder(join(cwd, "found"))).toHaveLength(7);
  writeFileSync(join(cwd, "a.js"), js());
  expect(run(...again)).toBe(0);
  expect(filesUnder(join(cwd, "found"))).toEqual(["input.txt", "mine.txt"]);
});

const CLASS = {
  "제출/1반/가/main.js": js(),
  "제출/1반/나/main.js": js({ input: '"in.txt"' }),
  "제출/1반/나/in.txt": "1\n1\n.\n",
  "제출/2반/다/main.js": "console.log(9)",
  "제출/2반/라/main.kt": "fun main() {}",
  "제출/2반/마/main.js": "(",
  "제출/README.md": "# 과제",
};

test("a class's table gives all the same cases, and --out keeps each path", () => {
  const cwd = folderOf(CLASS);
  const args = ["judge", SQUARE, "제출", "--budget", "0.2", "--out", "out", "--force"];
  const { status, stdout } = gridwalk(args, { cwd });
  expect(status).toBe(2);
  const rows = stdout.split("\n").map((line) => line.split(/ {2,}/));
  expect(rows.map((row) => row[1])).toEqual([
    "Verdict",
    "AC",
    "AC",
    "WA",
    "none",
    "CE",
    undefined,
    undefined,
    undefined,
  ]);
  expect(rows[1][2]).toBe(rows[2][2]);
  expect(Number(rows[1][2])).toBeGreaterThan(WHOLE_SUITE);
  expect(rows[2].at(-1)).toBe("line 3: this line opens a file");
  expect(rows[4][2]).toContain("cannot tell the language");
  expect(rows[7]).toEqual(["5 programs: 2 AC, 1 WA, 1 CE, 1 with no verdict"]);
  expect(filesUnder(join(cwd, "out"))).toContain(join("제출/2반/다/main.js/input.txt"));

  writeFileSync(join(cwd, "제출/2반/다/main.js"), js());
  gridwalk(args, { cwd });
  expect(readdirSync(join(cwd, "out"))).toEqual([]);
});

test("with --json, a program with no verdict does not stop the rest", () => {
  const cwd = folderOf({ "right.js": "console.log(1)", "wrong.js": "console.log(9)" });
  const args = ["judge", "mirror", "right.js", "absent.js", "wrong.js", ...onHouse(), "--json"];
  const { status, stdout } = gridwalk(args, { cwd });
  expect(status).toBe(2);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { source: "right.js", verdict: "AC" },
    { source: "absent.js", error: { code: "unreadable" } },
    { source: "wrong.js", verdict: "WA" },
  ]);
});

test("--input may be untidy, since the program gets it in the judge's format", () => {
  const input = written("house.txt", `\ufeff\r\n${HOUSE.replaceAll("\n", " \r\n")}`);
  const exact = `console.log(+(require("fs").readFileSync(0, "utf8") === ${JSON.stringify(HOUSE)}))`;
  const result = judged(["mirror", written("a.js", exact), "--input", input]);
  expect(result).toMatchObject({ verdict: "AC", casesRun: 1 });
});

test.each([
  [[], "usage"],
  [["a.js", "--run", "x"], "usage"],
  [["a.rb"], "usage"],
  [["a.txt"], "usage"],
  [["empty"], "usage"],
  [["a.js", "--budget", "-1"], "usage"],
  [["a.js", "--time-limit", "0"], "usage"],
  [["a.js", "--memory-limit", "0"], "usage"],
  [["a.js", "--jobs", "0"], "usage"],
  [["a.js", "--csv"], "usage"],
  [["--run", "no-such-command-for-gridwalk"], "cannot-run"],
  [["a.js", "--input", "-"], "illegal"],
])("judge mirror %j gives no verdict", (args, code) => {
  const cwd = folderOf({ "a.js": "0", "a.rb": "0", "a.txt": "0", "empty/a.txt": "0" });
  const result = judged(["mirror", ...args], { cwd, input: "2\n#.\n.#\n" });
  expect(result).toMatchObject({ status: 2, error: { code } });
});

// Each process notes its id as a folder's name, since a program's files are redirected.
const leaver = (ids, then) =>
  written(
    "main.js",
    `const note = (pid) => require("fs").mkdirSync(${JSON.stringify(ids)} + "/" + pid);
     for (const detached of [false, true]) {
       const forever = ["-e", "setInterval(() => {}, 1000)"];
       const child = require("child_process").spawn(process.execPath, forever, { detached, stdio: "inherit" });
       child.unref();
       note(child.pid);
     }
     note(process.pid);
     ${then}`,
  );

function isRunning(pid) {
  const stat = `/proc/${pid}/stat`;
  return existsSync(stat) && !/\) [ZX] /.test(readFileSync(stat, "utf8"));
}

const onLinux = test.runIf(process.platform === "linux");
const PATIENCE = { timeout: 60_000 };

onLinux("children left behind neither hang the command nor outlive it", async () => {
  const ids = scratchFolder();
  expect(judged(["mirror", leaver(ids, "console.log(1)"), ...onHouse()]).verdict).toBe("AC");
  expect(readdirSync(ids)).toHaveLength(3);
  await vi.waitFor(() => expect(readdirSync(ids).filter(isRunning)).toEqual([]), PATIENCE);
});

onLinux.each(["SIGINT", "SIGTERM"])("%s leaves no process and no folder", async (signal) => {
  const [ids, temporary] = [scratchFolder(), scratchFolder()];
  const args = ["judge", "mirror", leaver(ids, "for (;;);"), "--time-limit", "99", ...onHouse()];
  const command = spawn(process.execPath, [COMMAND, ...args], {
    env: { ...ENV, TMPDIR: temporary },
  });
  await vi.waitFor(() => expect(readdirSync(ids)).toHaveLength(3), PATIENCE);
  command.kill(signal);
  expect(await once(command, "exit")).toEqual([null, signal]);
  expect(readdirSync(temporary)).toEqual([]);
  await vi.waitFor(() => expect(readdirSync(ids).filter(isRunning)).toEqual([]), PATIENCE);
});
