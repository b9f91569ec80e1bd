/** A part of the benchmark: the first row is its table's heading. */
export type Rows = Iterable<readonly string[]>;

/** Prints a Markdown table, each row as soon as it is measured. */
export function printTable(title: string, rows: Rows): void {
  console.log(`\n## ${title}\n`);
  let widths: number[] | undefined;
  for (const row of rows) {
    const isHeading = widths === undefined;
    widths ??= row.map(({ length }) => Math.max(length, 9));
    const line = (cells: readonly string[]): string =>
      `| ${widths!.map((width, i) => (cells[i] ?? "").padEnd(width)).join(" | ")} |`;
    console.log(line(row));
    if (isHeading) console.log(line(widths.map((width) => "-".repeat(width))));
  }
}

export const ms = (seconds: number): string => `${Math.round(seconds * 1000)} ms`;
export const mb = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

export function geometricMean(values: readonly number[]): number {
  return values.reduce((product, value) => product * value) ** (1 / values.length);
}
