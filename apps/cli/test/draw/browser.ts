import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { gridwalk, hasTool, scratchFolder } from "../command.js";

const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

const executablePath =
  process.env.GRIDWALK_CHROMIUM ||
  ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);

export const hasBrowser = hasTool(executablePath ?? "chromium");

let launching: Promise<Browser> | undefined;
afterAll(async () => (await launching)?.close());

/**
 * Has the command draw an input, and opens what it made. The test then fails on anything in the
 * console, and on any request but the one for the file itself.
 */
export async function open(input, { name = "in.txt", out = "out.html", ...options } = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), input);
  expect(gridwalk(["explain", name, "--out", out], { cwd }).status).toBe(0);
  const url = pathToFileURL(join(cwd, out)).href;

  launching ??= chromium.launch({ executablePath });
  const page = await (await launching).newPage({ offline: true, ...options });
  page.setDefaultTimeout(120_000);
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => request.url() === url || noise.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(noise).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Where the middle of a cell is in the browser's window. */
export function pointAt(page, row, col) {
  return page.$eval(
    "#ground",
    (ground, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(ground.getScreenCTM());
      return [point.x, point.y];
    },
    [col * 60 + 30, row * 60 + 30],
  );
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The text of an element as it is shown, with blanks and line breaks made one space. */
export async function shown(page, selector) {
  return (await page.innerText(selector)).replace(/\s+/g, " ").trim();
}
