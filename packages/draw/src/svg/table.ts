import type { Language } from "@gridwalk/problem";
import { LINE_HEIGHT, textWidth } from "./lettering.js";
import { escaped, tag } from "./markup.js";

const COLUMN_GAP = 20;
const MOST_ROWS = 30;

/** A long table keeps its two ends. The first column holds numbers, so it is set to the right. */
export function tableOf(
  all: readonly string[][],
  language: Language,
): {
  markup: string;
  width: number;
  height: number;
} {
  const more = all.length - 1 - MOST_ROWS;
  const gap = ["…", { en: `${more} more lines`, ko: `${more}줄 생략` }[language]];
  const isLong = all.length > MOST_ROWS + 2;
  const rows = isLong ? [...all.slice(0, MOST_ROWS - 4), gap, ...all.slice(-5)] : all;
  let width = 0;
  const columns = rows[0]!.map((_, column) => {
    const left = width + (column > 0 ? COLUMN_GAP : 0);
    width = left + Math.max(...rows.map((row) => textWidth(row[column] ?? "")));
    return column === 0 ? { x: width, "text-anchor": "end" } : { x: left };
  });
  const lines = rows.map((row, index) => {
    const texts = row.map((text, column) =>
      tag("text", { ...columns[column], y: (index + 1) * LINE_HEIGHT }, escaped(text)),
    );
    return tag("g", { class: index === 0 || row === gap ? "quiet" : "words" }, texts.join(""));
  });
  return { markup: lines.join("\n"), width, height: rows.length * LINE_HEIGHT };
}
