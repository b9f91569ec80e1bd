import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { embedding, workspaceSources } from "../../../scripts/embed.mjs";
import { fileEdits } from "../src/java-files.js";
import { bareCode, mainIn, portableJava } from "../src/java-source.js";
import { holdsProgram, listingOf } from "../src/listing.js";
import { fileWarnings } from "../src/warnings.js";

const listing = (name, text) => listingOf({ name, bytes: Buffer.from(text) });
const endings = ({ languages }) => languages.map((language) => language.endings[0]);

const PYTHON = "n = int(input())\nprint(n)\n";

test.each([
  ["#include <iostream>\nint main() {}", [".cpp"]],
  ["#include <stdio.h>\nint main() {}", [".c", ".cpp"]],
  ["class A { public static void main(String[] a) { System.out.println(); } }", [".java"]],
  [PYTHON, [".py"]],
  ['console.log(require("fs").readFileSync(0));', [".js"]],
  ["def solution(maps):\n    return 1", [".py"]],
  ["function solution(maps) { return 1; }", [".js"]],
  ["const solution = (maps) => 1;", [".js"]],
  ["class Solution { public int solution(int[][] maps) { return 1; } }", [".java"]],
  ["int solution(vector<vector<int> > maps) { return 1; }", [".cpp"]],
])("a text file that holds %j is known by its look", (text, expected) => {
  expect(endings(listing("a.txt", text))).toEqual(expected);
});

test("a fenced block keeps the note's line numbers, and loses its indent", () => {
  const note =
    "# 풀이\n```\n3\n#.#\n```\n- code:\n  ```python\n  n = int(input())\n  print(n)\n  ```\n";
  expect(listing("a.md", note)).toMatchObject({
    code: { text: "\n".repeat(7) + PYTHON },
    warnings: [],
  });
});

test("a function that follows a whole program in a note is not taken for the program", () => {
  const note = `~~~py\n${PYTHON}~~~\n~~~py\ndef solution(n):\n    return n\n~~~`;
  expect(listing("a.md", note)).toMatchObject({ code: { text: `\n${PYTHON}` }, warnings: [] });
});

test("of two programs in a note, the last is judged, with a warning", () => {
  const { code, warnings } = listing(
    "a.md",
    `~~~py\n${PYTHON}~~~\n\`\`\`py\n${PYTHON}# last\n\`\`\``,
  );
  expect(code.text).toContain("# last");
  expect(warnings).toMatchObject([{ line: 6, en: "the note holds 2 programs." }]);
});

test.each([
  ["input.txt", "3\n#!.\n!!.\n*#.\n", false],
  ["README.md", "Read with input() and print(n).\n```sh\npython3 a.py\n```\n", false],
  ["a.class", "", false],
  ["a.TXT", PYTHON, true],
  ["a.kt", "", true],
  ["a.py", "", true],
])("in a folder, %s with %j is a program: %s", (name, text, holds) => {
  expect(holdsProgram(name, () => Buffer.from(text))).toBe(holds);
});

test("a note with no program is refused by name", () => {
  expect(() => listing("a.md", "hello")).toThrow(/found no .* program in a.md/);
});

const compiled = (text) => portableJava(text, [...fileEdits(text)]);

test("a learner's own Path or File is left alone, and the library's is led to the case", () => {
  const own =
    'class Path {} class File {} class A { Object a = Path.of(0, 0), b = new File("x"); }';
  expect(compiled(own)).toBe(own);
  expect(compiled(`${own} java.nio.file.Path.of("in.txt")`)).toContain("GRIDWALK_INPUT");
  expect(compiled('Paths.get("in.txt")')).toBe('Paths.get(System.getenv("GRIDWALK_INPUT"))');
});

test.each([
  ["class A { static class B { public static void main(String[] a) {} } }", ["A", "B"], true],
  ["class A { void main() {} } class Main { static void main(String... a) {} }", ["Main"], true],
  ["record P(int x) {}\nvoid main() {}", [], false],
])("main is found in %j", (text, names, isClassic) => {
  expect(mainIn(bareCode(text))).toMatchObject({
    classes: names.map((name) => ({ name })),
    isClassic,
  });
});

test.each([
  ["int main() {\n  freopen(a);\n}", ["a.c:2"]],
  ["int main() {\n  if (local) {\n    freopen(a);\n  }\n}", []],
  ["int main() {\n  if (local) freopen(a);\n}", []],
  ['int main() {\n  freopen("/dev/stdin");\n}', []],
])("only a line that always opens a file is warned of: %j", (text, places) => {
  const warnings = fileWarnings({ path: "a.c", text }, text.split("\n"), /freopen/);
  expect(warnings.map(({ line }) => `a.c:${line}`)).toEqual(places);
});

test.each([
  ["#include <iostream>\nint main() {}", ".cpp", 1],
  ["#include <bits/stdc++.h>\nint main() {}", ".cpp", 1],
  ['#include <stdio.h>\n// #include <queue>\nint main() { puts("std::"); }', ".c", 0],
  ["#ifdef __cplusplus\n#include <cstdio>\n#endif\nint main() {}", ".c", 0],
])("a .c file that holds %j is built as %s", (text, ending, warnings) => {
  const found = listing("a.c", text);
  expect([endings(found), found.warnings.length]).toEqual([[ending], warnings]);
});

test("what a browser will use imports nothing from Node", async () => {
  const { metafile } = await build({
    entryPoints: [join(import.meta.dirname, "../src/index.ts")],
    bundle: true,
    platform: "browser",
    write: false,
    metafile: true,
    plugins: [embedding(), workspaceSources],
  });
  expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports)).toEqual([]);
});
