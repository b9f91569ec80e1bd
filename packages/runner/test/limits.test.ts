import { cpp, java, javascript, python } from "@gridwalk/languages";
import { expect, onTestFinished, test } from "vitest";
import { Workspace } from "../src/index.js";
import { execute } from "../src/process/execute.js";

test.each([
  ["BOJ 2151", [128, 272, 288, 256]],
  ["UVa 10047", [128, 320, 320, 320]],
  [undefined, [128, 320, 320, 320]],
])("the memory for C++, Java, Python and JavaScript follows the judge: %s", (judge, expected) => {
  const limits = { seconds: 2, megabytes: 128, judge };
  const languages = [cpp, java, python, javascript];
  expect(languages.map((language) => language.allowance(limits).megabytes)).toEqual(expected);
});

test.each([
  ["Programmers 67259", [10, 10, 10, 10]],
  ["BOJ 2151", [10, 21, 32, 32]],
])("so does the time: %s", (judge, expected) => {
  const limits = { seconds: 10, megabytes: 256, judge };
  const languages = [cpp, java, python, javascript];
  expect(languages.map((language) => language.allowance(limits).seconds)).toEqual(expected);
});

test("7 MB of output is too much only where the right output is short", async () => {
  const workspace = new Workspace();
  onTestFinished(workspace.close);
  const command = [process.execPath, "-e", 'fs.writeSync(1, "0".repeat(7e6))'];
  const job = { input: "", seconds: 60, megabytes: 1024 };
  const long = await execute(workspace, { command }, { ...job, expectedBytes: 7e6 });
  expect([long.exceeded, long.stdout.length]).toEqual([undefined, 7e6]);
  const short = await execute(workspace, { command }, { ...job, expectedBytes: 2 });
  expect(short.exceeded).toBe("output");
});
