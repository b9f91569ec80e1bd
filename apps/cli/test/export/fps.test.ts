import { Problem } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { chooseTests } from "../../src/export/fps/choose.js";
import { fit } from "../../src/export/fps/fit.js";
import { losses } from "../../src/export/fps/fps.js";
import { JUDGES } from "../../src/export/fps/judges.js";
import { xmlOf } from "../../src/export/fps/xml.js";
import { plainSeconds } from "../../src/export/work.js";
import starter from "../../src/problems/starter.mjs";
import { itemIn } from "./exported.js";

function written(fields, tests = []) {
  const problem = new Problem({ ...starter, ...fields }, { path: "mine.mjs", code: "" });
  return xmlOf({ problem }, tests, tests, problem.limits.seconds, "en");
}

test("any text comes back as it was, and the statement stays text", () => {
  const text = " ]]> <a> &amp; 불가능\n\n";
  const item = itemIn(written({ statement: "[md]<b>" }, [{ input: text, output: "007\n" }]));
  expect([item.sample_input, item.test_output["#text"]]).toEqual([text, "007\n"]);
  expect(item.description).toBe("<p>&#91;md]&lt;b&gt;</p>");
  expect(() => written({}, [{ input: "", output: "\x07" }])).toThrow("control character");
});

test("a time limit that is not whole is given in milliseconds", () => {
  const item = itemIn(written({ limits: { seconds: 0.5, megabytes: 256 } }));
  expect(item.time_limit).toEqual({ "#text": "500", "@_unit": "ms" });
});

const TESTS = [
  ["a", ["x"]],
  ["b", ["x", "y"]],
  ["c", ["y", "x"]],
  ["d", ["z"]],
  ["e", []],
  ["longest", []],
].map(([input, catches]) => ({ input, output: "", file: { purpose: "", cases: [], catches } }));

test.each([
  [{ tests: 1, bytes: 99 }, "longest"],
  [{ tests: 2, bytes: 99 }, "b longest"],
  [{ tests: 3, bytes: 99 }, "b d longest"],
  [{ tests: 9, bytes: 9 }, "b d longest"],
  [{ tests: 9, bytes: 99 }, "a b c d e longest"],
])("with room for %j, the tests are %s", (room, names) => {
  expect(chosen(TESTS, room)).toEqual(names.split(" "));
});

function chosen(tests, room) {
  return chooseTests(tests, { ...room, isInTime: () => true }).map(({ input }) => input);
}

function testOf(input, { answer = 1, side = 2, seconds = 0.25, catches = [] } = {}) {
  const cases = [{ puzzle: { rows: side, cols: side }, answer }];
  return { input, output: "", seconds, file: { purpose: "", cases, catches } };
}

test("an answer of 0 is not taken for no route", () => {
  const tests = [testOf("aa"), testOf("b", { answer: 0 }), testOf("c", { answer: null })];
  expect(chosen(tests, { tests: 2, bytes: 99 })).toEqual(["aa", "c"]);
});

const SUITE = [
  ...Array.from({ length: 100 }, (_, at) => testOf(`${at}`, { catches: [`m${at % 40}`] })),
  testOf("large and easy", { side: 1000, seconds: 1.4 }),
  testOf("large and hard", { side: 1000, seconds: 40 }),
];

test.each([
  ["hustoj", 1, undefined, { count: 102, seconds: 133, needed: 133 }],
  ["qingdaou", 1, undefined, { count: 101, seconds: 3, needed: 3 }],
  ["qingdaou", 10, undefined, { count: 101, seconds: 10, needed: 3 }],
  ["hydro", 10, undefined, { count: 10, seconds: 3, needed: 3 }],
  ["hydro", 1, 0.5, { count: 60, seconds: 0.5, needed: expect.any(Number) }],
  ["qingdaou", 1, 2, { count: 102, seconds: 2, needed: 80 }],
])("%s, with a limit of %d and --time-limit %s, gets %j", (judge, own, given, expected) => {
  const { tests, ...limits } = fit(SUITE, JUDGES[judge], own, given);
  expect({ count: tests.length, ...limits }).toEqual(expected);
  expect(tests).toContain(SUITE.at(-2));
});

test("where no test is quick enough, the five quickest are kept", () => {
  const slow = [9, 4, 5, 6, 7, 8].map((seconds) => testOf("", { seconds }));
  expect(fit(slow, JUDGES.hydro, 1)).toEqual({ tests: slow.slice(1), seconds: 6, needed: 16 });
});

test("a search that goes further needs more time, on a grid of the same size", () => {
  const problem = new Problem(starter, { path: "mine.mjs", code: "" });
  const secondsFor = (row) =>
    plainSeconds(problem, [{ puzzle: [...problem.read(`1 6\n${row}\n`)][0] }], "");
  expect(secondsFor("S....T")).toBeGreaterThan(secondsFor("ST...."));
});

test("it says so if no test of the largest size is left", () => {
  expect(losses(SUITE, SUITE.slice(0, 100), JUDGES.hydro)[1].en).toMatch(/^No test of the largest/);
});

test("it says which mistakes lost all of their tests, and which lost some", () => {
  expect(losses(TESTS, TESTS, JUDGES.hydro)).toEqual([]);
  expect(losses(TESTS, [TESTS[1]], JUDGES.hydro).map(({ en }) => en)).toEqual([
    expect.stringContaining("Left out 5 of the suite's 6 tests"),
    "No longer caught: z.",
    "Caught by fewer tests, so some forms may pass: x, y.",
  ]);
});
