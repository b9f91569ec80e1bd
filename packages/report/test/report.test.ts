import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSuite, partsOf } from "@gridwalk/cases";
import { entryNamed, problemOf } from "@gridwalk/catalogue";
import { functionRunner } from "@gridwalk/judge";
import { CompileError } from "@gridwalk/languages";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { embedding, workspaceSources } from "../../../scripts/embed.mjs";
import { assess, notesOnLines } from "../src/index.js";

test("a function is judged with nothing of Node's, and its report can go to another thread", async () => {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "in-browser.ts")],
    ...{ bundle: true, write: false, platform: "browser" },
    plugins: [embedding(), workspaceSources],
  });
  const browser = { AbortController, TextDecoder, TextEncoder, performance };
  runInNewContext(outputFiles[0].text, browser);
  expect(structuredClone(await browser.report)).toMatchObject({
    verdict: "WA",
    mistake: { id: "count-off-by-one" },
    evidence: [{ code: "sameAnswersAs", ko: expect.stringContaining("1만큼") }],
  });
});

test.each([
  ["a.cpp", "a.cpp: In function 'main':\na.cpp:7:3: error: expected ';'", 7],
  ["a.py", "  File \"a.py\", line 4\n    if x\nSyntaxError: expected ':'", 4],
])("a compile error in %s points at its line", async (name, message, line) => {
  const report = await assess({ name, build: () => Promise.reject(new CompileError(message)) }, {});
  expect(report.verdict).toBe("CE");
  expect(notesOnLines(report)).toMatchObject([{ line, en: message.trim() }]);
});

test.each([
  [0.9, "AC", 0.9],
  [Infinity, "TLE", 1],
])(
  "a program that takes %s of the limit on one small case gets %s, from a run with all of the time",
  async (share, verdict, used) => {
    const problem = problemOf(entryNamed("maze"));
    const { limits, samples } = problem;
    const runner = functionRunner((input) => ({
      stdout: problem.output([...problem.read(input)].map((each) => problem.solve(each))),
      seconds: input === samples[0] ? share * limits.seconds : 0,
    }));
    const parts = partsOf(problem, {}).slice(0, 3);
    const plan = { suite: buildSuite(problem, {}, 1, { parts }), budget: { files: 0 } };
    const build = async () => ({ runner, limits, quick: true, warnings: [] });
    const report = await assess(
      { name: "a", build },
      { problem, plan, seed: 1, extras: {}, jobs: 1 },
    );
    expect(report).toMatchObject({ verdict, peak: { seconds: used * limits.seconds } });
  },
);
