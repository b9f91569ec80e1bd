import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  ACCEPTED,
  c,
  canRun,
  cpp,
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

const [withC, withCpp] = ["a.c", "a.cpp"].map((name) => test.skipIf(!canRun(name)));
const onLinux = test.runIf(process.platform === "linux");

for (const [name, text, verdict, note] of [
  ["a.js", "void 0;", "WA", "printed nothing"],
  ["a.js", 'console.log("here");\nconsole.log(2);', "WA", "debugging output"],
  ["a.js", "(function dive() { dive(); })();", "RE", "recursion runs too deep"],
  ["a.js", "console.log(2);\nprocess.exit(3);", "RE", "exit code 3"],
  ["a.js", 'for (;;) require("fs").writeSync(1, "0\\n".repeat(9999));', "OLE", "4 MiB"],
  ["a.js", "\nnull.x;", "RE", /TypeError: Cannot read .*\(line 2\)/],
  ["a.py", "\n[][1]", "RE", "IndexError: list index out of range (line 2)"],
  ["a.java", java({ start: "args[3] = null;" }), "RE", /ArrayIndexOutOfBounds.*\(line 5\)/],
  ["a.java", java({ start: "main(args);" }), "RE", "recursion runs too deep"],
  ["a.cpp", cpp({ start: "string().at(3);" }), "RE", "std::out_of_range"],
  [
    "a.c",
    c({ top: "int f(int n) { volatile int a = n; return f(n + 1) + a; }", start: "f(0);" }),
    "RE",
    "recursion runs too deep",
  ],
]) {
  test.skipIf(!canRun(name))(`${name} is ${verdict}: ${note}`, () => {
    const result = onCase(name, text);
    expect(result).toMatchObject({ status: 1, verdict });
    expect(result.notes.join(" ")).toMatch(note);
  });
}

for (const name of ["a.c", "a.cpp", "a.py", "a.js", "a.java"]) {
  test.skipIf(!canRun(name))(`a syntax error in ${name} is CE, in the learner's own file`, () => {
    const result = onSuite(name, "\n\nthis is ) no program\n");
    expect(result).toMatchObject({ status: 1, verdict: "CE", counterexample: null, casesRun: 0 });
    expect(result.notes[0].replace('", line ', ":")).toMatch(new RegExp(`(^|")${name}:3`));
  });
}

withCpp("a CE shows the C++ version with the fewest errors", () => {
  const modern = `#include <algorithm>
#include <functional>
int main() {
  int a[2] = {1, 2};
  auto [x, y] = a;
  std::sort(a, a + 2, std::greater<>());
  return missing(x) + absent(y) + gone(x) + lost(y);
}`;
  expect(onCase("a.cpp", modern).notes[0]).toMatch(/^(?![\s\S]*greater)[\s\S]*missing/);
  const old =
    "#include <variant>\nusing namespace std;\nint visit;\nint main() { typo;\nvisit++; }";
  expect(onCase("a.cpp", old).notes[0]).toMatch(/^(?![\s\S]*ambiguous)[\s\S]*typo/);
});

withCpp("a CE says when all that is wrong is a missing #include", () => {
  expect(onCase("a.cpp", "int main() { std::tuple<int> a; }").notes[0]).toMatch(
    /^An #include is missing/,
  );
  expect(onCase("a.cpp", "int main() { std::tuple<nit> a; }").notes[0]).toMatch(/^a.cpp/);
});

const HOARD = 300 << 20;

for (const [name, text] of [
  [
    "a.c",
    c({
      top: `volatile char a[${HOARD}];`,
      start: `for (int i = 0; i < ${HOARD}; i += 999) a[i] = 1;`,
    }),
  ],
  ["a.py", python({ start: `a = b"x" * ${HOARD}` })],
  ["a.js", js({ start: `Buffer.alloc(${HOARD}, 1);` })],
  ["a.java", java({ start: `java.util.Arrays.fill(new byte[${HOARD}], (byte) 1);` })],
]) {
  test.skipIf(!canRun(name) || process.platform === "win32")(
    `300 MB in ${name} is MLE, unless the limit is raised`,
    () => {
      expect(onCase(name, text)).toMatchObject({ status: 1, verdict: "MLE" });
      const { verdict, peak } = onCase(name, text, { flags: ["--memory-limit", "500"] });
      expect(verdict).toBe("AC");
      expect(peak.megabytes).toBeGreaterThan(300);
      expect(peak.seconds).toBeGreaterThan(0);
    },
  );
}

