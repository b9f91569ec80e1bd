import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, ROOT, scratchFolder } from "../command.js";
import { canRun, edited, judged, PROGRAMS, textOf, written } from "./judging.js";

const problemOf = (file) => file.split("/")[0];
const onExample = (file, path, options) => {
  const input = join(ROOT, "examples", "inputs", `${problemOf(file)}.txt`);
  return judged([problemOf(file), path, "--input", input], options);
};

for (const problem of readdirSync(PROGRAMS)) {
  for (const name of readdirSync(join(PROGRAMS, problem))) {
    test.skipIf(!canRun(name))(`${problem}/${name} is accepted`, () => {
      const result = judged([problem, join(PROGRAMS, problem, name), "--budget", "1"]);
      expect(result).toMatchObject({
        status: 0,
        verdict: "AC",
        counterexample: null,
        warnings: [],
      });
    });
  }
}

const [C, CPP, PYTHON, JS, JAVA] = [
  "mirror/relax.c",
  "swim/seconds.cpp",
  "swim/earliest.py",
  "mirror/rays.js",
  "mirror/Priority.java",
];
const atStart = (code) => ["  int cases;", `${code}\n  int cases;`];
const header = (code) => ["#include <cstring>", `${code}\n#include <cstring>`];

const HABITS = [
  [
    "freopen of both streams, one under ONLINE_JUDGE",
    CPP,
    atStart(`freopen("C:\\\\Users\\\\me\\\\in.txt", "r", stdin); freopen("../out.txt", "w", stdout);
#ifndef ONLINE_JUDGE
return 1;
#endif`),
  ],
  [
    "file streams",
    CPP,
    header("#include <fstream>"),
    atStart('ifstream cin("/home/me/input.txt"); ofstream cout("output.txt");'),
  ],
  [
    "old C++: a global named visit, gets, #pragma once and a large local array",
    CPP,
    header("#pragma once\n#include <bits/stdc++.h>"),
    ["seen", "visit"],
    ["cin >> cases;", "char line[30000000]; cases = atoi(gets(line));"],
  ],
  [
    "fopen in C",
    C,
    ['scanf("%d", &n);', 'FILE *in = fopen("a/in.txt", "r"); fscanf(in, "%d", &n);'],
    ['scanf("%s"', 'fscanf(in, "%s"'],
  ],
  ["output to a file", PYTHON, ["INF =", 'sys.stdout = open("/nowhere/out.txt", "w")\nINF =']],
  ["the relative dev/stdin", JS, ['"/dev/stdin"', '"dev/stdin"']],
  [
    "an ES module",
    JS,
    ['require("node:fs").readFileSync(path', 'readFileSync("./input.txt"'],
    ["const path", 'import { readFileSync } from "fs";\nconst path'],
  ],
  [
    "a File with a computed name, and output to a file",
    JAVA,
    [
      '"input/boj/Input2151.txt"));',
      'new File("in\\\\" + (2151) + ").txt")));\nSystem.setOut(new PrintStream("../out.txt"));',
    ],
  ],
];

for (const [habit, file, ...edits] of HABITS) {
  test.skipIf(!canRun(file))(`${habit}: runs, and nothing is left behind`, () => {
    const path = edited(file, ...edits);
    const [cwd, temporary] = [dirname(path), scratchFolder()];
    const result = onExample(file, path, { cwd, env: { TMPDIR: temporary, LC_ALL: "C" } });
    expect(result).toMatchObject({ verdict: "AC" });
    expect([readdirSync(cwd), readdirSync(temporary)]).toEqual([[basename(file)], []]);
  });
}

// In GBK, the second byte of this character is a backslash.
const [CP949, GBK] = ["\xc7\xd1\xb1\xdb", "\xd6\xd0\xd5\x5c"];
const crlf = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "latin1");

for (const [encoding, file, bytes] of [
  ["GBK", CPP, crlf(textOf(CPP, [atStart(`// ${GBK}`)]))],
  ["UTF-16", C, Buffer.from(`\ufeff${textOf(C)}`, "utf16le")],
  ["CP949", PYTHON, crlf(`# coding: cp949\n# ${CP949}\n${textOf(PYTHON)}`)],
  ["CP949", JAVA, crlf(textOf(JAVA, [["거울설치", `${CP949} /* ${CP949} */`]]))],
]) {
  test.skipIf(!canRun(file))(`${file} runs when saved as ${encoding}`, () => {
    expect(onExample(file, written(basename(file), bytes))).toMatchObject({ verdict: "AC" });
  });
}

for (const [file, text, message] of [
  [CPP, "/*\nint main() {}\n*/\n", "is commented out whole"],
  [PYTHON, "", "is empty"],
  [CPP, "int solve() { return 0; }\n", "has no main function"],
  [CPP, '\n#include "stdafx.h"\nint main() {}\n', ":2:11: the program needs stdafx.h"],
  [PYTHON, "\nimport my_notes\n", ":2:8: the program needs my_notes"],
  [JS, '\nrequire("./my-heap");\n', ":2:10: the program needs ./my-heap"],
  [JAVA, "\nimport week1.Point;\nclass A {}\n", ":2:8: the program needs week1"],
]) {
  test.skipIf(!canRun(file))(`no verdict where a file like ${file} ${message}`, () => {
    const result = onExample(file, written(basename(file), text));
    expect(result).toMatchObject({ status: 2, error: { code: "cannot-run" } });
    expect(result.stderr).toContain(message);
  });
}

for (const file of [C, CPP, PYTHON, JS, JAVA]) {
  test.skipIf(!canRun(file))(`a syntax error in ${file} is CE, in the learner's own file`, () => {
    const path = written(basename(file), "\n\nthis is ) no program\n");
    const result = onExample(file, path);
    expect(result).toMatchObject({ status: 1, verdict: "CE", counterexample: null, casesRun: 0 });
    expect(result.notes[0].replace('", line ', ":")).toContain(`${path}:3`);
  });
}

test.each([C, CPP, PYTHON, JAVA])("with no compiler, %s says how to install one", (file) => {
  const args = ["judge", problemOf(file), join(PROGRAMS, file)];
  const { status, stderr } = gridwalk(args, { env: { PATH: scratchFolder() } });
  expect(status).toBe(2);
  expect(stderr).toContain("To install it: ");
});
