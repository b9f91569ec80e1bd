import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { COMMAND, ENV, gridwalk, scratchFolder } from "../command.js";
import { edited, judged, PROGRAMS, written } from "./judging.js";

const RIGHT = join(PROGRAMS, "mirror", "rays.js");
const HOUSE = "3\n#!.\n!!.\n*#.\n";
const onHouse = () => ["--input", written("house.txt", HOUSE)];
const node = (...args) => [process.execPath, ...args].map((word) => `"${word}"`).join(" ");

test("AC says how many cases of which families ran", () => {
  const args = ["judge", "swim", "--run", node(COMMAND, "solve", "swim"), "--budget", "1"];
  const { status, stdout, stderr } = gridwalk(args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const total = Number(/accepted, after (\d+) case/.exec(stdout)[1]);
  const counts = stdout.split("Families:")[1].match(/\d+/g).map(Number);
  expect(counts.reduce((sum, count) => sum + count)).toBe(total);
});

test("--run works in the current folder", () => {
  const cwd = dirname(edited("mirror/rays.js"));
  expect(judged(["mirror", "--run", node("rays.js"), ...onHouse()], { cwd }).verdict).toBe("AC");
});

test("the report escapes the program's output, and --out saves it as it was", () => {
  const path = written("it's.js", 'console.log("\\x1b[2J7"); console.error("oh\\x07");');
  const out = join(scratchFolder(), "out");
  const args = ["judge", "mirror", path, ...onHouse(), "--out", out];
  const { status, stdout } = gridwalk(args);
  expect(status).toBe(1);
  for (const part of [
    "Actual output\n  \\x1b[2J7\n",
    "oh\\x07",
    "The right route",
    "it'\\''s.js'",
  ]) {
    expect(stdout).toContain(part);
  }
  const saved = (name) => readFileSync(join(out, name), "utf8");
  expect(["input.txt", "expected.txt", "actual.txt", "report.txt"].map(saved)).toEqual([
    HOUSE,
    "1\n",
    "\x1b[2J7\n",
    stdout,
  ]);
  expect(saved("route.html")).toContain("<svg");
  expect(gridwalk(args)).toMatchObject({ status: 2, stdout: "" });
  expect(gridwalk([...args, "--force"]).status).toBe(1);
});

test("several sources give a row each, and one with no verdict does not stop the rest", () => {
  const wrong = edited("mirror/rays.js", ["return mirrors", "return 9"]);
  const args = ["judge", "mirror", RIGHT, "absent.js", wrong, ...onHouse()];
  const table = gridwalk(args);
  expect(table.status).toBe(2);
  expect(table.stdout).toMatch(/^Program +Verdict.*\n.* AC +1\n.* none\n.* WA +1 +3×3\n$/);
  const lines = gridwalk([...args, "--json"])
    .stdout.trim()
    .split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { source: RIGHT, verdict: "AC" },
    { source: "absent.js", error: { code: "unreadable" } },
    { source: wrong, verdict: "WA" },
  ]);
});

test("--input may be untidy, since the program gets it in the judge's format", () => {
  const input = written("house.txt", `\ufeff\r\n${HOUSE.replaceAll("\n", " \r\n")}`);
  expect(judged(["mirror", RIGHT, "--input", input])).toMatchObject({ verdict: "AC", casesRun: 1 });
});

test.each([
  [["mirror"], "usage"],
  [["mirror", RIGHT, "--run", "x"], "usage"],
  [["mirror", "main.rb"], "usage"],
  [["mirror", RIGHT, "--budget", "0"], "usage"],
  [["mirror", RIGHT, "--jobs", "0"], "usage"],
  [["mirror", "--run", "no-such-command-for-gridwalk"], "cannot-run"],
  [["mirror", RIGHT, "--input", "-"], "illegal"],
])("judge %j gives no verdict", (args, code) => {
  expect(judged(args, { input: "2\n#.\n.#\n" })).toMatchObject({ status: 2, error: { code } });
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
