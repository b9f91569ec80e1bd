import { readdirSync } from "node:fs";
import { join } from "node:path";
import { entryNamed, extrasOf, problemOf } from "@gridwalk/catalogue";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "../../test/command.js";
import {
  ACCEPTED,
  c,
  canRun,
  casesInSuite,
  cpp,
  folderOf,
  java,
  js,
  judged,
  onCase,
  onSuite,
  PROGRAMS,
  python,
  SQUARE,
  written,
} from "./square.js";

// These two keep a learner's habits, which an online judge would refuse.
const WARNED_LINES = { "Priority.java": [1, 6, 10], "earliest.py": [4] };

for (const name of ["monocycle", "swim", "mirror"]) {
  for (const file of readdirSync(join(PROGRAMS, name))) {
    test.skipIf(!canRun(file))(`${name}/${file} passes the whole suite`, async () => {
      const entry = entryNamed(name);
      const problem = problemOf(entry);
      const casesRun = casesInSuite(problem, await extrasOf(entry));
      const result = judged([name, file], { cwd: join(PROGRAMS, name) });
      expect(result).toMatchObject({ status: 0, verdict: "AC", casesRun, counterexample: null });
      expect(result.warnings.map((warning) => Number(warning.split(":")[1]))).toEqual(
        WARNED_LINES[file] ?? [],
      );
    });
  }
}

const FIVE_MB = 5 << 20;

// In GBK, the second byte of this character is a backslash.
const [CP949, GBK] = ["\xc7\xd1\xb1\xdb", "\xd6\xd0\xd5\x5c"];
const crlf = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "latin1");

const HABITS = [
  [
    "freopen of both streams, and code under ONLINE_JUDGE",
    "a.cpp",
    cpp({
      start: `freopen("C:\\\\Users\\\\me\\\\in.txt", "r", stdin); freopen("../out.txt", "w", stdout);
#ifndef ONLINE_JUDGE
return 1;
#endif`,
    }),
  ],
  [
    "file streams, with a log beside the answer",
    "a.cpp",
    cpp({
      top: "#include <fstream>",
      start: `ifstream cin("/home/me/input.txt"); ofstream cout("b.txt"); ofstream("a.log") << "hello";`,
    }),
  ],
  [
    "file streams that are moved, opened late, or named by a string or a path",
    "a.cpp",
    cpp({
      top: "#include <filesystem>\n#include <fstream>",
      start: `ifstream first(filesystem::path("in.txt")), cin(move(first)); cin = ifstream(string("in"));
fstream cout; cout.open("out.txt", ios::out | ios::trunc);`,
    }),
  ],
  [
    "a file stream under its template's name",
    "a.cpp",
    cpp({
      top: "#include <fstream>",
      start: 'basic_ifstream<char> own("in.txt"); ifstream &cin = own;',
    }),
  ],
  [
    "old C++: a global named visit, gets, #pragma once and a large local array",
    "a.cpp",
    cpp({ top: "#pragma once\n#include <bits/stdc++.h>\nint visit[9];" }).replace(
      "cin >> word;",
      "char line[30000000]; visit[0] = atoi(gets(line));",
    ),
  ],
  ["C++23", "a.cpp", cpp({ start: "if (!string(\"ab\").contains('a')) return 1;" })],
  ["C++ in a .c file", "a.c", cpp()],
  [
    "16 threads",
    "a.cpp",
    cpp({
      top: "#include <thread>",
      start: "thread all[16]; for (auto &t : all) t = thread([] {}); for (auto &t : all) t.join();",
    }),
  ],
  [
    "fopen in C, beside globals named open and dup",
    "a.c",
    c({ top: "int open[9], dup[9];", start: 'FILE *in = fopen("a/in.txt", "r");' }).replaceAll(
      "scanf(",
      "fscanf(in, ",
    ),
  ],
  [
    "a 5 MB log in a file, and another on standard error",
    "a.py",
    python({ start: `for f in open("log.txt", "w"), sys.stderr: f.write("x" * ${FIVE_MB})` }),
  ],
  [
    "16 threads",
    "a.py",
    python({
      top: "import threading",
      start: `meet = threading.Barrier(16)
for _ in range(16): threading.Thread(target=meet.wait).start()`,
    }),
  ],
  ["output to a file", "a.py", python({ start: 'sys.stdout = open("/nowhere/out.txt", "w")' })],
  [
    "the standard streams by name",
    "a.py",
    python({ start: 'sys.stdin, sys.stdout = open("/dev/stdin"), open("/dev/stdout", "w")' }),
  ],
  ["the relative dev/stdin", "a.js", js({ input: '"dev/stdin"' })],
  ["an ES module", "a.js", js({ top: 'import fs from "fs";', input: '"./input.txt"' })],
  [
    "a File with a computed name, and output to a file",
    "a.java",
    java({
      start: `System.setIn(new FileInputStream(new File("in\\\\" + (2151) + ").txt")));
System.setOut(new PrintStream("../out.txt"));`,
    }),
  ],
  [
    "a class of its own named Path",
    "a.java",
    `${java({ start: "Path.of(0, 0);" })}class Path { static Path of(int r, int c) { return null; } }`,
  ],
  ["GBK", "a.cpp", crlf(cpp({ start: `// ${GBK}` }))],
  ["UTF-16", "a.c", Buffer.from(`\ufeff${c()}`, "utf16le")],
  ["CP949", "a.py", crlf(python({ top: `# coding: cp949\n# ${CP949}` }))],
  ["CP949", "a.java", crlf(java({ name: `${CP949} /* ${CP949} */` }))],
  ["C++ that looks like C, in a text file", "a.cpp.txt", c({ start: "bool b; bool &same = b;" })],
  ["a Markdown note", "a.md", `# 풀이\n\n\`\`\`\n1\n\`\`\`\n\n\`\`\`js\n${js()}\`\`\`\n`],
];

