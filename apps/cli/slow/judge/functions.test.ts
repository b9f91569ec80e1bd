import { CompileError, notesOnEnding } from "@gridwalk/languages";
import { prepare, Workspace } from "@gridwalk/runner";
import { afterAll, describe, expect, test } from "vitest";
import { canRun, folderOf, judged } from "./square.js";

const LIMITS = { seconds: 5, megabytes: 256 };
const workspace = new Workspace();
afterAll(() => workspace.close());

/** The answers are numbers, but for `noRoute`. */
const form = (rows, spaced, input, noRoute = -1) => ({
  problem: {
    function: { parameter: "maps", rows },
    layout: { before: [[]], spaced },
    samples: [],
    output: ([cost]) => `${cost ?? noRoute}\n`,
  },
  input,
});
const NUMBERS = form("numbers", true, "2 3\n1 0 -1\n4 5 16\n");
const DIGITS = form("numbers", false, "2 3\n101\n457\n");
const STRINGS = form("strings", false, "2 3\nSOX\nLOE\n", "Fail");

/** Builds a source, and runs it once. */
async function called(name, text, { problem, input } = NUMBERS) {
  const source = { name, bytes: Buffer.from(text) };
  const settings = { limits: LIMITS, problem };
  const program = await prepare(workspace, { source }, settings);
  const outcome = await program.runner.run({ ...LIMITS, input });
  return {
    ...outcome,
    program,
    notes: notesOnEnding(outcome, LIMITS)
      .map(({ en }) => en)
      .join(),
  };
}

async function refusal(name, text) {
  const error = await called(name, text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CompileError);
  expect(error.message).not.toMatch(/gridwalk|call\.\w/i);
  return error
    .notesOn(name)
    .map(({ en }) => en)
    .join("\n");
}

/** Each source below returns 100 × rows + its last cell, if its globals are fresh. */
const ANSWER = { status: 0, stdout: "216\n", stderr: expect.stringContaining("debug") };

describe.skipIf(!canRun("a.py"))("Python", () => {
  const HABITS = `import sys
input = sys.stdin.readline
print("loading", flush=True)
calls = []
# def solution(maps): return 0
def solution(grid):
    print("debug")
    calls.append(1)
    grid[0][0] = 100
    return grid[0][0] * len(grid) * len(calls) + grid[-1][-1] / 1
def solution_v2(grid):
    return 0
grid = answer = [[1]]
result = solution(grid)
print(result)
assert solution([[2]]) == -1, "sample"
if __name__ == "__main__":
    sys.exit()`;

  test("takes a learner's habits", async () => {
    expect(await called("a.py", HABITS)).toMatchObject(ANSWER);
    expect((await called("a.py", HABITS, DIGITS)).stdout).toBe("207\n");
  });

  test("gets strings", async () => {
    const text = "def solution(maps): return '/'.join(maps)";
    expect((await called("a.py", text, STRINGS)).stdout).toBe("SOX/LOE\n");
  });

  test.each([
    ["def solution(maps):\n    return maps[9]\n", 2],
    ["def solution(maps):\n    return 1\n[][0]\n", 3],
  ])("a crash shows only the learner's lines", async (text, line) => {
    const { stderr, notes } = await called("a.py", text);
    expect(stderr.match(/File .*?line \d+/g)).toEqual([`File "a.py", line ${line}`]);
    expect(notes).toContain(`IndexError: list index out of range (line ${line})`);
  });
});

describe("JavaScript", () => {
  const HABITS = `"use strict"
console.log("loading")
let calls = 0
/* function solution(maps) { return 0 } */
const solution = grid => {
  process.stdout.write("debug")
  grid[0][0] = 100
  return grid[0][0] * grid.length * ++calls + grid.at(-1).at(-1)
}
const grid = [[1]]
for (const each of [grid])
  console.log(\`got \${solution(each)}\`)
// the end`;

  test("takes a learner's habits", async () => {
    expect(await called("a.js", HABITS)).toMatchObject(ANSWER);
    expect((await called("a.js", HABITS, DIGITS)).stdout).toBe("207\n");
  });

  test("gets strings, in a module too", async () => {
    const text = "export default function solution(maps) { return maps.join('/') }";
    expect((await called("a.js", text, STRINGS)).stdout).toBe("SOX/LOE\n");
  });

  test("errors show only the learner's lines", async () => {
    const { stderr, notes } = await called("a.js", "function solution(m) {\n  m[9][0];\n}\n");
    expect(stderr.match(/ at .*/g)).toEqual([" at solution (a.js:2:7)"]);
    expect(notes).toContain("(line 2)");
    expect(await refusal("a.js", "function solution(m) {\n  return 1")).toContain("a.js:2");
  });
});

