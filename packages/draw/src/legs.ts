import { capitalised, cellName, contains, rounded, type Translated } from "@gridwalk/problem";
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
}: Scene): string[][] {
  const heading: Translated<string[]> = {
    en: [capitalised(unitOf(words)), "Action", "Cell", "State"],
    ko: [unitOf(words), "동작", "칸", "상태"],
  };
  const table = [
    heading[language],
    ...theme
      .legs(steps, kindAt)
      .map(({ text, last }) => [
        `${rounded(last.cost)}`,
        text,
        contains(puzzle, last) ? cellName(last) : "",
        theme.state(last),
      ]),
  ];
  return fields.all.length > 0 ? table : table.map((row) => row.slice(0, -1));
}
