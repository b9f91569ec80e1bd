import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/test/command.js";
import { LIBRARIES } from "./packages.js";
import { PAGES } from "./pages.js";

const READMES = LIBRARIES.map((name) => `packages/${name}/README.md`);

test.each([...PAGES, ...READMES])("%s links only to files that exist", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const targets = text.match(/(?<=\]\(|src=")(?!https?:)[^#")]+/g) ?? [];
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
