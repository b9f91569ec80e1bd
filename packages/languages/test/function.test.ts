import { expect, test } from "vitest";
import { CALLERS, formOf, SOURCE_LANGUAGES } from "../src/index.js";

const form = (language, text) =>
  formOf(
    SOURCE_LANGUAGES.find(({ name }) => name === language),
    { path: "a", text },
    { parameter: "maps", rows: "numbers" },
  );
const PY = "def solution(maps):\n    return 1\n";
const JS = "function solution(maps) {\n  return 1\n}\n";
const JAVA = "int solution(int[][] maps) throws Exception { return 1; }";
const CPP = "int solution(vector<vector<int> > maps)\n{ return 1; }\n";

test.each([
  ["python", "function", `from sys import stdin\ninput = stdin.readline\n${PY}`],
  ["python", "function", `sys.stdin = open("in.txt")\n${PY}# n = input()\n"input()"`],
  ["python", "function", "def solution(input):\n    return len(input)"],
  ["python", "program", `${PY}print(solution([input() for _ in range(5)]))`],
  ["python", "program", `read = sys.stdin.readline\n${PY}print(solution(read()))`],
  ["python", "program", `from sys import stdin as s\n${PY}print(solution(s.read()))`],
  ["python", "program", "def solution():\n    print(1)\nsolution()"],
  ["python", "neither", `'''\n${PY}'''\ndef solution_v2(maps):\n    return 1`],
  ["javascript", "function", "const solution = function (maps) { return 1 }"],
  ["javascript", "function", `const fs = require("fs")\n${JS}module.exports = solution`],
  ["javascript", "program", `${JS}const input = fs.readFileSync(0)\nconsole.log(solution(input))`],
  ["javascript", "program", `${JS}const rl = createInterface({ input: process.stdin })\nrl.on()`],
  ["javascript", "neither", `/* ${JS} */ const answer = 1`],
  ["java", "function", `class A { Scanner in = new Scanner(System.in); ${JAVA} }`],
  ["java", "function", `class A { ${JAVA} static void main(String[] a) { solution(null); } }`],
  ["java", "program", `class A { ${JAVA} static void main(String[] a) { System.in.read(); } }`],
  ["java", "neither", "class A { int solve(int[][] maps) { return solution(maps); } }"],
  ["cpp", "function", `${CPP}int main() { cin.tie(0); cout << solution({{1}}); }`],
  ["cpp", "program", `${CPP}int main() { cin >> n; cout << solution(read(n)); }`],
  ["cpp", "program", "void solution(void) { puts(s); } int main() { solution(); }"],
  ["c", "program", `${CPP}int main() { scanf("%d", &n); printf("%d", solution(n)); }`],
  ["python", "function", `def open(r, c): return r\n${PY}open(0, 0)`],
  ["python", "function", "def solution(m):\n    def open(r): return r\n    return open(0)"],
  ["python", "function", "def solution(m):\n    open, stdin = [], 1\n    return door.open(open)"],
  ["python", "function", "def solution(m):\n    return [input for input in f(m, open=1)]"],
  ["python", "function", "def solution(m):\n    open('log.txt', 'w').write('')"],
  ["python", "function", `from sys import stdin, argv\ndef unused(): return input()\n${PY}argv`],
  ["python", "function", "from functools import cache\n@cache\ndef solution(m): return 1"],
  ["python", "function", "def bfs(m): return 1\nsolution = bfs"],
  ["python", "function", `${PY}def a(): b(); input()\ndef b(): a()`],
  ["python", "program", `${PY}def main(): print(solution(input()))\ndone = main()`],
  ["python", "program", `${PY}class A:\n    def read(self): return input()\nA().read()`],
  ["python", "program", `${PY}def f(open): pass\nprint(solution(open(0).read()))`],
  ["python", "program", `${PY}def f():\n    global n\n    n = input()\nf()\nprint(solution(n))`],
  ["python", "program", `${PY}input = __import__("sys").stdin.readline\nprint(input())`],
  ["python", "program", `${PY}input = input\nprint(solution(input()))`],
  ["python", "program", `${PY}for line in sys.stdin: print(solution(line))`],
  ["python", "program", `${PY}import fileinput\nprint(solution(fileinput.input()))`],
  ["javascript", "function", "function solution(m) { const stdin = /stdin[/*]/; return stdin }"],
  ["javascript", "function", `const { readFileSync } = require("fs")\n${JS}`],
  ["javascript", "function", "solution = (m) => 1"],
  ["javascript", "program", `${JS}import { readFileSync as r } from "fs"\nsolution(r(0))`],
  ["javascript", "program", `${JS}const { stdin: s } = process\nconst rl = f(s).on("a", () => {})`],
  ["javascript", "program", `${JS}input = fs.readFileSync(0)\nconsole.log(solution(input))`],
])("in %s, this is judged as %s: %j", (language, expected, text) => {
  expect(form(language, text).is).toBe(expected);
});

