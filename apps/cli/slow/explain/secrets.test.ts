import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entryNamed, problemOf } from "@gridwalk/catalogue";
import { drawPage } from "@gridwalk/draw";
import { describe, expect, test } from "vitest";
import { gridwalk, scratchFolder } from "../../test/command.js";
import { folderOf } from "../judge/square.js";
import { CLIPBOARD, copy, draw, hasBrowser, openFile, press, shown } from "./browser.js";

const SECRET = "3 6\nS#...#\n.#.#.T\n...#.#";
const TESTS = `tests: [${JSON.stringify(SECRET)}],`;
const GENERATE = 'generate: ({ rows, cols }) => "1 2\\nST",';

const exam = (more) => `// a private remark
export default {
  name: "tiny", statement: "Walk from S to T.", limits: { seconds: 1, megabytes: 256 },
  input: {
    lines: ["rows cols", "grid"], numbers: { rows: [1, 6], cols: [1, 6] },
    cells: { floor: ".", wall: "#" }, places: { start: "S", target: "T" },
  },
  rules: ({ grid, start, target }, { around, same }) => ({
    starts: [start],
    moves(from, go) { for (const to of around(from)) if (grid.at(to) !== "#") go(to); },
    goal: (state) => same(state, target),
  }),
  output: (cost) => cost ?? -1,
  samples: ["1 3\\nS.T"],
  ${more}
};`;

/** Right on all but the secret test, which it then prints. */
const UNLUCKY = `const text = require("fs").readFileSync(0, "utf8");
if (text.trim() === ${JSON.stringify(SECRET)}) { console.log(text); throw new Error(text); }
const grid = text.trim().split("\\n").slice(1).map((row) => [...row]);
const row = grid.findIndex((each) => each.includes("S"));
const queue = [[row, grid[row].indexOf("S"), 0]];
let answer = -1;
for (const [r, c, cost] of queue) {
  if ((grid[r]?.[c] ?? "#") === "#") continue;
  if (grid[r][c] === "T") answer = cost;
  grid[r][c] = "#";
  queue.push([r + 1, c, cost + 1], [r - 1, c, cost + 1], [r, c + 1, cost + 1], [r, c - 1, cost + 1]);
}
console.log(answer);`;
const WRONG = "console.log(2)";

const FLAGS = ["--seed", "987654", "--budget", "0", "--out", "found", "--force"];
const LEAKS = /private remark|around\(from\)|hidden-exam|987654|--seed|S#\.\.\.#/;

function expectNoLeak(folder, names) {
  expect(readdirSync(folder).sort()).toEqual(names);
  for (const name of names) {
    expect(LEAKS.exec(readFileSync(join(folder, name), "utf8"))?.[0], name).toBeUndefined();
  }
}

const ALL = ["actual.txt", "expected.txt", "input.txt", "report.txt", "route.html", "stderr.txt"];
const VERDICT_ALONE = ["report.txt", "route.html"];

test("a student's folder and the sheet hold no code, seed, path or secret test", () => {
  const cwd = folderOf({
    "hidden-exam.mjs": exam(TESTS),
    "class/ann.js": WRONG,
    "class/bo.js": UNLUCKY,
  });
  gridwalk(["judge", "hidden-exam.mjs", "class", ...FLAGS, "--sheet", "a.csv"], { cwd });
  expectNoLeak(join(cwd, "found/class/ann.js"), ALL);
  expectNoLeak(join(cwd, "found/class/bo.js"), VERDICT_ALONE);
  expect(readFileSync(join(cwd, "found/class/bo.js/report.txt"), "utf8")).toBe(
    `RE  ${join("class/bo.js")}: runtime error\n  The program failed a secret test, so the input is not shown.\n`,
  );
  expect(readFileSync(join(cwd, "a.csv"), "utf8")).not.toMatch(LEAKS);
});

test("one program's folder is as safe, and a secret failure leaves nothing of an older one", () => {
  const cwd = folderOf({ "hidden-exam.mjs": exam(TESTS), "a.js": WRONG });
  const run = () => gridwalk(["judge", "hidden-exam.mjs", "a.js", ...FLAGS], { cwd });
  run();
  expectNoLeak(join(cwd, "found"), ALL);
  writeFileSync(join(cwd, "a.js"), UNLUCKY);
  expect(run().stdout).toContain("S#...#");
  expectNoLeak(join(cwd, "found"), VERDICT_ALONE);
});

test("a class gets no code even of a file with no tests, and no seed of a bundled problem", () => {
  const cwd = folderOf({ "hidden-exam.mjs": exam(""), "class/ann.js": WRONG });
  const folder = join(cwd, "found/class/ann.js");
  gridwalk(["judge", "hidden-exam.mjs", "class", ...FLAGS], { cwd });
  expectNoLeak(folder, ALL);
  gridwalk(["judge", "maze", "class", ...FLAGS], { cwd });
  expect(readFileSync(join(folder, "report.txt"), "utf8")).not.toMatch(LEAKS);
  expect(readFileSync(join(folder, "route.html"), "utf8")).toContain('"origin":{');
});

test.each([
  [TESTS, false],
  [GENERATE, false],
  ["", true],
])("explain's page for a file with %j holds its code: %s", (more, holds) => {
  const page = readFileSync(draw("1 3\nS.T\n", { code: exam(more) }), "utf8");
  expect([page.includes("private remark"), page.includes("mine.mjs")]).toEqual([holds, holds]);
});

describe.skipIf(!hasBrowser)("a page with no code", () => {
  test("plays the route and shows the report, with no editor and no search", async () => {
    const cwd = folderOf({ "hidden-exam.mjs": exam(TESTS), "a.js": WRONG });
    gridwalk(["judge", "hidden-exam.mjs", "a.js", ...FLAGS], { cwd });
    const page = await openFile(join(cwd, "found/route.html"), CLIPBOARD);
    expect(await shown(page, "#claim")).toBe("a.js fails on this input.");
    expect((await copy(page)).text).toBe(readFileSync(join(cwd, "found/input.txt"), "utf8"));
    await press(page, "v", "u", "Control+z");
    for (const id of ["#editor", "#views", "#cell", "#compare", "#cursor"]) {
      expect(await page.isVisible(id), id).toBe(false);
    }
  });

  // Between them: a table, a hazard, no route, labels, a heading and two pieces.
  test.each(["distances", "fire", "keys", "robot", "marbles"])(
    "shows %s just as the page with the code does",
    async (name) => {
      const problem = problemOf(entryNamed(name));
      const puzzles = problem.samples.flatMap((sample) => [...problem.read(sample)]);
      const seen = async (hidesCode) => {
        const path = join(scratchFolder(), "a.html");
        writeFileSync(path, drawPage({ problem, hidesCode }, puzzles, "title"));
        const page = await openFile(path);
        const views = [];
        for (const index of puzzles.keys()) {
          if (index > 0) await page.selectOption("#case", { index });
          await page.evaluate(() => document.activeElement.blur());
          await press(page, "5");
          views.push(await page.inputValue("#input"), await page.textContent("#case"));
          for (const id of ["h1", "#state", "#legend"]) views.push(await shown(page, id));
          views.push(
            await page
              .locator("#ground path")
              .evaluateAll((all) => all.map((each) => each.getAttribute("d"))),
          );
        }
        return views;
      };
      expect(await seen(true)).toEqual(await seen(false));
    },
  );
});
