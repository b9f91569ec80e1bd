import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sharedInputs } from "../../../test-support/shared-data.js";

function run(script, ...args) {
  const path = join(import.meta.dirname, "..", "dist", script);
  return spawnSync(process.execPath, [path, ...args], { encoding: "utf8" });
}

test("on small maps, the engine and the loops by hand agree on all six tasks", () => {
  const { status, stdout, stderr } = run("main.js", "engine", "--side", "300", "--runs", "1");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout.match(/^\| \w+ +\| \d+ ms/gm)).toHaveLength(6);
});

test("the finder gives every published length of the Moving AI maps", ({ skip }) => {
  const maps = sharedInputs("moving-ai", ".map");
  skip(maps.length === 0);
  for (const map of maps) {
    expect(run("moving-ai.js", map, `${map}.scen`, "--finder").stdout).toMatch(
      /^(\d{3,}) of \1 lengths agree/,
    );
  }
});

test("the Moving AI check reports a length that cuts a corner", () => {
  const folder = mkdtempSync(join(tmpdir(), "gridwalk-bench-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [map, scenario] = [join(folder, "a.map"), join(folder, "a.scen")];
  const queries = ["0 a.map 3 2 0 0 2 1 3", "0 a.map 3 2 0 0 2 1 2.41421356"];
  writeFileSync(map, "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n");
  writeFileSync(scenario, `version 1\n${queries.join("\n")}\n`);
  const { status, stdout } = run("moving-ai.js", map, scenario);
  expect(status).toBe(1);
  expect(stdout).toContain(`differs: ${queries[1]}\n1 of 2 lengths agree`);
});