test.skipIf(!canRun("a.java"))("garbage does not count as memory", () => {
  const start = "for (int i = 0; i < 1 << 20; i++) args = new String[200 + args.length % 2];";
  expect(onCase("a.java", java({ start })).verdict).toBe("AC");
});

onLinux("a command's memory and time are those of all its processes", () => {
  const run = (code, ...flags) =>
    judged(
      [SQUARE, "--run", `"${process.execPath}" -e '${code}' | cat`, "--input", "-", ...flags],
      {
        input: "1\n1\n.\n",
      },
    );
  expect(run("for (a = []; ; ) a.push(Buffer.alloc(1e6, 1))").verdict).toBe("MLE");
  expect(run("for (;;);", "--time-limit", "0.5").notes[0]).toContain("ran for more than 0.5 s");
});

test("a program that sleeps for ever is TLE", () => {
  const result = onCase("a.js", "setInterval(() => {}, 1000);", { flags: ["--time-limit", "0.5"] });
  expect(result).toMatchObject({ verdict: "TLE", notes: [expect.stringContaining("asleep")] });
});

test("a run that the clock stops once is tried again", () => {
  const mark = JSON.stringify(`${written("mark", "")}.slow`);
  const text = `const fs = require("fs");
    if (fs.existsSync(${mark})) console.log(2);
    else fs.mkdirSync(${mark}), setInterval(() => {}, 1000);`;
  expect(onCase("a.js", text, { flags: ["--time-limit", "1"] }).verdict).toBe("AC");
});

withC(
  "an array that is too short for a long file is a warning, and under --input the verdict",
  () => {
    const text = c().replace("while (cases--)", "if (cases > 100) return 1;\nwhile (cases--)");
    const warnings = [expect.stringContaining("200 cases gets RE")];
    expect(onSuite("a.c", text)).toMatchObject({ ...ACCEPTED, warnings });
    const input = `101\n${"1\n.\n".repeat(101)}`;
    expect(onCase("a.c", text, { input })).toMatchObject({ verdict: "RE", casesRun: 101 });
  },
);

withC("a search that is too slow only at full size is TLE, on an input that stays slow", () => {
  const text = c().replace("    printf", "for (volatile int spin = side; spin == 3; );\nprintf");
  const result = onSuite("a.c", text, { flags: ["--time-limit", "0.3"] });
  expect(result).toMatchObject({
    verdict: "TLE",
    counterexample: { input: "1\n3\n...\n...\n...\n" },
  });
});

withC("an index out of range that happens to work is a warning beside AC", () => {
  const text = c({ top: "int seen[3];" }).replace(
    "    printf",
    "volatile int peek = seen[side];\nprintf",
  );
  const result = onSuite("a.c", text);
  expect(result).toMatchObject(ACCEPTED);
  expect(result.stderr).toContain("warning: a.c:11: index 3 out of bounds");
});

withCpp("a crash inside a vector is traced to the learner's line", () => {
  const text = cpp({
    top: "#include <vector>",
    start: "vector<vector<int>> box; cin >> box[0][0];",
  });
  const line = text.split("\n").findIndex((each) => each.includes("box[0][0]")) + 1;
  expect(onCase("a.cpp", text).lines).toContainEqual({
    line,
    text: expect.stringContaining("null pointer"),
  });
});

function slowSwim(right, wrong) {
  const text = readFileSync(join(PROGRAMS, "swim", "seconds.cpp"), "utf8").replace(right, wrong);
  return judged(["swim", written("a.cpp", text), "--time-limit", "0.5"]);
}

withCpp("a right answer by an exponential search is TLE, on a sea that stays slow", () => {
  const spin = "for (volatile long long step = 0; step < 1LL << 4 * n; step++);";
  const result = slowSwim("queue<Swimmer> q;", `${spin} $&`);
  expect(result.verdict).toBe("TLE");
  // The name needs a growth that can be timed, and so depends on the machine's speed.
  expect([undefined, "search-explodes"]).toContain(result.mistake?.id);
  expect(Number(result.counterexample.input.split("\n")[1])).toBeGreaterThanOrEqual(7);
});

withCpp("a search that never ends without a route is TLE, and is named", () => {
  const result = slowSwim("return -1", "for (volatile int spin = 0;;) spin = 1");
  expect(result).toMatchObject({ verdict: "TLE", mistake: { id: "no-route-mishandled" } });
  expect(result.counterexample.input).toMatch(/^1\n2\n/);
});
