import { describe, expect, test } from "vitest";
import { click, hasBrowser, isWithin, open, PHONE, pick, press, STILL, shown } from "./browser.js";
import { openMaze } from "./inputs.js";

/** The one break is needed at the end, but the first way into (0, 2) has used it. */
const WALLS = "3 5\n01011\n00010\n11110\n";

const pips = (page, standing) =>
  page.$eval(`#signs .pip.${standing}`, (path) => path.getAttribute("d").split("M").length - 1);

describe.skipIf(!hasBrowser)("the search view", () => {
  test("spreads by cost under the same controls, and tells new states from earlier ones", async () => {
    const page = await open("1 4\nST..\n", STILL);
    await pick(page, "Search");
    expect(await shown(page, "#state")).toBe("0 seconds: 1 new state So far, 1 state in 1 cell.");
    await press(page, "ArrowRight");
    await page.click("#forward");
    expect(await shown(page, "#state")).toBe(
      "2 seconds: 2 new states So far, 5 states in 2 cells.",
    );
    expect([await pips(page, "old"), await pips(page, "new")]).toEqual([3, 2]);
    await click(page, 0, 0);
    expect(await shown(page, "#costs")).toContain("green down 0 1 2 1 black down – – – –");
    expect(await shown(page, "#costs mark")).toBe("2");
    expect(await page.locator("#lines .found").count()).toBe(0);
    await press(page, "End");
    expect(await shown(page, "#state-step")).toBe(
      "It has found a route, so its answer is 8 seconds.",
    );
    expect(await page.locator("#lines .found").count()).toBe(1);
    await press(page, "v");
    expect(await shown(page, "#state-cost")).toBe("8 seconds so far");
  });

  test("with a field left out, it shows the states that are missing and the other answer", async () => {
    const page = await open(WALLS, { problem: "one-wall", ...STILL });
    await press(page, "v");
    await page.selectOption("#left-out", "broken");
    expect(await shown(page, "#answers")).toBe(
      "With every field 7 cells Without “wall broken” -1 (no route) wrong",
    );
    await click(page, 0, 2);
    await press(page, "End");
    expect(await shown(page, "#costs")).toContain("no missing yes 2");
    expect(await pips(page, "lost")).toBeGreaterThan(0);
    expect(await shown(page, "#state-step")).toBe("It has run out of states, and found no route.");

    await pick(page, "Floor");
    await click(page, 1, 3);
    expect(await shown(page, "#answers")).toContain("7 cells right, on this grid");
  });

  test("a second piece is left out whole, and cells with many states show their number", async () => {
    const board = "5 6\n######\n#RB..#\n#....#\n###O##\n######\n";
    const page = await open(board, { problem: "marbles", ...STILL });
    await press(page, "v");
    expect(await page.locator("#left-out option").allTextContents()).toEqual([
      "none",
      "blue marble",
    ]);
    expect(await page.locator("#signs .count").allTextContents()).toEqual(["1"]);
  });

  test("a start that has a cost begins the search at that cost, and shows its cell", async () => {
    const page = await open("2\n3 7\n2 4\n0\n", { problem: "toll", ...STILL });
    await press(page, "v");
    await click(page, 0, 0);
    expect(await shown(page, "#state-cost")).toBe("3 in tolls: 1 new cell");
    expect(await shown(page, "#cell-name")).toBe("Cell (0, 0): start “S”, toll “3”");
  });

  test("on a projector, the words and the pips are large", async () => {
    const page = await open(openMaze(8, [0, 0], [7, 7]), {
      viewport: { width: 1920, height: 1080 },
    });
    await press(page, "v");
    await page.selectOption("#left-out", "colour");
    for (const id of ["#state-cost", "#full-answer", "#partial-answer"]) {
      const size = await page.$eval(id, (words) => getComputedStyle(words).fontSize);
      expect(Number.parseFloat(size), id).toBeGreaterThan(26);
    }
    expect((await page.locator("#signs .pip.new").boundingBox()).width).toBeGreaterThan(12);
  });

  test("a large grid is searched after a pause, and shows colours alone", async () => {
    const page = await open(openMaze(120, [0, 0], [119, 119]), STILL);
    await press(page, "v");
    await page.waitForSelector("#costs[aria-busy=false]");
    await press(page, "End");
    expect(await shown(page, "#state-step")).toContain(await shown(page, "#answer"));
    expect(await page.getAttribute("#lines .bare.new", "d")).not.toBe("");
  });

  test("points at where the best route is lost, and names the arrival that shut it out", async () => {
    const page = await open(WALLS, { problem: "one-wall", ...STILL });
    await press(page, "v");
    await page.selectOption("#left-out", "broken");
    expect(await shown(page, "#loss-words")).toContain(
      "The best route needs (1, 1) in the state “wall broken: no” (2 steps). But “wall broken: yes” (2 steps) got there first.",
    );
    await page.click("#to-loss");
    expect(await shown(page, "#cell")).toMatch(/^Cell \(1, 1\).*no missing yes 2/);
    expect(await page.locator("#lines .best").count()).toBe(1);
    expect(await page.getAttribute("#head .loss", "x")).toBe("60");
    expect(new Set(await page.locator("#signs .value").allTextContents())).toEqual(
      new Set(["no", "yes"]),
    );
    await page.selectOption("#left-out", "");
    expect(await page.locator("#lines .best, #head .loss, #loss:visible").count()).toBe(0);
  });

  test("a field or a view is changed at the same moment, even among steps of one cost", async () => {
    const page = await open("3\n*!!\n#.!\n*#*\n", STILL);
    await press(page, ".", "v");
    expect(await shown(page, "#state-cost")).toMatch(/^0 mirrors:/);
    await press(page, "v");
    expect(await page.inputValue("#scrubber")).toBe("1");
    await press(page, "v", ".", ".");
    await page.selectOption("#left-out", "heading");
    await page.selectOption("#left-out", "");
    expect(await shown(page, "#state-cost")).toMatch(/^2 mirrors:/);
    await press(page, "v");
    expect(await shown(page, "#state-cost")).toBe("2 mirrors so far");
  });

  test("on a phone, a cell that shows a count shows how many states it misses", async () => {
    const page = await open(openMaze(8, [0, 0], [0, 1]), { ...PHONE, ...STILL });
    await press(page, "v");
    await page.selectOption("#left-out", "colour");
    await press(page, "End");
    expect(await page.locator("#signs .count.lost").first().textContent()).toMatch(/^−\d+$/);
    expect(await page.getAttribute("#lines .tint.lost", "d")).toMatch(/^M0 0/);
    expect(await isWithin(page, "#head .loss", "#window")).toBe(true);
  });
});
