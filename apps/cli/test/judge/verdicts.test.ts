import { expect, test } from "vitest";
import { verdictOf } from "../../src/judge/verdict.js";
import { canRun, edited, judged, written } from "./judging.js";

test.each([
  ["#1 8\n#2 -1\n", true, "AC"],
  ["#1 8 \t\r\n#2 -1", true, "AC"],
  ["#1 8\n#2 -1\n\n", true, "AC"],
  ["#1 8\n#2 -1\n\n", false, "PE"],
  ["#1 8\n\n#2 -1\n", true, "PE"],
  [" #1  8 #2 -1\n", true, "PE"],
  ["#18\n#2 -1\n", true, "WA"],
  ["#1 8\n", true, "WA"],
  ["", true, "WA"],
])("%j, where a blank end is %s, is %s", (stdout, allowsBlankEnd, verdict) => {
  expect(verdictOf({ stdout, status: 0 }, "#1 8\n#2 -1\n", allowsBlankEnd)).toBe(verdict);
});

test.each([
  ["void 0;", "WA", "printed nothing"],
  ['console.log("here");\nconsole.log(0);', "WA", "debugging output"],
  ["(function dive() { dive(); })();", "RE", "recursion runs too deep"],
  ["console.log(0);\nprocess.exit(3);", "RE", "exit code 3"],
  ['for (;;) require("fs").writeSync(1, "0\\n".repeat(9999));', "OLE", "4 MiB"],
])("%j is %s: %s", (text, verdict, note) => {
  const input = written("house.txt", "2\n##\n..\n");
  const result = judged(["mirror", written("main.js", text), "--input", input]);
  expect(result).toMatchObject({ status: 1, verdict, mistake: null });
  expect(result.notes[0]).toContain(note);
});

const SWIM = "swim/seconds.cpp";
const withCpp = test.skipIf(!canRun(SWIM));

withCpp("a program is not blamed for the arrays or the time that many cases need", () => {
  const path = edited(
    SWIM,
    ["#include <queue>", "#include <queue>\n#include <thread>"],
    ["cin >> cases;", "cin >> cases;\nif (cases > 20) return 1;"],
    ["cin >> n;", "cin >> n;\nthis_thread::sleep_for(chrono::milliseconds(60));"],
  );
  const sea = "2\n0 0\n0 0\n0 0\n1 1\n";
  const input = written("seas.txt", `63\n${sea.repeat(63)}`);
  const result = judged(["swim", path, "--input", input, "--time-limit", "0.8"]);
  expect(result).toMatchObject({ verdict: "AC", casesRun: 63 });
});

test("a run that is slow once is retried", () => {
  const mark = JSON.stringify(`${written("mark", "")}.slow`);
  const path = written(
    "main.js",
    `const fs = require("fs");
     if (fs.existsSync(${mark})) console.log(0);
     else fs.mkdirSync(${mark}), setInterval(() => {}, 1000);`,
  );
  const input = written("house.txt", "2\n##\n..\n");
  expect(judged(["mirror", path, "--input", input, "--time-limit", "3"]).verdict).toBe("AC");
});

withCpp("a right answer by an exponential search is TLE, on an input that stays slow", () => {
  const path = edited(SWIM, [
    "  queue<Swimmer> q;",
    "  for (volatile long long step = 0; step < 1LL << 4 * n; step++);\n  queue<Swimmer> q;",
  ]);
  const result = judged(["swim", path, "--time-limit", "0.5", "--budget", "120"]);
  expect(result).toMatchObject({ verdict: "TLE", mistake: null });
  expect(Number(result.counterexample.input.split("\n")[1])).toBeGreaterThanOrEqual(7);
});

withCpp("a search that never ends without a route is TLE, and is named", () => {
  const path = edited(SWIM, ["  return -1", "  for (volatile int spin = 0;;) spin = 1"]);
  const result = judged(["swim", path, "--time-limit", "0.5", "--budget", "120"]);
  expect(result).toMatchObject({ verdict: "TLE", mistake: { id: "no-route-mishandled" } });
  expect(result.counterexample.input).toMatch(/^1\n2\n/);
});

withCpp("an index out of range that happens to work is a warning beside AC", () => {
  const path = edited(SWIM, [
    "      if (r < 0 ||",
    "      volatile int peek = sea[r][c];\nif (r < 0 ||",
  ]);
  const result = judged(["swim", path, "--budget", "0.5"]);
  expect(result).toMatchObject({ status: 0, verdict: "AC" });
  expect(result.stderr).toContain(`warning: ${path}:20: index -1 out of bounds`);
});

withCpp("a function that forgets to return is run as older compilers ran it", () => {
  const path = edited(
    SWIM,
    ["int swim() {", "int clear() { memset(seen, 0, sizeof seen); }\nint swim() {"],
    ["    memset(seen, 0, sizeof seen);\n", "    clear();\n"],
  );
  expect(judged(["swim", path, "--budget", "0.5"]).warnings[0]).toContain(":11: this function");
});
