import { join } from "node:path";
import { expect, test } from "vitest";
import { problemNamed } from "../../src/problems/choose.js";
import { gridwalk, ROOT } from "../command.js";
import { canRun, edited, judged } from "./judging.js";
import { SLIPS } from "./slips.js";

// GRIDWALK_SEEDS=1,2,3 runs every slip under each of those seeds. Without it, one seed runs the
// first slip for each problem and set of ids.
const wide = process.env.GRIDWALK_SEEDS?.split(",");
const kindOf = ({ file, ids, alike }) => `${file.split("/")[0]} ${ids} ${alike}`;
const chosen = SLIPS.map((slip, number) => ({ ...slip, number })).filter(
  (slip) => wide || SLIPS.findIndex((other) => kindOf(other) === kindOf(slip)) === slip.number,
);

const NEEDS_SIZE = ["cost-capped", "fails-at-full-size"];

const named = [];

for (const seed of wide ?? ["1"]) {
  for (const { file, ids, edits, alike, number } of chosen) {
    const name = `slip ${number}, seed ${seed}: ${file} with ${ids.join(" and ") || "no id"}`;
    test.skipIf(!canRun(file))(name, async () => {
      const problem = file.split("/")[0];
      // A long budget costs nothing where there is a fault, and a busy machine needs it.
      const budget = ids.includes("wrong-layout") ? "3" : "120";
      const result = judged([problem, edited(file, ...edits), "--seed", seed, "--budget", budget]);
      expect(result.status).toBe(1);
      const id = result.mistake?.id ?? null;
      expect(alike ? [null] : [...ids, null]).toContain(id);
      if (ids.length === 1) named.push(id !== null);
      // The wide sweep may leave a few unnamed; the test after these counts them.
      if (!wide && alike) expect(result.notes[0]).toContain(`If it is ${ids[0]}:`);
      else if (!wide && ids.length === 1) expect(id).toBe(ids[0]);

      const { input, expected } = result.counterexample;
      const solver = await problemNamed(problem).solver();
      const puzzles = solver.parse(input);
      expect(gridwalk(["validate", problem], { input }).status).toBe(0);
      expect(expected).toBe(solver.format(puzzles.map(solver.solve)));
      expect(puzzles.length).toBeLessThanOrEqual(2);
      if (ids.length === 0 || NEEDS_SIZE.includes(ids[0])) return;
      const sides = puzzles.flatMap(({ rows, cols }) => [rows, cols]);
      expect(Math.max(...sides)).toBeLessThanOrEqual(6);
    });
  }
}

test.runIf(wide)("nine in ten of the programs with one mistake get its name", () => {
  expect(named.filter(Boolean).length / named.length).toBeGreaterThanOrEqual(0.9);
});

for (const [file, id] of [
  ["mirror-seen.cpp", "seen-ignores-heading"],
  ["swim-queue.py", "first-arrival-final"],
  ["monocycle-leftovers.cjs", "state-not-reset"],
]) {
  test.skipIf(!canRun(file))(`the example ${file} shows ${id}, whatever --jobs is`, () => {
    const args = [file.split("-")[0], join(ROOT, "examples", "wrong", file), "--budget", "120"];
    const [one, many] = ["1", "5"].map((jobs) => judged([...args, "--jobs", jobs]));
    expect(one.mistake?.id).toBe(id);
    expect(many).toEqual(one);
  });
}