describe.skipIf(!canRun("a.java"))("Java", () => {
  test("takes a learner's habits", async () => {
    const text = `package week1.길;
import java.io.*;
public class 게임_맵 {
  static PrintWriter out = new PrintWriter(System.out, true);
  static int calls;
  // public int solution(int[][] maps) { return 0; }
  class 풀이 {
    private int solution(int grid[][]) {
      out.println("debug");
      grid[0][0] = 100;
      return grid[0][0] * grid.length * ++calls + grid[1][2];
    }
  }
  public static void main(String[] args) {
    System.out.println(new 게임_맵().new 풀이().solution(new int[2][3]));
  }
}`;
    const result = await called("1844.java", text);
    expect(result).toMatchObject(ANSWER);
    expect(result.program.warnings.map(({ line, en }) => `${line}: ${en}`)).toEqual([
      expect.stringContaining("1: a package line"),
      expect.stringContaining("7: the class must be named Solution"),
      expect.stringContaining("7: this class must not be inside another"),
      expect.stringContaining("8: solution must not be private"),
    ]);
  });

  test("a static function gets strings, and its crash shows only the learner's lines", async () => {
    const text = `class Solution {
  static int solution(String[] maps) {
    throw new IllegalStateException(String.join("/", maps));
  }
}`;
    const { stderr, notes, program } = await called("a.java", text, STRINGS);
    expect(stderr.match(/\tat .*/g)).toEqual(["\tat Solution.solution(a.java:3)"]);
    expect(notes).toContain("SOX/LOE (line 3)");
    expect(program.warnings).toEqual([]);
  });

  test("a refusal names the learner's line, or the right declaration", async () => {
    const unclosed = "class Solution {\n  int solution(int[][] m) { return 1; }";
    expect(await refusal("a.java", unclosed)).toContain("a.java:2: error");
    const mistyped = "class Solution { int solution(char[][] m) { return 1; } }";
    expect(await refusal("a.java", mistyped)).toContain("public int solution(int[][] maps)");
  });
});

describe.skipIf(!canRun("a.cpp"))("C++", () => {
  test("takes a learner's habits", async () => {
    const text = `#include <iostream> /* a note
  of two lines */
using namespace std;
#define answer total
int map[2], dup, calls, early = puts("loading");
int solution(vector<vector<int> > &grid) {
  cout << "debug" << endl;
  grid[0][0] = 100;
  return grid[0][0] * grid.size() * ++calls + max(0, grid[1][2]);
}
int main() { cin.tie(0); vector<vector<int> > sample(2, vector<int>(3)); cout << solution(sample) << '}'; }`;
    const result = await called("a.cpp", text);
    expect(result).toMatchObject(ANSWER);
    expect(result.program.warnings).toEqual([]);
  });

  test("gets strings, and the headers that it lacks", async () => {
    const text = `std::string solution(std::vector<std::string> maps) {
  std::queue<int> unused;
  return maps[0] + "/" + maps[1];
}`;
    expect((await called("a.cpp", text, STRINGS)).stdout).toBe("SOX/LOE\n");
  });

  test("a header that is not there is quoted, though it is on the first line", async () => {
    const text = '#include "stdafx.h"\nint solution(int n) { return n; }';
    const { source, fault } = await called("a.cpp", text).catch((thrown) => thrown);
    expect([`${Buffer.from(source.bytes)}`, fault.line]).toEqual([text, 1]);
  });

  test("a refusal names the right declaration", async () => {
    const message = await refusal("a.cpp", "int solution(int n) { return n; }");
    expect(message).toContain("int solution(vector<vector<int>> maps)");
  });
});

const RETURNING = {
  "a.py": (_, value) => `def solution(maps): return ${value}`,
  "a.js": (_, value) => `function solution(maps) { return ${value} }`,
  "a.java": (type, value) => `class Solution { ${type} solution(int[][] m) { return ${value}; } }`,
  "a.cpp": (type, value) => `${type} solution(std::vector<std::vector<int> >) { return ${value}; }`,
};

for (const [name, declared, value, wrongType, stdout] of [
  ["a.py", "", "'11'", "str", '"11"'],
  ["a.py", "", "[11]", "list", "[11]"],
  ["a.py", "", "True", "bool", "True"],
  ["a.py", "", "", "NoneType", "None"],
  ["a.js", "", "'11'", "string", '"11"'],
  ["a.js", "", "[11]", "Array", "[ 11 ]"],
  ["a.js", "", "11n", "bigint", "11n"],
  ["a.js", "", "", "undefined", "undefined"],
  ["a.java", "String", '"11"', "String", '"11"'],
  ["a.java", "int[]", "new int[] {11}", "int[]", "[11]"],
  ["a.java", "char", "'7'", "char", "7"],
  ["a.java", "double", "11", "double", "11.0"],
  ["a.java", "long", "11", undefined, "11"],
  ["a.cpp", "std::string", '"11"', "string", '"11"'],
  ["a.cpp", "std::vector<int>", "{11}", "vector", "{...}"],
  ["a.cpp", "bool", "true", "bool", "true"],
  ["a.cpp", "long long", "11", undefined, "11"],
]) {
  test.skipIf(!canRun(name))(`${name} returns ${declared} ${value} as ${stdout}`, async () => {
    const result = await called(name, RETURNING[name](declared, value));
    expect([result.wrongType, result.stdout]).toEqual([wrongType, `${stdout}\n`]);
    if (wrongType) expect(result.notes).toContain(`of type ${wrongType}.`);
  });
}