const METHOD = "class Solution:\n    def solution(self, maps):\n        print(maps)\n";

test.each([
  ["python", METHOD, "def solution(maps):"],
  ["python", `${METHOD}solution = Solution()\nprint(solution.solution([]))`, "def solution(maps):"],
  ["javascript", "class A { solution(maps) { console.log(maps) } }", "function solution(maps)"],
  ["c", "int solution(int **maps, size_t rows) { return 1; }", "(vector<vector<int>> maps)"],
])("in %s, this gets the right declaration: %j", (language, text, signature) => {
  const told = expect.stringContaining(signature);
  expect(form(language, text)).toMatchObject({ is: "neither", reason: { en: told, ko: told } });
});

/** Lines that begin with - should be blanked, and the rest kept. */
function expectBlanked(caller, marked) {
  const text = marked.replace(/^-/gm, "");
  expect(caller.withoutOwnCalls(text).replace(/^(const \{\}=0|[ ();]+)$/gm, "")).toBe(
    marked.replace(/^-.*/gm, ""),
  );
}

test("Python's calls on samples go, with all that needs them", () => {
  expectBlanked(
    CALLERS.python,
    `import sys
"""Try solution(maps)."""
best = 9
def solution(maps):
    return best
-print(solution([
-[1, 0],
-]))
solution = cached(solution)
def check():
    assert solution([[1]]) == 1
-check()
-best, ways = solution([[1]]), 2
-print(ways)
best = 0
log = getLogger(__name__, best)
-for each in [1]: got = solution(each)
DY = [each for each in [1]]
def later():
    return best
DX = [0, 1]
try:
-    print(f"{solution([])}")
except IndexError:
    pass
-if __name__ == "__main__":
-    unittest.main()`,
  );
});

test("JavaScript's calls on samples go, with all that needs them", () => {
  expectBlanked(
    CALLERS.javascript,
    `const run = (maps) => solution(maps)
function solution(maps) {
return ")"
}
-const result = run([[1]])
-console.log(result)
/* solution([[1]])
*/
-test("sample", () => {
-  expect(solution([[1]])).toBe(1)
-})
const DX = [0, 1]
module.exports = solution`,
  );
});

test.each([
  ["python", "Z = 0; print(solution([\n1])); Y = 0", "Z = 0; (\n); Y = 0"],
  ["python", "if a:\n    Z = 0\n    solution(1)\n", "if a:\n    Z = 0\n    ()\n"],
  ["python", "if solution(1):\n    Z = 0\nY = 0", "(\n)\nY = 0"],
  ["python", "while 1:\n    if solution(1): break", "(\n)"],
  ["python", "Thread(target=solution).start()", "()"],
  ["python", "def f(): solution(1)\nf = cache(f)", "def f(): solution(1)\nf = cache(f)"],
  ["python", "def f():\n    for a in *b, c: pass\n    solution(1)", null],
  ["javascript", "Z = /[(']/; solution(1); Y = 0", "Z = /[(']/; ; Y = 0"],
  ["javascript", "const Z = 0, [a] = solution(1), Y = 0", "const Z = 0, {}=0, Y = 0"],
  ["javascript", "Z = 0, solution(1)", "Z = 0, 0"],
  ["javascript", "if (a) solution(1); else Z = 0", "if (a) ; else Z = 0"],
  ["javascript", "f((solution) => solution(1))", null],
  ["javascript", "module.exports = { solution }", null],
])("in %s, only the call goes from %j", (language, text, kept) => {
  const head = language === "python" ? PY : JS;
  expect(CALLERS[language].withoutOwnCalls(head + text)).toBe(head + (kept ?? text));
});
