import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { entryNamed, problemOf } from "@gridwalk/catalogue";
import { drawEmbeddedPage, drawPage } from "@gridwalk/draw";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../test/command.js";
import {
  click,
  hasBrowser,
  openFile,
  PHONE,
  pick,
  pointAt,
  press,
  STILL,
  shown,
} from "./browser.js";

function openHtml(html, options) {
  const path = join(scratchFolder(), "a.html");
  writeFileSync(path, html);
  return openFile(path, { ...STILL, ...options });
}

/** Without an input, it is the samples. */
async function open(name, input, { language, hidesCode, failure, ...options } = {}) {
  const entry = entryNamed(name);
  const problem = problemOf(entry);
  const puzzles = (input ? [input] : problem.samples).flatMap((text) => [...problem.read(text)]);
  const subject = { problem, art: await entry.art?.(), language, hidesCode };
  return openHtml(drawPage(subject, puzzles, "", failure), options);
}

const box = (side, kindAt) =>
  `${side} ${side}\n${Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => kindAt(row, col)).join(" ")).join("\n")}`;

const FAILURE = {
  ...{ verdict: "WA", verdictWords: "wrong answer", program: "a.py", expected: "4", actual: "5" },
  ...{ mistake: null, notes: Array(12).fill("A note."), evidence: [], warnings: [], excerpts: [] },
  ...{ highlighted: [{ row: 0, col: 1 }], failingCase: 0 },
};

describe.skipIf(!hasBrowser)("the page's words", () => {
  test.each([
    ["fire", false],
    ["robot", false],
    ["monocycle", false],
    ["keys", true],
  ])("in Korean, %s has no English but keys and output (no code: %s)", async (name, hidesCode) => {
    const page = await open(name, undefined, { language: "ko", hidesCode });
    const english = async () => {
      const text = await page.$eval("body", (body) => {
        const tips = [...body.querySelectorAll("[title], [aria-label]")].map(
          (at) => `${at.title} ${at.ariaLabel ?? ""}`,
        );
        return `${tips} ${body.querySelector("header").textContent} ${body.querySelector("main").textContent}`;
      });
      return text
        .replace(/Space|Home|End|Ctrl|Shift|Enter|IMPOSSIBLE|destination not reachable/g, "")
        .match(/[a-z]{2,}/g);
    };
    await press(page, "End");
    expect(await english()).toBeNull();
    if (hidesCode) return;
    await press(page, "v", "End");
    if (await page.isVisible("#left-out")) await page.selectOption("#left-out", { index: 1 });
    expect(await english()).toBeNull();
  });

  test("a spread tells of this step, and on a phone shows its numbers or says to zoom", async () => {
    const corner = (row, col) => Number(row + col === 0);
    const page = await open("tomato", box(12, corner), PHONE);
    expect(await shown(page, "#state")).toBe("0 days: 1 new cell It starts from 1 cell.");
    await press(page, "ArrowRight");
    expect(await shown(page, "#state")).toBe("1 day: 2 new cells So far, it has reached 3 cells.");
    expect(await page.locator("#ground text").count()).toBe(144);
    await page.getByLabel("rows").fill("40");
    await press(page, "Enter");
    expect(await shown(page, "#legend")).toContain("zoom in to see the numbers");
    expect(await shown(page, "#legend")).not.toContain("days");
  });

  test("among many ripe tomatoes, a click edits the cell under it", async () => {
    const ripe = (row, col) => Number((row % 2) + (col % 2) === 0);
    const page = await open("tomato", box(60, ripe));
    await pick(page, "Wall");
    await click(page, 21, 21);
    const edited = box(60, (row, col) => (row === 21 && col === 21 ? -1 : ripe(row, col)));
    expect((await page.inputValue("#input")).trim()).toBe(edited);
  });

  test("fire's search shows the fire that stops it, and when a cell burns", async () => {
    const page = await open("fire", "3 6\n######\n#J...F\n######");
    await press(page, "v", "End");
    expect(await page.getAttribute("#lines .hazard", "d")).toContain("M180 60");
    await click(page, 1, 3);
    expect(await shown(page, "#cell-hazard")).toBe("The fire gets here after 2 minutes.");
  });

  test("toll says what a step paid, and its search keeps two tolls apart", async () => {
    const page = await open("toll", "2\n1 9\n9 1\n0");
    await press(page, "ArrowRight");
    expect(await shown(page, "#state-step")).toContain("It adds 9 (1 + 9 = 10).");
    await press(page, "v", "End");
    const [first, second] = await page.$$eval("#signs use", (all) =>
      all.map((at) => at.transform.baseVal[0].matrix.e),
    );
    expect(second - first).toBe(60);
  });

  test("where a program is a function, Copy gives the argument", async () => {
    const page = await open("game-map", "2 2\n1 0\n1 1");
    expect(await page.inputValue("#input")).toBe("[[1,0],[1,1]]");
  });

  test("on a phone, the first edit of a failure leaves the tools and the grid where they are", async () => {
    const page = await open("maze", "2 3\n111\n111", { failure: FAILURE, ...PHONE });
    await pick(page, "Wall");
    const places = () =>
      Promise.all(
        ["#tools", "#board"].map(async (id) =>
          Math.round((await page.locator(id).boundingBox()).y),
        ),
      );
    const before = await places();
    await page.touchscreen.tap(...(await pointAt(page, 0, 1)));
    expect(await page.isVisible("#failure.stale")).toBe(true);
    for (const [at, y] of (await places()).entries())
      expect(Math.abs(y - before[at])).toBeLessThan(2);
  });

  test("an embedded page follows its parent's colours, and tells it its height and each edit", async () => {
    const problem = problemOf(entryNamed("maze"));
    const html = drawEmbeddedPage({ problem }, problem.read("2 3\n111\n111"), {
      scheme: "dark",
      failure: FAILURE,
    });
    const page = await openHtml(
      `<body aria-busy="false"><iframe sandbox="allow-scripts" width="600" height="900"></iframe>`,
    );
    await page.$eval(
      "iframe",
      (frame, srcdoc) => {
        window.told = {};
        window.onmessage = ({ data }) => Object.assign(told, data);
        frame.srcdoc = srcdoc;
      },
      html,
    );
    const frame = page.frameLocator("iframe");
    await frame.getByRole("radio", { name: "Wall" }).check();
    expect(await frame.locator("h1:visible, #failure:visible").count()).toBe(0);
    expect(await frame.locator('#ground [href="#marked"]').count()).toBe(1);
    expect(await frame.locator("#ground .floor").evaluate((at) => getComputedStyle(at).fill)).toBe(
      "rgb(29, 36, 47)",
    );
    await frame.locator("#board").press("ArrowUp");
    await frame.locator("#board").press("Enter");
    await page.waitForFunction("told.isEdited && told.height > 520");
    expect(await page.evaluate("told")).toMatchObject({
      input: "2 3\n110\n111\n",
      answer: "4 cells",
    });
  });
});
