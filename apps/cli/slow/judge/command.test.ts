import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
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
  expect(stdout).not.toContain("add --out");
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

test("--force refuses to replace a file that the user has changed, and still gives the verdict", () => {
  const cwd = folderOf({ "a.js": "console.log(9)" });
  const args = ["judge", "mirror", "a.js", ...onHouse(), "--out", "found", "--force"];
  const [mine, other] = ["expected.txt", "actual.txt"].map((name) => join("found", name));
  expect(gridwalk(args, { cwd }).status).toBe(1);
  writeFileSync(join(cwd, mine), "mine");
  writeFileSync(join(cwd, "a.js"), "console.log(8)");
  expect(gridwalk(args, { cwd })).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^WA/),
    stderr: expect.stringContaining(`written or changed: ${mine}\n`),
  });
  expect([mine, other].map((path) => readFileSync(join(cwd, path), "utf8"))).toEqual([
    "mine",
    "9\n",
  ]);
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
  expect(rows[2].at(-1)).toBe("line 3: this line opens a file.");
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
  [["a.js", "--sheet", "a.txt"], "exists"],
  [["a.js", "--sheet", "a.js", "--force"], "exists"],
  [["a.js", "a.js", "--watch"], "usage"],
  [["a.js", "--watch", "--input", "-"], "usage"],
  [["absent.js", "--watch"], "unreadable"],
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

/** Starts `judge`, with a temporary folder of its own. `said` waits for a text, after the last one. */
function started(args, cwd) {
  const temporary = scratchFolder();
  const command = spawn(process.execPath, [COMMAND, "judge", ...args], {
    cwd,
    env: { ...ENV, TMPDIR: temporary },
  });
  onTestFinished(() => void command.kill());
  const closed = once(command, "close");
  let unread = "";
  for (const stream of [command.stdout, command.stderr]) {
    stream.on("data", (text) => {
      unread += text;
    });
  }
  return {
    async said(text) {
      await vi.waitFor(() => expect(unread).toContain(text), PATIENCE);
      unread = unread.slice(unread.indexOf(text) + text.length);
    },
    async endsCleanlyOn(signal) {
      command.kill(signal);
      expect(await closed).toEqual([null, signal]);
      expect(readdirSync(temporary)).toEqual([]);
    },
  };
}

const allStart = (ids) => vi.waitFor(() => expect(readdirSync(ids)).toHaveLength(3), PATIENCE);
const allEnd = (ids) =>
  vi.waitFor(() => expect(readdirSync(ids).filter(isRunning)).toEqual([]), PATIENCE);

onLinux.each(["SIGINT", "SIGTERM", "SIGKILL"])(
  "%s leaves no process and no folder",
  async (signal) => {
    const ids = scratchFolder();
    const command = started([
      "mirror",
      leaver(ids, "for (;;);"),
      "--time-limit",
      "99",
      ...onHouse(),
    ]);
    await allStart(ids);
    await command.endsCleanlyOn(signal);
    await allEnd(ids);
  },
);

// The problem's `output` is first called when a program has been built, and on the main thread.
const STUCK = readFileSync(SQUARE, "utf8").replace(
  "(cost) => cost",
  `() => { process.stderr.write("stuck"); for (;;); }`,
);

onLinux.each(["SIGINT", "SIGTERM"])(
  "%s ends a problem's code that runs for ever",
  async (signal) => {
    const command = started(["a.mjs", "a.js"], folderOf({ "a.mjs": STUCK, "a.js": js() }));
    await command.said("stuck");
    await command.endsCleanlyOn(signal);
  },
);

onLinux("--watch judges each save, and begins with the last counterexample", async () => {
  const cwd = folderOf({ "a.js": "console.log(9)" });
  const path = join(cwd, "a.js");
  const command = started([SQUARE, "a.js", "--watch", "--budget", "0", "--out", "found"], cwd);
  const waited = () => command.said("Waiting for the next save");
  await command.said("WA  a.js");
  await waited();

  renameSync(written("new.js", "("), path);
  await command.said("CE  a.js");
  await waited();

  rmSync(path);
  await setTimeout(300);
  writeFileSync(path, "console.log(8)");
  await command.said("The last counterexample still fails: wrong answer.");
  await waited();
  expect(readFileSync(join(cwd, "found", "actual.txt"), "utf8")).toBe("8\n");

  writeFileSync(path, js());
  await command.said("The last counterexample now passes.");
  await command.said("AC  a.js");
  await command.said(`${WHOLE_SUITE} cases`);
  await waited();
  await command.endsCleanlyOn("SIGINT");
});

onLinux.each([
  ["beside it", ".", "work/a.js"],
  ["in it", "work", "a.js"],
])("--watch outlasts the source's folder, when it is run %s", async (_, from, name) => {
  const root = folderOf({ "work/a.js": "console.log(1)" });
  const command = started(["mirror", name, "--watch", ...onHouse()], join(root, from));
  await command.said(`AC  ${name}`);
  rmSync(join(root, "work"), { recursive: true });
  await command.said(`${name} is gone`);
  mkdirSync(join(root, "work"));
  writeFileSync(join(root, "work/a.js"), "console.log(9)");
  await command.said(`WA  ${name}`);
  writeFileSync(join(root, "work/a.js"), "console.log(1)");
  await command.said(`AC  ${name}`);
  await command.endsCleanlyOn("SIGINT");
});

onLinux("under --watch, a save in mid-run starts afresh and leaves no process", async () => {
  const ids = scratchFolder();
  const cwd = folderOf({
    "a.mjs": STUCK,
    "a.js": readFileSync(leaver(ids, "for (;;);")),
    "in.txt": "1\n1\n.\n",
  });
  const command = started(
    ["a.mjs", "a.js", "--watch", "--time-limit", "99", "--input", "in.txt"],
    cwd,
  );
  await command.said("stuck");
  writeFileSync(join(cwd, "a.mjs"), readFileSync(SQUARE));
  await allStart(ids);
  writeFileSync(join(cwd, "a.js"), js());
  await command.said("AC  a.js");
  await allEnd(ids);
  await command.endsCleanlyOn("SIGTERM");
});

test("two judges at once share a cache, and another build reads none of it", async () => {
  const [cache, copy] = [scratchFolder(), scratchFolder()];
  const args = ["judge", SQUARE, written("a.js", "console.log(9)"), "--json"];
  const run = async (command) => {
    const env = { ...ENV, GRIDWALK_CACHE: cache };
    const { stdout } = spawn(process.execPath, [command, ...args], { env });
    return { ...JSON.parse(await text(stdout)), peak: undefined };
  };
  const [first, second] = await Promise.all([run(COMMAND), run(COMMAND)]);
  expect(first.verdict).toBe("WA");
  expect(second).toEqual(first);

  const stamp = /"[\da-f]{64}"/;
  for (const name of readdirSync(dirname(COMMAND))) {
    const code = readFileSync(join(dirname(COMMAND), name), "utf8");
    writeFileSync(join(copy, name), code.replace(stamp, '"another build"'));
  }
  expect(await run(join(copy, "gridwalk.cjs"))).toEqual(first);
  expect(new Set(readdirSync(join(cache, "suites")).map((name) => name.split("-")[0])).size).toBe(
    2,
  );
});
