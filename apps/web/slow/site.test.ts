import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CATALOGUE, entryNamed } from "@gridwalk/catalogue";
import { expect, onTestFinished, test } from "vitest";
import { EXAMPLE } from "../src/ui/example.js";
import { inEachBrowser } from "./each-browser.js";

const ASSETS = join(import.meta.dirname, "../dist/assets");
const scriptsWith = (pattern) =>
  readdirSync(ASSETS).filter((name) => pattern.test(readFileSync(join(ASSETS, name), "utf8")));

test("only the page starts workers, since a worker that does so can hang in Firefox", () => {
  expect(scriptsWith(/new Worker\(new URL\(/)).toEqual([expect.stringMatching(/^problem-page-/)]);
});

test("only the page names a worker's entry, since Safari runs one twice if it is imported", () => {
  expect(scriptsWith(/\.worker-[\w-]+\.js/)).toEqual([expect.stringMatching(/^problem-page-/)]);
});

inEachBrowser((using) => {
  /** A tab with storage of its own. The test fails on any error in it. */
  const open = async (path, before) => {
    const context = await using.site.browser.createBrowserContext();
    const tab = await using.site.visit(path, { context, before });
    onTestFinished(async () => {
      await context.close();
      expect(tab.errors).toEqual([]);
    });
    return Object.assign(tab, { context });
  };
  const type = async ({ page }, text) => {
    await page.focus(".cm-content");
    await page.keyboard.type(text);
  };
  const showing = (tab, text) =>
    expect.poll(() => tab.text("body"), { timeout: 120_000 }).toContain(text);

  test("the first view is small, and lists every problem", async () => {
    using.site.requests.length = 0;
    const tab = await open("");
    expect(await tab.page.$$(".card")).toHaveLength(CATALOGUE.length);
    expect(using.site.gzippedBytes()).toBeLessThan(300_000);
  });

  test("one click shows a wrong example judged, its grid can be run, and the draft comes back", async () => {
    using.site.requests.length = 0;
    const tab = await open(EXAMPLE.problem);
    await tab.page.select("select", "javascript");
    await type(tab, "mine");
    await tab.press("All problems");
    await tab.press("See a wrong example");
    expect(await tab.report()).toMatch(/^WA.*Mistake: seen-ignores-armed/s);
    await tab.press("Run on this grid");
    expect(await tab.report(".player .result")).toMatch(/^WA.*Expected output.*Actual output/s);
    expect(using.site.requests.join()).not.toContain("runtimes");

    await tab.page.reload();
    await tab.press("Undo");
    await expect.poll(() => tab.program()).toBe("mine");
    await tab.page.evaluate(() => history.back());
    await showing(tab, "Tried");
    await tab.page.waitForSelector(".card");
  });

  test("each language's draft outlives a reload, and is the same in a second tab", async () => {
    const tab = await open("mirror");
    await type(tab, "snake");
    await tab.page.select("select", "cpp");
    await type(tab, "plus");
    const second = await using.site.visit("mirror", tab);
    expect(await second.program()).toBe("plus");
    await type(second, "more ");
    await tab.page.bringToFront();
    await expect.poll(() => tab.program(), { timeout: 60_000 }).toBe("more plus");
    await tab.page.reload();
    await tab.page.waitForSelector(".cm-content");
    await tab.page.select("select", "python");
    await expect.poll(() => tab.program()).toBe("snake");
  });

  test("where storage is full, the site says so and keeps the draft", async () => {
    const tab = await open("maze", () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await type(tab, "kept");
    expect(await tab.text(".banner")).toContain("not being saved");
    await tab.goTo("tomato");
    await tab.goTo("maze");
    expect(await tab.program()).toBe("kept");
  });

  test("after Stop, and after a failed download, the next Judge works", async () => {
    const tab = await open("maze");
    await tab.openFile("a.js", "for (;;);");
    await tab.press("Judge", ".actions");
    await showing(tab, "Running the suite");
    await tab.press("Stop");
    await showing(tab, "Stopped.");
    using.site.broken = /suite.worker/;
    await tab.openFile("a.js", "console.log(1)");
    expect(await tab.judge()).toMatch(/^Could not judge/);
    using.site.broken = /pyodide.asm.wasm/;
    await tab.openFile("a.py", "\nif");
    expect(await tab.judge()).toMatch(/^Could not judge/);
    using.site.broken = undefined;
    // Firefox tells of the download that was cut.
    tab.errors.length = 0;
    expect(await tab.judge()).toMatch(/^CE/);
    expect(await tab.text(".cm-line:has(.cm-lintRange-error)")).toBe("if");
  });

  test("a late download for the last problem does not hold up the next one", async () => {
    const { site } = using;
    const tab = await open("swim");
    let release = () => {};
    site.held = { pattern: /\/faults-/, until: new Promise((resolve) => (release = resolve)) };
    site.requests.length = 0;
    await type(tab, "a");
    await expect.poll(() => site.requests.join(), { timeout: 120_000 }).toMatch(site.held.pattern);
    await tab.goTo("maze");
    await tab.openFile("a.py", entryNamed("maze").solutions.python);
    const report = tab.judge();
    await expect.poll(() => site.requests.join(), { timeout: 120_000 }).toMatch(/suite\.worker/);
    release();
    expect(await report).toMatch(/^AC/);
  });

  test("a pasted input is solved and played with no program, and a bad one is refused", async () => {
    const tab = await open("maze");
    const solve = async (input) => {
      await tab.page.locator("textarea").fill(input);
      await tab.press("Show the answer");
    };
    await solve("2 2\n11\n1x");
    await showing(tab, "Line 3 of the input");
    await solve("2 2\n11\n01");
    await tab.page.waitForSelector(".own iframe");
    expect(await tab.text(".own .excerpt pre")).toBe("3\n");
  });

  if (!using.isChromium) return;

  test("the controls have their names, and the keyboard alone judges a function's declaration", async () => {
    const tab = await open("game-map");
    const { page } = tab;
    const named = (name, role) =>
      page.waitForSelector(`::-p-aria([name="${name}"][role="${role}"])`);
    await (await named("Language", "combobox")).select("javascript");
    await expect.poll(() => tab.program()).toMatch(/^function solution\(maps\)/);
    await (await named("Program", "textbox")).focus();
    for (const key of ["Escape", "Tab", "Enter"]) await page.keyboard.press(key);
    const report = await named("Report", "region");
    expect(await report.evaluate(({ textContent }) => textContent)).toMatch(/^WA/);
    await Promise.all([named("Judge", "button"), named("Stop", "button")]);
  });

  test("a run that goes over the limit in a hidden tab waits, and is run again", async () => {
    const tab = await open("maze");
    const hide = (hidden) =>
      tab.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await tab.openFile("a.js", "for (;;);");
    await hide(true);
    await tab.press("Run on this input");
    await expect
      .poll(() => tab.text(".own"), { timeout: 300_000 })
      .toContain("Waiting for this tab");
    await hide(false);
    expect(await tab.report(".own > .result")).toMatch(/^TLE/);
  });

  test("a Korean phone gets every problem in Korean, with a picture, and with no sideways scroll", async () => {
    const tab = await open("", () =>
      Object.defineProperty(navigator, "languages", { value: ["ko-KR", "en"] }),
    );
    await tab.page.setViewport({ width: 360, height: 700 });
    for (const { file } of CATALOGUE) {
      await tab.goTo(file.name);
      await tab.page.waitForSelector(".picture");
      expect(await tab.text("h1")).toBe(file.words.ko.title);
      expect(await tab.page.evaluate(() => document.documentElement.scrollWidth), file.name).toBe(
        360,
      );
    }
  });
});
