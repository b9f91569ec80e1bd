// Each program is run on the maze's first sample, whose answer is 12.
import { beforeAll, expect, test } from "vitest";
import { inEachBrowser } from "./each-browser.js";
import type { Tab } from "./visitor.mjs";

const AC = /^AC/;
const none = (why) => new RegExp(`^No verdict.*${why}.*gridwalk judge maze program`, "s");

const c = (body, top = "") => `#include <stdio.h>\n${top}\nint main() {\n${body}\n}\n`;
const cpp = (body, top = "") => c(body, `${top}\nusing namespace std;`);

const READLINE = 'const lines = require("readline").createInterface({ input: process.stdin });';

const IN_BOTH = [
  [
    "/dev/stdin",
    "a.js",
    'console.log(require("fs").readFileSync("/dev/stdin").toString()[0] * 3)',
    AC,
  ],
  [
    "readline",
    "a.js",
    `${READLINE} let n = 7; lines.on("line", () => n++).on("close", () => { console.log(n); process.exit() })`,
    AC,
  ],
  [
    "for await",
    "a.js",
    `${READLINE} (async () => { let n = 7; for await (const _ of lines) n++; console.log(n) })()`,
    AC,
  ],
  [
    "an ES module",
    "a.js",
    'import fs from "fs"; process.stdout.write(await fs.promises.readFile("in.txt", "utf8") && "12")',
    AC,
  ],
  [
    "a throw after await",
    "a.js",
    "(async () => {\nawait 0;\nnull.x })()",
    /^RE.*Line 3.*TypeError/s,
  ],
  ["a syntax error", "a.js", "\nlet x = ;", /^CE.*Line 2/s],
  ["a flood", "a.js", 'for (;;) console.log("x".repeat(999))', /^OLE/],
  [
    "a deep recursion",
    "a.js",
    "const f = (n) => n && f(n - 1) + 1; console.log(f(500000) && 12)",
    none("recursion"),
  ],
  ["more of Node", "a.js", "console.log(process.memoryUsage() && 12)", none("process.memoryUsage")],
  ["markup", "a.js", 'console.log("<img src=x onerror=alert(1)>")', /^WA.*<img src=x onerror/s],
  [
    "a named file",
    "a.py",
    'import sys\nsys.stdin = open("in.txt")\nprint(int(input()[0]) * 3)',
    /^AC.*Line 2.*opens a file/s,
  ],
  [
    "a thread, and sys.maxsize",
    "a.py",
    "import sys, threading\nthreading.stack_size(1 << 27)\nthreading.Thread(target=lambda: print(len(str(sys.maxsize)) - 7)).start()",
    AC,
  ],
  ["an exception", "a.py", "\nprint([][0])", /^RE.*Line 2.*IndexError/s],
  ["the recursion limit", "a.py", "def f(): f()\nf()", /^RE.*RecursionError/s],
  ["a syntax error", "a.py", "\nif x", /^CE.*Line 2/s],
  [
    "a deep lru_cache",
    "a.py",
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1)\nprint(f(90000) + 12)",
    none("recursion"),
  ],
  ["a missing module", "a.py", "\nimport numpy", /^Not run.*Line 2.*numpy/s],
  [
    "freopen, and a long of 64 bits",
    "a.c",
    c(
      'long n; freopen("in.txt", "r", stdin); scanf("%ld", &n);\nprintf("%ld", ((n << 40) + (1L << 43)) >> 40);',
    ),
    /^AC.*Line 4.*opens a file/s,
  ],
  [
    "a deep recursion",
    "a.c",
    c(
      'printf("%d", f(900000) + 12);',
      "volatile int v; int f(int n) { if (n) f(n - 1); return v; }",
    ),
    none("recursion"),
  ],
  ["Java", "Main.java", "class Main {}", /^No verdict.*licence.*gridwalk judge maze Main\.java/s],
];