for (const [habit, name, text] of HABITS) {
  test.skipIf(!canRun(name.replace(".txt", "")))(
    `${name}, ${habit}: AC, and nothing is left`,
    () => {
      const [cwd, temporary] = [folderOf({ [name]: text }), scratchFolder()];
      const result = judged([SQUARE, name], { cwd, env: { TMPDIR: temporary, LC_ALL: "C" } });
      expect(result).toMatchObject(ACCEPTED);
      expect([readdirSync(cwd), readdirSync(temporary)]).toEqual([[name], []]);
    },
  );
}

const FREOPEN = 'freopen("in.txt", "r", stdin);';

for (const [what, name, text, quoted] of [
  ["a live freopen", "a.cpp", cpp({ start: FREOPEN }), [`5 | ${FREOPEN}`]],
  ["a macro for freopen", "a.c", c({ top: `#define IN ${FREOPEN}`, start: "IN" }), ["4 | IN"]],
  [
    "a freopen that is off",
    "a.c",
    c({ start: `// ${FREOPEN}\n#ifndef ONLINE_JUDGE\n${FREOPEN}\n#endif` }),
    [],
  ],
  ["a named file", "a.js", js({ input: '"in.txt"' }), ["3 | const sides"]],
  ["/dev/stdin", "a.js", js({ input: '"/dev/stdin"' }), []],
]) {
  test.skipIf(!canRun(name))(`${what} in ${name} gets ${quoted.length} warnings beside AC`, () => {
    const warnings = quoted.map((line) => expect.stringContaining(`\n  ${line}`));
    expect(onCase(name, text)).toMatchObject({ verdict: "AC", warnings });
  });
}

test.skipIf(!canRun("a.java"))(
  "swim's judge wants a class named Solution, where mirror's wants Main",
  () => {
    const input = join(ROOT, "examples", "inputs", "swim.txt");
    const { warnings } = judged(["swim", written("Main.java", java()), "--input", input]);
    expect(warnings).toEqual([
      expect.stringMatching(/named Solution.*\n {2}3 \| public class Main/),
    ]);
  },
);

for (const [name, text, message] of [
  ["a.cpp", "/*\nint main() {}\n*/\n", "is commented out whole"],
  ["a.py", "", "is empty"],
  ["a.cpp", "int solve() { return 0; }\n", "has no main function"],
  ["a.java", "class A {}\n", "has no main function"],
  ["a.cpp", '\n#include "stdafx.h"\nint main() {}\n', ":2:11: the program needs stdafx.h"],
  ["a.py", "\nimport my_notes\n", ":2:8: the program needs my_notes"],
  ["a.js", '\nrequire("./my-heap");\n', ":2:10: the program needs ./my-heap"],
  ["a.java", "\nimport week1.Point;\nclass A {}\n", ":2:8: the program needs week1"],
]) {
  test.skipIf(!canRun(name))(`no verdict where ${name} ${message}`, () => {
    const result = onSuite(name, text);
    expect(result).toMatchObject({ status: 2, error: { code: "cannot-run" } });
    expect(result.stderr).toContain(message);
  });
}
