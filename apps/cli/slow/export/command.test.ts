import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "@gridwalk/problem";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import starter from "../../src/problems/starter.mjs";
import { gridwalk, scratchFolder } from "../../test/command.js";
import { contents, exported, itemIn, writeProblem } from "../../test/export/exported.js";

test("the same seed gives the same bytes, whatever was there before", () => {
  const folder = join(scratchFolder(), "swim");
  const first = exported("swim", folder, "--seed", "7");
  expect(exported("swim", folder, "--seed", "8", "--force").tests).not.toEqual(first.tests);
  expect(exported("SWEA4193", folder, "--seed", "7", "--force")).toEqual(first);
});

test("a zip has the same bytes for the same seed, in any time zone", () => {
  const cwd = scratchFolder();
  const zipped = (TZ, seed) => {
    const args = ["export", writeProblem(cwd), "--zip", "a/b.zip", "--seed", seed, "--force"];
    expect(gridwalk(args, { cwd, env: { TZ } }).status).toBe(0);
    return readFileSync(join(cwd, "a", "b.zip"), "base64");
  };
  const first = zipped("Asia/Seoul", "7");
  expect(zipped("Asia/Seoul", "8")).not.toBe(first);
  expect(zipped("America/Lima", "7")).toBe(first);
});

test("a problem file becomes FPS XML with the time limit that is asked for", () => {
  const cwd = scratchFolder();
  const file = writeProblem(cwd, "limits: { seconds: 7, megabytes: 64 },");
  const flags = ["--fps", "mud.xml", "--for", "hydro", "--time-limit", "3.5"];
  const { status, stdout, stderr } = gridwalk(["export", file, ...flags], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining("with 8 tests to mud.xml\n")]);
  expect(stderr).toMatch(/64 MB, was raised to 256 MB.*\nLeft out \d+ of the suite's/);
  const item = itemIn(readFileSync(join(cwd, "mud.xml"), "utf8"));
  expect(item.time_limit).toEqual({ "#text": "3500", "@_unit": "ms" });
  expect(item.memory_limit).toEqual({ "#text": "256", "@_unit": "mb" });
  const problem = new Problem(starter, { path: "", code: "" });
  const solved = ({ "#text": input }) =>
    problem.output(Array.from(problem.read(input), (puzzle) => problem.solve(puzzle)));
  expect(item.test_output.map((each) => each["#text"])).toEqual(item.test_input.map(solved));
});

test("a time limit that is too short for Python or Java is used, with a warning", () => {
  const cwd = scratchFolder();
  const { files, stderr } = exported(writeProblem(cwd), join(cwd, "mud"), "--time-limit", "0.1");
  expect(files["domjudge-problem.ini"]).toBe("timelimit = 0.1\n");
  expect(stderr).toContain("may take longer than 0.1 seconds");
});

test("force keeps an edited zip, and backs up the problem.yaml of an earlier release's", () => {
  const cwd = scratchFolder();
  const path = join(cwd, "mud.zip");
  const again = () => gridwalk(["export", writeProblem(cwd), "--zip", path, "--force"]);
  expect([again().status, again().status]).toEqual([0, 0]);
  const entries = { ...unzipSync(readFileSync(path)), "problem.yaml": strToU8("mine\n") };
  writeFileSync(path, zipSync(entries));
  expect(again()).toMatchObject({ status: 2, stderr: expect.stringContaining("have changed") });
  expect(readdirSync(cwd).sort()).toEqual(["mine.mjs", "mud.zip"]);
  delete entries["gridwalk-export.txt"];
  writeFileSync(path, zipSync(entries));
  expect(again()).toMatchObject({ status: 0, stderr: expect.stringContaining("is kept as") });
  expect(readFileSync(`${path}.problem.yaml.bak`, "utf8")).toBe("mine\n");
});

test.each(["mine.mjs", "main.py"])("even by force, a zip never replaces %s", (name) => {
  const cwd = scratchFolder();
  writeProblem(cwd, 'solution: "main.py",');
  writeFileSync(join(cwd, "main.py"), "print(1)\n");
  const before = contents(cwd);
  const { status, stderr } = gridwalk(["export", "mine.mjs", "--zip", name, "--force"], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining("is the input")]);
  expect(contents(cwd)).toEqual(before);
});

test.each([
  [["swim"], "--out DIR, --zip FILE or --fps FILE"],
  [["swim", "--zip", "swim.zip", "--fps", "swim.xml"], "cannot be used with"],
  [["swim", "--fps", "swim.xml"], "add --for hustoj, --for qingdaou or --for hydro"],
  [["swim", "--fps", "swim.xml", "--for", "boj"], "hustoj, qingdaou, hydro"],
  [["swim", "--zip", "swim.zip", "--for", "hydro"], "cannot be used with"],
  [["swim", "--fps", "swim.xml", "--for", "hydro", "--time-limit", "7"], "at most 6"],
  [["swim", "--zip", "swim.zip", "--time-limit", "0"], "Expected a number of seconds"],
  [["swim", "--fps", "notes.txt", "--for", "hydro"], "add --force to replace it"],
  [["swim", "--out", "swim", "--zip", "swim.zip"], "cannot be used with"],
  [["swim", "--zip", ""], "--zip needs the name of a file"],
  [["swim", "--zip", "notes.txt"], "add --force to replace it"],
  [["swim", "--zip", ".", "--force"], "it is a folder"],
  [["swim", "--out", ""], "--out needs the name of a folder"],
  [["chess", "--out", "chess"], 'unknown problem "chess"'],
  [["swim", "--out", "swim", "--seed", "x"], "Expected a whole number"],
  [["swim", "--out", ".", "--force"], "holds other files"],
])("export %j is refused", (args, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "notes.txt"), "mine\n");
  const stderr = expect.stringContaining(message);
  expect(gridwalk(["export", ...args], { cwd })).toEqual({ status: 2, stdout: "", stderr });
  expect(contents(cwd)).toEqual({ "notes.txt": "mine\n" });
});

/** Runs an export that is sent SIGINT on its first call of a function of node:fs. */
function interruptedAt(call) {
  const [cwd, hook] = [scratchFolder(), join(scratchFolder(), "hook.cjs")];
  writeFileSync(
    hook,
    `const fs = require("node:fs"), real = fs.${call};
     fs.${call} = (...args) => {
       fs.${call} = real;
       process.kill(process.pid, "SIGINT");
       return real(...args);
     };
     require("node:module").syncBuiltinESMExports();`,
  );
  const problem = writeProblem(scratchFolder());
  // No cache can be made under a file, so the first write is the export's.
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(hook)}`, GRIDWALK_CACHE: hook };
  return { cwd, ...gridwalk(["export", problem, "--out", "Week-1"], { cwd, env }) };
}

test.skipIf(process.platform === "win32")("Ctrl-C before the writing leaves nothing", () => {
  const { cwd, status } = interruptedAt("accessSync");
  expect([status, readdirSync(cwd)]).toEqual([null, []]);
});

test.skipIf(process.platform === "win32")("Ctrl-C during the writing lets it end", () => {
  const { cwd, stderr } = interruptedAt("writeFileSync");
  const { "gridwalk-export.txt": listed, ...files } = contents(join(cwd, "Week-1"));
  expect(readdirSync(cwd)).toEqual(["Week-1"]);
  expect(listed.replace(/=\w+$/gm, "").trim().split("\n").sort()).toEqual(Object.keys(files));
  expect(stderr).toContain("a name of only a-z and 0-9");
});
