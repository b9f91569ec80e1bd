// Serves the built site, and uses it as a visitor does. The tests and the benchmark share it.
import { once } from "node:events";
import {
  createReadStream,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";

const DIST = join(import.meta.dirname, "..", "dist");

/** The site must work under any path. */
const BASE = "/some/path/";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export const BROWSERS = {
  chrome:
    process.env.GRIDWALK_CHROMIUM ||
    ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean) ||
    "chromium",
  firefox:
    process.env.GRIDWALK_FIREFOX ||
    ["firefox", "firefox-esr"].map(onPath).find(Boolean) ||
    "firefox",
};

export class Site {
  /** The path of every request so far. */
  requests = [];
  /** A file whose path matches this is cut off half way. */
  broken;
  /** A file whose path matches `pattern` is sent only once `until` has settled. */
  held;

  static async start(browser) {
    const site = new Site();
    site.folder = mkdtempSync(join(tmpdir(), "gridwalk-site-"));
    site.server = createServer((request, response) => site.#serve(request, response)).listen(
      0,
      "127.0.0.1",
    );
    await once(site.server, "listening");
    site.url = `http://127.0.0.1:${site.server.address().port}${BASE}`;
    site.browser = await puppeteer.launch({
      ...{ browser, executablePath: BROWSERS[browser], timeout: 0, protocolTimeout: 0 },
      // As root, which a container's user often is, Chromium starts in no other way.
      args: browser === "chrome" && process.getuid?.() === 0 ? ["--no-sandbox"] : [],
      defaultViewport: { width: 1366, height: 800 },
    });
    return site;
  }

  async #serve({ url }, response) {
    const name = url.slice(BASE.length) || "index.html";
    const path = join(DIST, name);
    this.requests.push(name);
    if (this.held?.pattern.test(name)) await this.held.until;
    if (!url.startsWith(BASE) || !existsSync(path)) return response.writeHead(404).end();
    const { size } = statSync(path);
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-length": size,
    });
    if (!this.broken?.test(name)) return createReadStream(path).pipe(response);
    createReadStream(path, { end: size >> 1 })
      .on("end", () => response.destroy())
      .pipe(response, { end: false });
  }

  /** The size of all that has been asked for, as a host that uses gzip would send it. */
  gzippedBytes() {
    const paths = this.requests.map((name) => join(DIST, name)).filter((path) => existsSync(path));
    return paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  }

  /** A new tab. `before` runs in it before the site's own scripts. */
  async visit(path, { context = this.browser, before } = {}) {
    const page = await context.newPage();
    page.setDefaultTimeout(600_000);
    if (before) await page.evaluateOnNewDocument(before);
    const tab = new Tab(page, this.folder);
    await page.goto(`${this.url}#/${path}`);
    await page.waitForSelector(".cm-content, .card");
    return tab;
  }

  async close() {
    await this.browser.close();
    this.server.closeAllConnections();
    this.server.close();
    rmSync(this.folder, { recursive: true });
  }
}

export class Tab {
  errors = [];

  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  text(selector) {
    // biome-ignore lint/performance/useDomNodeTextContent: it is the text as a visitor sees it
    return this.page.$eval(selector, (element) => element.innerText);
  }

  /** The lines of the program that are in view. */
  program() {
    return this.page.$$eval(".cm-line", (lines) =>
      lines.map((line) => line.textContent).join("\n"),
    );
  }

  async press(label, within = "") {
    await this.page.locator(`${within} :is(button, a, summary)::-p-text("${label}")`).click();
  }

  async goTo(problem) {
    await this.page.evaluate((name) => location.assign(`#/${name}`), problem);
    await this.page.waitForSelector(`[data-problem="${problem}"] .cm-content`);
  }

  async openFile(name, content) {
    this.files = (this.files ?? 0) + 1;
    const unique = `${this.files}-${name}`;
    writeFileSync(join(this.folder, unique), content);
    await (await this.page.$("input[type=file]")).uploadFile(join(this.folder, unique));
    await this.page.waitForSelector(`.strip ::-p-text("${unique}")`);
  }

  /** Presses Judge, and gives the report's text. */
  async judge() {
    const old = await this.page.$(".report > .result");
    await this.page.$eval(".actions .primary", (button) => button.click());
    if (old)
      await this.page.waitForFunction((element) => !element.isConnected, { polling: 20 }, old);
    return this.report();
  }

  async report(selector = ".report > .result") {
    await this.page.waitForFunction(
      (each) => document.querySelector(each),
      { polling: 50 },
      selector,
    );
    return this.text(selector);
  }

  /** Runs the program on the input in the box, and gives the result's text. */
  async run() {
    await this.page.$eval(".own > .row button", (button) => button.click());
    return this.report(".own > .result");
  }
}
