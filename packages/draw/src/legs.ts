import { capitalised, contains, rounded, type Translated } from "@gridwalk/problem";
import type { Scene } from "./scene.js";
import { unitOf } from "./words.js";

/** A heading, and a row for each leg: the cost after it, what it does, and the cell and state. */
export function legTable({
  puzzle,
  theme,
  words,
  steps,
  kindAt,
  fields,
  language,
  nameOf,
  source,
}: Scene): string[][] {
  const heading: Translated<string[]> = {
    en: [
      capitalised(unitOf(words)),
      "Action",
      source.isLine ? "Point" : source.layers ? "Layer, row, column" : "Cell",
      "State",
    ],
    ko: [
      unitOf(words),
      "동작",
      source.isLine ? "위치" : source.layers ? "층, 행, 열" : "칸",
      "상태",
    ],
  };
  const table = [
    heading[language],
    ...theme
      .legs(steps, kindAt)
      .map(({ text, last }) => [
        `${rounded(last.cost)}`,
        text,
        contains(puzzle, last) ? nameOf(last) : "",
        theme.state(last),
      ]),
  ];
  return fields.all.length > 0 ? table : table.map((row) => row.slice(0, -1));
}
