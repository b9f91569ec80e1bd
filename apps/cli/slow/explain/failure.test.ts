import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entryNamed, problemOf } from "@gridwalk/catalogue";
import { drawPage } from "@gridwalk/draw";
import { readPuzzles } from "@gridwalk/problem";
import { describe, expect, test } from "vitest";
import { hasTool } from "../../../../test-support/tools.js";
import { gridwalk, ROOT, scratchFolder } from "../../test/command.js";
import {
  CLIPBOARD,
  click,
  copy,
  drag,
  dragCells,
  grid,
  hasBrowser,
  isWithin,
  openFile,
  pick,
  pointAt,
  shown,
} from "./browser.js";

/** Judges one of the wrong examples, and opens the page that `--out` saved. */
async function judged(problem, program) {
  const cwd = scratchFolder();
  const source = join(ROOT, "examples", "wrong", program);
  const flags = ["--budget", "0", "--json", "--out", "found"];
  const report = JSON.parse(gridwalk(["judge", problem, source, ...flags], { cwd }).stdout);
  const input = readFileSync(join(cwd, "found", "input.txt"), "utf8");
  return { report, input, page: await openFile(join(cwd, "found", "route.html"), CLIPBOARD) };
}

/** Opens the page of a made-up failure on the last case of an input. */
function failed(name, input, more) {
  const problem = problemOf(entryNamed(name));
  const puzzles = [...readPuzzles(problem.layout, input)];
  const failure = {
    ...{ verdict: "WA", verdictWords: "wrong answer", program: "a.py", mistake: null },
    ...{ expected: "4\n", actual: "5\n", evidence: Array(12).fill("It fails.") },
    ...{ notes: [], warnings: [], excerpts: [] },
    ...{ highlighted: [], failingCase: puzzles.length - 1, ...more },
  };
  const path = join(scratchFolder(), "route.html");
  writeFileSync(path, drawPage({ problem }, puzzles, "title", failure));
  return openFile(path);
}

const oneLine = (text) => text.replace(/\s+/g, " ").trim();

