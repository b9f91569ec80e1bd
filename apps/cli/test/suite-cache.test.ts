import * as fs from "node:fs";
import { join } from "node:path";
import { CATALOGUE } from "@gridwalk/catalogue";
import { Problem } from "@gridwalk/problem";
import { beforeEach, expect, test, vi } from "vitest";
import file from "../slow/judge/square.mjs";
import { cacheOf, SuiteCache } from "../src/suite/cache.js";
import { scratchFolder } from "./command.js";

const KEY = "0".repeat(32);
const FILES = [{ name: "a", cases: [{ puzzle: { cells: Uint8Array.of(0, 1) }, answer: null }] }];
const CODE = "export default {};";

const opened = (code = CODE) => ({ problem: new Problem(file, { path: "a.mjs", code }) });

beforeEach(() => {
  vi.stubEnv("GRIDWALK_CACHE", scratchFolder());
  return () => vi.unstubAllEnvs();
});

test("an entry is found only for the same code, seed, part and kind of problem", async () => {
  (await cacheOf(opened(), 1)).write(3, FILES);
  expect((await cacheOf(opened(), 1)).read(3)).toEqual(FILES);
  expect((await cacheOf(opened(), 1)).read(4)).toBeUndefined();
  expect((await cacheOf(opened(), 2)).read(3)).toBeUndefined();
  expect((await cacheOf(opened(`${CODE} `), 1)).read(3)).toBeUndefined();
  expect((await cacheOf({ ...opened(), entry: {} }, 1)).read(3)).toBeUndefined();
});

test.each([
  `import "./b.mjs"; ${CODE}`,
  `await import("./b.mjs"); ${CODE}`,
  "module.exports = require('./b')",
  'export { default } from "./b.mjs";',
  ...[
    'process.getBuiltinModule("fs").readFileSync("b")',
    'globalThis["process"].env.B',
    'await fetch("b")',
    'eval("b")',
    '(() => {}).constructor("b")()',
    "import.meta.url",
    "({ process })",
    "new Date()",
    "Math.random()",
    "0, { random } = Math",
    "(1).toLocaleString()",
    "(process) => 0, b = process",
  ].map((value) => `const a = ${value}; ${CODE}`),
])("%s is not cached", async (code) => expect(await cacheOf(opened(code), 1)).toBeUndefined());

test("a file that only computes is cached, as each copy of a bundled problem is", async () => {
  const own = "const { abs } = Math, process = ({ random }) => Math.min(random(1, 2), NaN);";
  const starter = fs.readFileSync(join(import.meta.dirname, "../src/problems/starter.mjs"), "utf8");
  for (const code of [own, starter, ...CATALOGUE.map((entry) => entry.code)]) {
    expect(await cacheOf(opened(code), 1), code).toBeDefined();
  }
});

test("an entry that is cut, changed or misplaced never reads as other files", () => {
  const folder = scratchFolder();
  const cache = new SuiteCache(folder, KEY);
  const path = join(folder, `${KEY}-0.gz`);
  cache.write(0, FILES);
  const whole = fs.readFileSync(path);
  for (let at = 0; at < whole.length; at++) {
    fs.writeFileSync(path, whole.subarray(0, at));
    expect(cache.read(0)).toBeUndefined();
    fs.writeFileSync(
      path,
      whole.map((byte, index) => (index === at ? byte ^ 4 : byte)),
    );
    expect(cache.read(0) ?? FILES).toEqual(FILES);
  }
  fs.writeFileSync(join(folder, `${KEY}-1.gz`), whole);
  expect(cache.read(1)).toBeUndefined();
  cache.write(0, FILES);
  expect(fs.readFileSync(path)).toEqual(whole);
});

test("a folder that cannot be made is no error", () => {
  const path = join(scratchFolder(), "file");
  fs.writeFileSync(path, "mine");
  const cache = new SuiteCache(join(path, "suites"), KEY);
  cache.write(0, FILES);
  expect(cache.read(0)).toBeUndefined();
});

test("past 100 MB, the entries that went unused the longest go, and no file of the user's", () => {
  const folder = scratchFolder();
  const cache = new SuiteCache(folder, KEY);
  cache.write(0, FILES);
  const names = [`${KEY}-0.gz`, "mine.gz", `${KEY}-1.gz`, `${KEY}-2.gz`];
  for (const [index, name] of names.entries()) {
    if (index > 0) {
      fs.writeFileSync(join(folder, name), "");
      fs.truncateSync(join(folder, name), 60 * 2 ** 20);
    }
    fs.utimesSync(join(folder, name), index, index);
  }
  cache.read(0);
  cache.write(3, FILES);
  expect(fs.readdirSync(folder).sort()).toEqual([
    ...[0, 2, 3].map((part) => `${KEY}-${part}.gz`),
    "mine.gz",
  ]);
});
