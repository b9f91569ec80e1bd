import type { Cell } from "@gridwalk/grid-core";
import { filledLines, type Trial } from "@gridwalk/judge";
import { cellName } from "@gridwalk/problem";

export interface WrongCell extends Cell {
  readonly name: string;
  readonly printed: string;
  readonly right: string;
}

/** Where the answer is a table, and the output has its shape: the first cell at which they differ. */
export function firstWrongCell({ cases, expected, outcome }: Trial): WrongCell | undefined {
  const [{ answer, puzzle }] = cases as [Trial["cases"][number]];
  if (cases.length > 1 || typeof answer !== "string") return undefined;
  const [table, right, actual] = [
    answer.split("\n"),
    filledLines(expected),
    filledLines(outcome.stdout),
  ];
  const first = right.indexOf(table[0]!);
  if (first < 0 || actual.length !== right.length) return undefined;
  const row = table.findIndex((line, at) => line !== entriesOf(actual[first + at]!).join(" "));
  if (row < 0) return undefined;
  const [wanted, got] = [entriesOf(table[row]!), entriesOf(actual[first + row]!)];
  const col = wanted.findIndex((entry, at) => entry !== got[at]);
  return got.length === wanted.length
    ? {
        row,
        col,
        name: cellName({ row, col }, puzzle),
        printed: got[col]!.slice(0, 20),
        right: wanted[col]!,
      }
    : undefined;
}

export function entriesOf(line: string): string[] {
  return line.trim().split(/\s+/);
}
