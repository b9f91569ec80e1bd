import { flow, type Translated, wrap } from "@gridwalk/problem";
import { columnsOf } from "../columns.js";
import { legTable } from "../legs.js";
import { headline, type Scene } from "../scene.js";
import { EASY_WIDTH, mapOf } from "./map.js";
import type { Colours } from "./signs.js";
import { spreadAsText } from "./spread.js";

export interface TextOptions {
  readonly colours: Colours;
  /** The terminal's columns, or Infinity where there is no terminal. */
  readonly width: number;
}

export function sceneAsText(scene: Scene, { colours, width }: TextOptions): string {
  const easyWidth = Math.min(width, EASY_WIDTH);
  const { spread, language } = scene;
  const numbers = spread && !scene.source.isLine && spreadAsText(scene, spread, colours, width);
  const answer: Translated = {
    en: `Answer: ${headline(scene)}`,
    ko: `답: ${headline(scene)}`,
  };
  const why = scene.deadEnd?.why ?? scene.remark ?? "";
  const paragraphs = [
    [colours.bold(answer[language]), ...wrap(why, easyWidth, columnsOf)],
    ...(numbers && !spread.hazard ? [] : mapOf(scene, colours, width)),
    ...(numbers ? [numbers.grid, [numbers.legend]] : []),
    scene.deadEnd ? [] : tableLines(legTable(scene), colours, easyWidth),
  ];
  const texts = paragraphs.map((lines) => lines.map((line) => line.trimEnd()).join("\n"));
  return `${texts
    .map((text) => text.trimEnd())
    .join("\n\n")
    .trimEnd()}\n`;
}

/** In columns if they fit, and otherwise as wrapped words beside the first column. */
function tableLines([heading, ...rows]: string[][], colours: Colours, width: number): string[] {
  const widths = heading!.map((title, column) =>
    rows.reduce((widest, row) => Math.max(widest, columnsOf(row[column]!)), columnsOf(title)),
  );
  const fits = widths.reduce((sum, each) => sum + each + 2, -2) <= width;
  const linesOf = ([cost, ...rest]: string[]): string[] => {
    const first = " ".repeat(widths[0]! - columnsOf(cost!)) + cost;
    const padded = (text: string, at: number): string =>
      text + " ".repeat(widths[at + 1]! - columnsOf(text));
    if (fits) return [[first, ...rest.map(padded)].join("  ")];
    return flow(rest.join("; ").split(" "), columnsOf, 1, width - first.length - 2).map(
      (words, index) => `${index === 0 ? first : " ".repeat(first.length)}  ${words.join(" ")}`,
    );
  };
  const headingLines = linesOf(heading!).map((line) => colours.dim(line.trimEnd()));
  return [...headingLines, ...rows.flatMap(linesOf)];
}