describe.skipIf(!hasBrowser)("the judge's page", () => {
  const DISTANCES = `const [[n, m], ...g] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((l) => l.split(" "));
console.log(g.map((row) => row.map((cell) => (cell === "1" ? 1 : 0)).join(" ")).join("\\n"));`;

  test.for([
    ["a crash", "maze", 'require("fs").readFileSync("input.txt");\nnull.x;', "(line 2)"],
    ["a wrong table", "distances", DISTANCES, "first wrong cell"],
    ["a function", "game-map", "function solution(maps) { return [1]; }", "value of type"],
  ])("says all that the terminal does of %s", async ([, problem, code, words]) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a.js"), code);
    const { stdout, stderr } = gridwalk(["judge", problem, "a.js", "--out", "found"], { cwd });
    const page = await openFile(join(cwd, "found", "route.html"));
    const text = oneLine(await page.locator("#failure").innerText());
    // The page has its own headings, picture and next steps, and shows the input as a grid.
    const [said] = stdout
      .slice(stdout.lastIndexOf("  a.js: "))
      .split(/\n\n(?=Input|The right route|Expected output)/);
    const lines = `${said}\n${stderr}`
      .split("\n")
      .slice(1)
      .filter((line) => !/^(What its runs|Mistake|Saved in)/.test(line));
    expect(oneLine(said)).toContain(words);
    for (const line of lines) expect(text).toContain(oneLine(line.replace(/^- /, "")));
    expect(text).toContain(oneLine(readFileSync(join(cwd, "found", "stderr.txt"), "utf8")));
  });

  test.skipIf(!hasTool("g++"))("shows all that the report says", async () => {
    const { report, page } = await judged("mirror", "mirror-seen.cpp");
    expect(await shown(page, "#failure h2")).toBe("WA Wrong answer");
    expect(await shown(page, "#expected")).toBe(oneLine(report.counterexample.expected));
    expect(await shown(page, "#actual")).toBe(oneLine(report.counterexample.actual));
    expect(await shown(page, "#mistake")).toBe(
      `seen-ignores-heading ${oneLine(report.mistake.text)}`,
    );
    expect(await page.locator("#evidence li").allTextContents()).toEqual(report.evidence);
    expect(await page.locator('#ground [href="#marked"]').count()).toBeGreaterThan(0);
  });

  test("opens on the failing case, copies every case, and claims nothing after an edit", async () => {
    const { input, page } = await judged("monocycle", "monocycle-leftovers.cjs");
    expect(await shown(page, "#claim")).toContain("fails on case 2 of 2, shown here");
    expect(await page.textContent("#case option:checked")).toMatch(/^2 of 2 .*\(fails\)$/);
    expect((await copy(page)).text).toBe(input);
    await page.selectOption("#case", { index: 0 });
    expect(await shown(page, "#claim")).toContain("This is case 1");
    await page.click("#to-failure");
    expect(await shown(page, "#claim")).toContain("shown here");

    await page.getByLabel("rows", { exact: true }).fill("9");
    await page.keyboard.press("Enter");
    expect(await page.innerText("body")).not.toMatch(/fails|Wrong answer/);
    expect(await shown(page, "#failure")).toContain("has not been run on it");
    await page.click("#reset");
    expect(await shown(page, "#claim")).toContain("fails on case 2 of 2");
  });

  test("highlights cells until an edit, and keeps a program's output as text", async () => {
    const hostile = "</script><img src=x>";
    const failure = {
      ...{ verdict: "PE", verdictWords: "presentation error", program: hostile },
      ...{ expected: "4\n", actual: `4 \n${hostile}\x1b\n`, mistake: null, evidence: [hostile] },
      ...{ highlighted: [{ row: 1, col: 0 }], failingCase: 0 },
    };
    const page = await failed("one-wall", "2 3\n000\n000\n", failure);
    expect(await shown(page, "#actual")).toBe(`4␣ ${hostile}\\x1b`);
    expect(await shown(page, "#evidence")).toBe(hostile);
    expect(await page.isVisible("#mistake")).toBe(false);
    const highlighted = page.locator('#ground [href="#marked"]');
    expect(await highlighted.getAttribute("transform")).toBe("translate(30 90)");
    await pick(page, "Wall");
    await click(page, 0, 1);
    expect(await highlighted.count()).toBe(0);
  });

  test("when the report folds, the grid stays still, and a press that slips paints one cell", async () => {
    const page = await failed("one-wall", "5 3\n000\n000\n000\n000\n000\n");
    await pick(page, "Wall");
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const [x, y] = await pointAt(page, 4, 1);
    const [next] = await pointAt(page, 4, 0);
    await drag(page, [(x + next) / 2 + 1, y], [(x + next) / 2 - 1, y]);
    expect(await grid(page)).toEqual(["000", "000", "000", "000", "010"]);
    expect(await pointAt(page, 4, 1)).toEqual([x, y]);
  });

  test("names the edited case, and returns once a place is dragged back", async () => {
    const page = await failed("swim", "2\n2\n0 2\n0 0\n0 0\n1 1\n2\n0 0\n0 0\n0 0\n1 1\n");
    await page.selectOption("#case", { index: 0 });
    await dragCells(page, [0, 0], [0, 1]);
    expect(await shown(page, "#notice")).toContain("S can only stand on");
    expect(await isWithin(page, "#notice")).toBe(true);
    await dragCells(page, [0, 0], [1, 0]);
    await page.selectOption("#case", { index: 1 });
    expect(await shown(page, "#claim")).toContain("You have edited case 1,");
    await page.getByRole("button", { name: "Open case 1" }).click();
    await dragCells(page, [1, 0], [0, 0]);
    expect(await shown(page, "#claim")).toBe("a.py fails on case 2 of 2. This is case 1.");
  });
});
