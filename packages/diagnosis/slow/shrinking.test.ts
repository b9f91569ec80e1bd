import { functionRunner } from "@gridwalk/judge";
import { sideOf } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { openSea } from "../../../test-support/programs/bugs.js";
import { PROGRAMS } from "../../../test-support/programs/run.js";
import { bundled, diagnosed, programOf } from "../test/diagnosing.js";

/** The same program, with a record of what each run was given and what it used. */
function recorded(runner) {
  const runs = [];
  const run = async (job) => {
    const outcome = await runner.run(job);
    runs.push({ ...outcome, bytes: job.input.length });
    return outcome;
  };
  return { runs, run };
}

test("a backtracking swim is shrunk under a cut-off, and only the last runs get the full limit", async () => {
  const subject = await bundled("swim");
  const runner = recorded(programOf(subject.problem, { backtracks: "blindly" }));
  const { counterexample, evidence } = await diagnosed(subject, runner, { input: openSea(15) });
  expect(counterexample.verdict).toBe("TLE");
  expect(counterexample.outcome.seconds).toBe(2);
  expect(sideOf(counterexample.cases[0].puzzle)).toBeLessThanOrEqual(9);
  expect(evidence[0]).toMatch(/took .* s at \d×\d.* it went over the limit of 2 s/);
  expect(runner.runs.filter(({ seconds }) => seconds === 2)).toHaveLength(2);
  expect(runner.runs.reduce((sum, { seconds }) => sum + seconds, 0)).toBeLessThan(10);
});

test("arrays that are too large on every input are not called a search that explodes", async () => {
  const runner = functionRunner(() => ({ megabytes: 600 }));
  const { mistake, notes, counterexample } = await diagnosed(await bundled("mirror"), runner);
  expect(counterexample.verdict).toBe("MLE");
  expect(mistake).toBeNull();
  expect(notes.join()).toContain("sizes of your arrays");
});

test("a failure at 1000×1000 shrinks without another run of that size", async () => {
  const subject = await bundled("one-wall");
  const input = `1000 1000\n${`${"0".repeat(1000)}\n`.repeat(1000)}`;
  const solve = (map, bug) =>
    map.rows > 100 ? null : PROGRAMS["one-wall"]({ ...map, step() {} }, bug);
  const runner = recorded(programOf(subject.problem, { solve }));
  const { counterexample, evidence, mistake } = await diagnosed(subject, runner, { input });
  expect(counterexample.cases[0].puzzle).toMatchObject({ rows: 101, cols: 1 });
  expect(evidence[0]).toMatch(/no side over 100|101 rows or more/);
  expect(mistake).toBeNull();
  expect(runner.runs.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(2 * input.length);
});
