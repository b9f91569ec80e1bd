import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { entryNamed } from "@gridwalk/catalogue";
import { beforeAll, expect, test } from "vitest";
import { SLIPS, textOf } from "../../../test-support/programs/slips.js";
import { hasTool } from "../../../test-support/tools.js";
import { inEachBrowser } from "./each-browser.js";
import type { Tab } from "./visitor.mjs";

const ROOT = join(import.meta.dirname, "../../..");
const SOURCES = join(ROOT, "test-support/programs/sources");

/** All of the slips take half an hour. GRIDWALK_EVERY_SLIP=1 asks for them. */
const STRIDE = process.env.GRIDWALK_EVERY_SLIP ? 1 : 24;

const runsHere = (file) => !file.endsWith(".java");

inEachBrowser((using) => {
  let tab: Tab;
  beforeAll(async () => {
    tab = await using.site.visit("");
  });
  const judged = async (problem, name, text) => {
    await tab.goTo(problem);
    await tab.openFile(name, text);
    return tab.judge();
  };

  test.for([
    ["monocycle", "monocycle-leftovers.cjs", "state-not-reset"],
    ["swim", "swim-queue.py", "first-arrival-final"],
    ["mirror", "mirror-seen.cpp", "seen-ignores-heading"],
  ])("%s: %s is WA, for %s", async ([problem, name, id]) => {
    const report = await judged(problem, name, readFileSync(join(ROOT, "examples/wrong", name)));
    expect(report).toMatch(new RegExp(`^WA.*Mistake: ${id}.*Not checked: the memory`, "s"));
  });

  test("once the program is mended, the last counterexample runs first, and the problem is solved", async () => {
    const report = await judged("mirror", "a.py", entryNamed("mirror").solutions.python);
    expect(report).toMatch(/^AC.*The last counterexample now passes/s);
    expect(await tab.text(".facts")).toContain("Solved");
  });

  if (!using.isChromium) return;

  test("the line that the runs blame is marked in the editor", async () => {
    const lines = ["n, m = map(int, input().split())", "d = [[0] * m] * n", "d[0][0] = 1"];
    await judged("maze", "a.py", [...lines, "print(d[-1][0] + n)"].join("\n"));
    expect(await tab.text(".cm-line:has(.cm-lintRange)")).toBe(lines[1]);
  });

  test("an endless loop in Python is TLE, and is shrunk", async () => {
    const report = await judged(
      "maze",
      "a.py",
      "input()\nwhile True:\n  try: pass\n  except: pass",
    );
    expect(report).toMatch(/^TLE.*Counterexample\s+Copy\s+2 2\n/s);
  });

  test.for([
    ["a.py", "def solution(maps):\n  print('debug')\n  return len(maps) + len(maps[0]) - 1"],
    [
      "a.js",
      "function solution(maps) { console.log('debug'); return maps.length + maps[0].length - 1 }",
    ],
    [
      "a.cpp",
      'using namespace std;\nint solution(vector<vector<int>> maps) { puts("debug"); return maps.size() + maps[0].size() - 1; }',
    ],
  ])("%s: a function is called, and what it prints is no answer", async ([name, text]) => {
    const report = await judged("game-map", name, text);
    expect(report).toMatch(
      /^WA.*Actual output\s+Copy\s+\d+\s.*argument of solution.*Error output\s+Copy\s+debug/s,
    );
  });

  for (const problem of readdirSync(SOURCES)) {
    test.for(readdirSync(join(SOURCES, problem)).filter(runsHere))(
      `${problem}/%s is AC`,
      async (file) => {
        expect(await judged(problem, file, readFileSync(join(SOURCES, problem, file)))).toMatch(
          /^AC/,
        );
      },
    );
  }

  const hasTools = hasTool("g++") && hasTool("python3");
  for (const [number, slip] of SLIPS.entries()) {
    if (number % STRIDE !== 0 || !runsHere(slip.file)) continue;
    test.skipIf(!hasTools)(
      `slip ${number}, of ${slip.file}, gets the command's verdict or none`,
      async () => {
        const [problem, path] = [
          slip.file.split("/")[0],
          join(using.site.folder, basename(slip.file)),
        ];
        writeFileSync(path, textOf(slip));
        const args = [join(ROOT, "apps/cli/dist/gridwalk.cjs"), "judge", problem, path, "--json"];
        const { verdict } = JSON.parse(
          spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: Infinity }).stdout,
        );
        // The last slip's counterexample would run first, and this one may fail it in another way.
        await tab.page.evaluate((name) => {
          localStorage.removeItem(`gridwalk:1:counterexample:${name}`);
          location.assign("#/");
        }, problem);
        await tab.page.waitForSelector(".card");
        const report = await judged(problem, basename(path), textOf(slip));
        expect(report).toMatch(
          new RegExp(`^(${verdict === "MLE" ? "MLE|TLE" : verdict}|No verdict)`),
        );
      },
    );
  }
});
