import type { Mistake } from "../data/mistake.js";
import type { Test } from "./tests/test.js";

/**
 * Which file catches which mistake, as a Markdown table that also reads well in a terminal.
 * Every row names its mistake, so that the table can be searched by line.
 */
export function catchTable(tests: readonly Test[], mistakes: readonly Mistake[]): string {
  const ids = new Set([...mistakes.map(({ id }) => id), ...tests.flatMap((test) => test.catches)]);
  const rows = [...ids].flatMap((id) =>
    tests
      .filter((test) => test.catches.includes(id))
      .map((test) => [id, `${test.name}.in`, size(test)]),
  );
  const head = ["Mistake", "Caught by, in data/secret", "Size"];
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at]!.length)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at]!)).join(" | ")} |\n`)
    .join("");
}

/** The size of a test's largest case, and how many it has. */
function size({ cases }: Test): string {
  const { rows, cols } = cases.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  return cases.length === 1 ? `${rows}x${cols}` : `${rows}x${cols}, ${cases.length} cases`;
}