for (const [name, last] of [
  ["a.py", "exit()"],
  ["a.py", "def main():\n    raise SystemExit(1)\nmain()"],
  ["a.js", "process.exit(0)"],
]) {
  test.skipIf(!canRun(name))(`${name} is called though it ends with ${last}`, async () => {
    const text = `${RETURNING[name]("", 11)}\n${last}`;
    expect(await called(name, text)).toMatchObject({ status: 0, stdout: "11\n" });
  });
}

describe.skipIf(!canRun("a.py"))("game-map", () => {
  const judge = (visited, add) => {
    const text = `from collections import deque
def solution(maps):
    n, m = len(maps), len(maps[0])
    queue, visited = deque([(0, 0, 1)]), ${visited}
    while queue:
        r, c, d = queue.popleft()
        if (r, c) == (n - 1, m - 1):
            return d
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m and maps[y][x] and (y, x) not in visited:
                visited.${add}((y, x))
                queue.append((y, x, d + 1))
    return -1`;
    return judged(["game-map", "a.py"], { cwd: folderOf({ "a.py": text }) });
  };

  test("passes visited cells in a set", () => {
    expect(judge("{(0, 0)}", "add").verdict).toBe("AC");
  });

  test("fails visited cells in a list, with no PyPy, and says that the limit is ours", () => {
    const { verdict, notes } = judge("[(0, 0)]", "append");
    expect([verdict, notes.join()]).toEqual(["TLE", expect.stringContaining("our estimate")]);
    expect(notes.join()).not.toContain("PyPy");
  });
});

describe("judge", () => {
  const PROBLEM = `export default {
  name: "open",
  statement: "Walk from corner to corner of an empty square.",
  limits: { seconds: 2, megabytes: 64 },
  input: {
    lines: ["side", "grid"],
    numbers: { side: [2, 4] },
    cells: { floor: "0" },
    places: { start: "top left", goal: "bottom right" },
  },
  function: { parameter: "board", rows: "numbers" },
  rules: ({ start, goal }, { around, same }) => ({
    starts: [start],
    moves(from, go) {
      for (const to of around(from)) go(to);
    },
    goal: (state) => same(state, goal),
  }),
  output: (cost) => cost ?? -1,
};`;
  const judge = (name, text) =>
    judged(["open.mjs", name], { cwd: folderOf({ "open.mjs": PROBLEM, [name]: text }) });

  test.each([
    ["AC", "const solution = (board) => 2 * board.length - 2"],
    ["WA", "const solution = (board) => { console.log(2 * board.length - 2) }"],
    ["WA", "const solution = (board) => [2 * board.length - 2]"],
    ["WA", "const solution = (board) => String(2 * board.length - 2)"],
    [
      "AC",
      `const side = parseInt(require("fs").readFileSync(0, "utf8"));
       function solution(steps) { return steps * (side - 1) }
       console.log(solution(2))`,
    ],
  ])("gives %s to %s", (verdict, text) => {
    expect(judge("a.js", text).verdict).toBe(verdict);
  });

  test.each([
    [
      'const a = require("fs").readFileSync(0)\nconst solution = () => a',
      "a.js:1: this line reads",
    ],
    ["function solve(board) { console.log(2) }", "no function named solution"],
  ])("says why a file that printed nothing was a whole program: %j", (text, reason) => {
    expect(judge("a.js", text).notes[0]).toContain(reason);
  });

  test("gives no verdict to a function of another name", () => {
    const result = judge("a.js", "function solve(board) { return 2 }");
    expect(result.status).toBe(2);
    expect(JSON.stringify(result)).toContain("Declare it as: function solution(board)");
  });

  test.skipIf(!canRun("a.cpp"))("quotes the learner's line for a bad index", () => {
    const text = `#include <vector>
int solution(std::vector<std::vector<int>> board) {
  volatile int past = board[0][board.size()];
  return 2 * board[1].size() - 2;
}`;
    const { verdict, warnings } = judge("a.cpp", text);
    expect([verdict, warnings.at(-1)]).toEqual([
      "AC",
      expect.stringMatching(/^a\.cpp:3: .*\n {2}3 \| volatile int past/),
    ]);
  });
});
