import type { TestFile } from "@gridwalk/cases";
import { type Language, sizeName } from "@gridwalk/problem";
import { lineOf, widthsOf } from "../io/columns.js";
import { markdownText } from "./statement/markdown.js";
import type { Test } from "./tests.js";

/**
 * Which file catches which mistake, as a Markdown table that also reads well in a terminal.
 * Every row names its mistake, so that the table can be searched by line.
 */
export function catchTable(
  tests: readonly Test[],
  language: Language,
  folder: string,
  nameOf: (test: Test) => string,
): string {
  const head = {
    en: ["Mistake", `Caught by${folder && `, in ${folder}`}`, "Size"],
    ko: ["실수", `잡아내는 테스트${folder && ` (${folder})`}`, "크기"],
  }[language];
  const ids = new Set(tests.flatMap(({ file }) => file.catches));
  const rows = [...ids].flatMap((id) =>
    tests
      .filter(({ file }) => file.catches.includes(id))
      .map((test) => [markdownText(id), nameOf(test), sizeOf(test.file, language)]),
  );
  if (rows.length === 0) return "";
  const widths = widthsOf([head, ...rows]);
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${lineOf([...row, ""], widths, " | ")}\n`)
    .join("");
}

/** The size of a file's largest case, and how many cases it has. */
function sizeOf({ cases }: TestFile, language: Language): string {
  const largest = cases
    .map(({ puzzle }) => puzzle)
    .reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  const count = { en: `${cases.length} cases`, ko: `케이스 ${cases.length}개` };
  const size = sizeName(largest, "x");
  return cases.length === 1 ? size : `${size},  ${count[language]}`;
}