const IN_CHROMIUM = [
  ["an endless loop", "a.js", "for (;;) try { for (;;); } catch {}", /^TLE/],
  ["a long for loop", "a.py", "for i in range(10**10): pass\nprint(12)", none("PyPy")],
  ["a queue that only grows", "a.py", "a = []\nwhile True: a.append([0] * 10**6)", /^MLE/],
  [
    "a global array of 44 MB",
    "a.c",
    c('scanf("%d", a[9][9]); printf("%d", *a[9][9] * 3);', "int a[1000][1000][11];"),
    AC,
  ],
  ["an endless loop", "a.c", c("for (;;);"), /^TLE/],
  [
    "a division by zero",
    "a.c",
    c('volatile int zero = 0; printf("%d", 12 / zero);'),
    /^RE.*SIGFPE/s,
  ],
  [
    "a null pointer",
    "a.c",
    c('int *volatile p = 0; printf("%d", *p + 12);'),
    none("Line 4.*null pointer"),
  ],
  [
    "an index out of range",
    "a.c",
    c('volatile int i = 9; printf("%d", a[i] * 0 + 12);', "int a[9];"),
    none("Line 4.*out of range"),
  ],
  ["a missing semicolon", "a.c", c("int n"), /^CE.*Line 4/s],
  [
    "bits/stdc++.h, a file stream and a global named visit",
    "a.cpp",
    cpp(
      'ifstream in("in.txt"); in >> visit[0]; cout << visit[0] * 3;',
      "#include <bits/stdc++.h>\nint visit[9];",
    ),
    AC,
  ],
  [
    "an empty queue, and a global named y1",
    "a.cpp",
    cpp('queue<int> q; printf("%d", q.front() + y1);', "#include <queue>\nint y1;"),
    none("empty queue"),
  ],
  [
    "memset with no header",
    "a.cpp",
    cpp('char a[9]; memset(a, 0, 9); puts("12");', "#include <string>"),
    none("<cstring>"),
  ],
  ["a misspelt name", "a.cpp", cpp('int count; scanf("%d", &cuont);'), /^CE.*Line 5/s],
  [
    "an exception",
    "a.cpp",
    cpp('try { throw 1; } catch (int) { puts("12"); }'),
    none("GCC may accept"),
  ],
];

/** Each prints 12 only if it finds no trace of an earlier run. */
const LEAVING_TRACES = [
  [
    "a.js",
    "console.log(globalThis.seen || [].seen || Math.min(12, 13)); seen = Array.prototype.seen = 1; Math.min = Math.max",
  ],
  [
    "a.py",
    'import builtins, heapq, os\nprint(getattr(heapq, "seen", 12) + os.path.exists("seen"))\nheapq.seen = 1\nos.mkdir("seen")\nbuiltins.print = None',
  ],
];

inEachBrowser((using) => {
  let tab: Tab;
  beforeAll(async () => {
    tab = await using.site.visit("maze");
  });
  const programs = [...IN_BOTH, ...(using.isChromium ? IN_CHROMIUM : [])];
  // To change the language starts another worker.
  for (const [habit, name, text, expected] of programs.toSorted((a, b) =>
    a[1].localeCompare(b[1]),
  )) {
    test(`${name}: ${habit}`, async () => {
      await tab.openFile(name, text);
      expect(await tab.run()).toMatch(expected);
    });
  }

  test.for(LEAVING_TRACES)("%s: one run leaves nothing for the next", async ([name, text]) => {
    await tab.openFile(name, text);
    // The first sample passes, and the second fails in the same way each time.
    expect(await tab.judge()).toMatch(/^WA.*Actual output\s+Copy\s+12\s/s);
    expect(await tab.run()).toMatch(AC);
  });

  test("a program reaches neither the page, nor its storage, nor a server", async () => {
    const address = `${using.site.url}reached`;
    await tab.openFile("a.js", `eval('import("${address}")')`);
    await tab.run();
    await tab.openFile(
      "a.js",
      'console.log(12, ...["document", "indexedDB", "fetch"].filter((name) => name in globalThis))',
    );
    expect(await tab.run()).toMatch(AC);
    expect(using.site.requests).not.toContain("reached");
    expect(
      await tab.page.$eval("body > iframe", (frame) => [`${frame.sandbox}`, frame.contentDocument]),
    ).toEqual(["allow-scripts", null]);
  });
});
