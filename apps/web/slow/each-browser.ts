import { afterAll, beforeAll, describe } from "vitest";
import { hasTool } from "../../../test-support/tools.js";
import { BROWSERS, Site } from "./visitor.mjs";

/** Runs a group of tests in each browser. It gets the site once that has started. */
export function inEachBrowser(group, browsers = ["chrome", "firefox"]) {
  for (const browser of browsers) {
    describe.skipIf(!hasTool(BROWSERS[browser]))(browser, () => {
      const using = { isChromium: browser === "chrome" };
      beforeAll(async () => {
        using.site = await Site.start(browser);
      });
      afterAll(() => using.site.close());
      group(using);
    });
  }
}
