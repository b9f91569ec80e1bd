import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/test/command.js";
import { LIBRARIES } from "./packages.js";
import { PAGES } from "./pages.js";

const READMES = ["apps/cli/README.md", ...LIBRARIES.map((name) => `packages/${name}/README.md`)];

const filesLinkedFrom = (page) =>
  readFileSync(join(ROOT, page), "utf8").match(/(?<=\]\(|src=")(?!https?:)[^#")]+/g) ?? [];

test.each(PAGES)("%s links only to files that exist", (page) => {
  const isMissing = (target) => !existsSync(join(ROOT, dirname(page), target));
  expect(filesLinkedFrom(page).filter(isMissing)).toEqual([]);
});

test.each(READMES)("%s links to no file, since it is installed without them", (page) => {
  expect(filesLinkedFrom(page)).toEqual([]);
});
