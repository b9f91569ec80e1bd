import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { filesUnder } from "../../src/export/folder.js";
import { gridwalk } from "../command.js";

/** A folder that goes when the file's tests end. */
export function sharedFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gridwalk-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function contents(folder) {
  const read = (path) => [path, readFileSync(join(folder, path), "utf8")];
  return Object.fromEntries(filesUnder(folder).map(read));
}

/** Runs the command, and reads back what it wrote. */
export function exported(problem, folder, ...flags) {
  const { status, stdout, stderr } = gridwalk(["export", problem, "--out", folder, ...flags]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const files = contents(folder);
  const tests = Object.keys(files)
    .filter((path) => path.endsWith(".in"))
    .map((path) => ({ path, input: files[path], answer: files[path.replace(/in$/, "ans")] }));
  const table = [...stdout.matchAll(/^\| (\S+) +\| (\S+\.in) /gm)].map(([, id, name]) => ({
    id,
    path: `data/secret/${name}`,
  }));
  return { folder, stdout, files, tests, table };
}

export function programsIn(folder) {
  return readdirSync(folder).map((name) => join(folder, name));
}

/** The interpreter itself, since `python3` may be a version manager's slow wrapper. */
function python() {
  const args = ["-c", "import sys; print(sys.executable)"];
  return spawnSync("python3", args, { encoding: "utf8" }).stdout.trim();
}

/** Builds a source if it needs it, and gives a function that runs it. */
export function runnable(source, binary, standard = "c++11") {
  const isPython = source.endsWith(".py");
  if (!isPython) {
    const flags = [`-std=${standard}`, "-O1", "-Wall", "-o", binary, source];
    const { status, stderr } = spawnSync("g++", flags, { encoding: "utf8" });
    expect(status, stderr).toBe(0);
  }
  // Leaving out the site packages starts Python sooner, and shows that none is needed.
  const [command, ...first] = isPython ? [python(), "-S", source] : [binary];
  return (input, args = []) => spawnSync(command, [...first, ...args], { input, encoding: "utf8" });
}
