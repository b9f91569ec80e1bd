import { cellName } from "../../cells.js";
import type { Colours } from "../../io/terminal.js";
import { capitalised, wrap } from "../../words.js";
import { headline, type Scene } from "../scene.js";
import { EASY_WIDTH, mapOf } from "./map.js";

export interface TextOptions {
  readonly colours: Colours;
  /** The terminal's columns, or Infinity where there is no terminal. */
  readonly width: number;
}

export function sceneAsText(scene: Scene, { colours, width }: TextOptions): string {
  const room = Math.min(width, EASY_WIDTH);
  const paragraphs = [
    [colours.bold(`Answer: ${headline(scene)}`), ...wrap(scene.deadEnd?.why ?? "", room)],
    ...mapOf(scene, colours, width),
    scene.deadEnd ? [] : stepsOf(scene, colours, room),
  ];
  const texts = paragraphs.map((lines) => lines.map((line) => line.trimEnd()).join("\n"));
  return `${texts
    .map((text) => text.trimEnd())
    .join("\n\n")
    .trimEnd()}\n`;
}

/** A line for each stage: what is done, and then the cost, the cell and the state after it. */
function stepsOf({ picture, steps, terrainAt }: Scene, colours: Colours, room: number): string[] {
  const heading = [capitalised(picture.costName), "Step", "Cell", "State"];
  const table = picture
    .stages(steps, terrainAt)
    .map(({ text, last }) => [`${last.cost}`, text, cellName(last), picture.state(last)]);
  const widths = heading.map((title, column) =>
    table.reduce((widest, row) => Math.max(widest, row[column]!.length), title.length),
  );
  const lineOf = ([cost, ...rest]: string[]): string[] => {
    const columns = rest.map((text, column) => text.padEnd(widths[column + 1]!));
    const first = cost!.padStart(widths[0]!);
    if (widths.reduce((sum, each) => sum + each + 2, -2) <= room) {
      return [[first, ...columns].join("  ")];
    }
    const lines = wrap(rest.join("; "), room - first.length - 2);
    return lines.map((line, index) => `${index === 0 ? first : " ".repeat(first.length)}  ${line}`);
  };
  return [...lineOf(heading).map((line) => colours.dim(line.trimEnd())), ...table.flatMap(lineOf)];
}
