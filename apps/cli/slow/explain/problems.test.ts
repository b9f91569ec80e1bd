import { pathToFileURL } from "node:url";
import { CATALOGUE, problemOf } from "@gridwalk/catalogue";
import { cellName, readPuzzles } from "@gridwalk/problem";
import puppeteer, { type Browser } from "puppeteer-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { hasTool } from "../../../../test-support/tools.js";
import {
  click,
  draw,
  hasBrowser,
  onPath,
  open,
  openFile,
  pick,
  pointAt,
  press,
  shown,
} from "./browser.js";

const firefoxPath =
  process.env.GRIDWALK_FIREFOX || ["firefox", "firefox-esr"].map(onPath).find(Boolean);
const hasFirefox = hasTool(firefoxPath ?? "firefox");

let launching: Promise<Browser> | undefined;
afterAll(async () => (await launching)?.close());

async function openInFirefox(path) {
  const options = {
    browser: "firefox",
    executablePath: firefoxPath,
    timeout: 0,
    protocolTimeout: 0,
  };
  launching ??= puppeteer.launch({ ...options, defaultViewport: { width: 1280, height: 1000 } });
  const page = await (await launching).newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(pathToFileURL(path).href);
  await page.waitForSelector("body[aria-busy=false]");
  return page;
}

/** Each problem with the first of its samples that has a route of some length, or a spread. */
const PLAYS = CATALOGUE.map((entry) => {
  const problem = problemOf(entry);
  const puzzles = problem.samples.flatMap((sample) => [...readPuzzles(problem.layout, sample)]);
  const puzzle = puzzles.find((each) => problem.solve(each));
  return { name: problem.name, problem, puzzle };
});

// These use only what Playwright and Puppeteer have in common.

const textOf = (page, selector) => page.$eval(selector, (at) => at.value ?? at.textContent);

async function play(openPage, { name, problem, puzzle }) {
  const page = await openPage(draw(problem.input([puzzle]), { problem: name }));
  const text = (selector) => textOf(page, selector);
  const rules = problem.rules(puzzle);
  // A whole line takes a moment to search.
  await page.waitForSelector("#costs[aria-busy=false]");
  await press(page, "+", "+", "+", " ");
  await page.waitForSelector("#forward[aria-disabled=true]");
  // A step off the grid is the picture's own, and comes after the route's last.
  if (problem.words("en").stepOff)
    await page.$eval("#scrubber", (bar) => {
      bar.stepDown();
      bar.oninput();
    });
  if (!rules.answer) await expectEndOf(page, [...problem.route(puzzle)], puzzle);

  await press(page, "v", "End");
  expect(await text("#state-step")).toContain(`its answer is ${await text("#answer")}`);
  if (Object.keys(rules.state).length > 0) {
    await page.focus("#left-out");
    await press(page, "ArrowDown", "ArrowLeft");
    expect(await text("#left-out")).not.toBe("");
    expect(await text("#full-answer")).toBe(await text("#answer"));
    expect(await text("#partial-answer")).toMatch(/\d|\(/);
  }
  if (problem.layout.hasGrid && !puzzle.layers) await paint(page, problem, puzzle);
}

async function expectEndOf(page, steps, puzzle) {
  const end = steps.at(-1);
  expect(await textOf(page, "#scrubber")).toBe(`${steps.length - 1}`);
  expect(await textOf(page, "#state-words")).toContain(`At ${cellName(end, puzzle)}`);
  expect(await textOf(page, "#head .tally")).toBe(`${end.cost}`);
  expect(
    await page.$$eval("#costs mark", (marks) => marks.map((mark) => mark.textContent)),
  ).toContain(`${end.cost}`);
}

async function paint(page, problem, puzzle) {
  const kind = problem.layout.wall ?? 1;
  const cell = puzzle.cells.findIndex(
    (each, at) =>
      each !== kind && puzzle.places.every(({ row, col }) => row * puzzle.cols + col !== at),
  );
  await page.click(`#tools input[value="${kind}"]`);
  await page.$eval("html", (html) => html.scrollTo(0, 0));
  await page.mouse.click(
    ...(await pointAt(page, Math.floor(cell / puzzle.cols), cell % puzzle.cols)),
  );
  const edited = { ...puzzle, cells: puzzle.cells.with(cell, kind) };
  expect(await textOf(page, "#input")).toBe(
    problem.function ? problem.argumentsOf(edited) : problem.input([edited]),
  );
  expect(await textOf(page, "#answer")).toBe(
    problem.words("en").answer(problem.solve(edited)).heading,
  );
}

test.skipIf(!hasBrowser).each(PLAYS)("$name plays, searches and edits in Chromium", (each) =>
  play(openFile, each),
);

test.skipIf(!hasFirefox).each(PLAYS)("$name plays, searches and edits in Firefox", (each) =>
  play(openInFirefox, each),
);

describe.skipIf(!hasBrowser)("a user's problem file", () => {
  const TAG = "</script><!--<script><b>$title $& 한";
  const file = ({ before = "", moves = "" }) => `${before}
    const TAG = "${TAG}";
    export default {
      name: TAG,
      statement: "import nothing",
      limits: { seconds: 1, megabytes: 64 },
      input: {
        lines: ["rows cols", "grid"],
        numbers: { rows: [1, 9], cols: [1, 9] },
        cells: { floor: ".", mud: "<" },
      },
      rules: ({ grid, cols }, { around }) => ({
        state: { [TAG]: 1 },
        starts: [{ row: 0, col: 0, [TAG]: 0 }],
        moves(from, go) {
          ${moves}
          for (const to of around(from)) go({ ...from, ...to }, grid.at(to) === "<" ? 0.2 : 0.1, TAG);
        },
        goal: ({ col }) => col === cols - 1,
      }),
      output: (cost) => cost.toFixed(1),
      labels: { [TAG]: [TAG] },
    };`;

  test("runs in the page as it is, and its words stay text", async () => {
    const page = await open("1 3\n.<.\n", { code: file({}) });
    await press(page, "End");
    expect(await page.textContent("#names h1")).toContain(`${TAG}: 0.3`);
    expect(await shown(page, "#state")).toBe(
      `Cost 0.3 so far At (0, 2), ${TAG}: ${TAG}. Step 2 of 2. ${TAG}: 1 east. It adds 0.1 (0.2 + 0.1 = 0.3).`,
    );
    await press(page, "v");
    await page.selectOption("#left-out", { index: 1 });
    expect(await page.locator("b").count()).toBe(0);
    const picture = await open("1 3\n.<.\n", { code: file({}), out: "out.svg" });
    expect(await picture.locator("parsererror").count()).toBe(0);
  });

  test("an edit on which the rules throw is taken back, with their message", async () => {
    const moves = 'if (grid.at(from) === "<") throw new Error("stuck");';
    const page = await open("1 3\n...\n", { code: file({ moves }) });
    await pick(page, "Mud");
    await click(page, 0, 1);
    expect(await shown(page, "#notice")).toContain("mine.mjs: rules.moves: stuck");
    expect(await page.inputValue("#input")).toBe("1 3\n...\n");
  });

  test("one that needs Node says so", async () => {
    const page = await open("1 3\n...\n", { code: file({ before: "process.cwd();" }) });
    expect(await shown(page, "#fault")).toContain(
      "cannot run in this page: process is not defined",
    );
  });
});
