import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasTool } from "../../../test-support/tools.js";
import { HARD_FAMILIES, hardInput } from "../src/hard-maps.js";
import { requireAgreement } from "../src/lab.js";
import { FAMILIES, input, PROBLEMS } from "../src/maps.js";

test("the maps do not drift, so that figures stay comparable", () => {
  const hash = createHash("sha256");
  for (const problem of PROBLEMS) {
    for (const family of [...FAMILIES, "batch"]) hash.update(input(problem, family, 70, 3));
  }
  expect(hash.digest("hex")).toBe(
    "d8316bb75cb98dab8657c6b17d697ff118a1bd13fd695407d0fd5d7897c8aa6a",
  );
});

test("the hard maps do not drift either", () => {
  const hash = createHash("sha256");
  for (const problem of PROBLEMS) {
    for (const family of ["near", ...HARD_FAMILIES]) hash.update(hardInput(problem, family, 70, 3));
  }
  expect(hash.digest("hex")).toBe(
    "4c29766840fe1fc6155c5083a69de6df03fc08bd30de781ecf5706611a4b5d6b",
  );
});

test.skipIf(process.platform === "win32" || !hasTool("g++"))(
  "on small hard maps, the solvers give the baselines' answers",
  () => {
    const main = join(import.meta.dirname, "..", "dist", "main.js");
    const args = [main, "worst-case", "--side", "300", "--seeds", "1", "--runs", "1"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout.match(/^\| \w+ +\| [a-z-]+ +\| -?\d+ ms/gm)).toHaveLength(15);
  },
);

test.skipIf(process.platform === "win32" || !hasTool("g++"))(
  "on small maps, the finder and l1-path-finder give the same costs",
  () => {
    const main = join(import.meta.dirname, "..", "dist", "main.js");
    const args = [main, "finder", "--side", "512", "--runs", "1"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout.match(/^\| 4 +\| [a-z ]+\| [\d.]+ µs/gm)).toHaveLength(5);
  },
);

test("differing answers stop the benchmark", () => {
  expect(() => requireAgreement("a map", ["7\n", "8\n"])).toThrow("the answers differ on a map");
});

test.skipIf(process.platform === "win32" || !hasTool("g++"))(
  "on small maps, every contender gives the same answers",
  () => {
    const main = join(import.meta.dirname, "..", "dist", "main.js");
    const args = [main, "solvers", "batches", "peers", "--side", "300", "--runs", "1"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/\| four-way +\| maze +\| pathfinding \| \d+ ms/);
  },
);
