import stringWidth from "string-width";
import { cellName } from "../../cells.js";
import type { Colours } from "../../io/terminal.js";
import { flow, runsOf, wrap } from "../../words.js";
import type { Scene } from "../scene.js";
import { type Visit, visitsOf } from "../visits.js";
import { LINE, painted, panelOf, type Sign, type Window } from "./panel.js";
import { partsOf } from "./parts.js";

/** Where there is no terminal to fit, lines still keep to this length if they can. */
export const EASY_WIDTH = 100;
const GAP = 4;
/** How many cells are shown around a later part of a route on a large grid. */
const MARGIN = 2;

/** The grid with the route on it and a legend, as paragraphs of lines; or how to see it elsewhere. */
export function mapOf(scene: Scene, colours: Colours, width: number): string[][] {
  const room = Math.min(width, EASY_WIDTH);
  const gutter = `${scene.rows - 1}`.length + 1;
  const widthAt = (pitch: number): number => gutter + scene.cols * pitch;
  const pitch = widthAt(3) <= room ? 3 : [2, 1].find((each) => widthAt(each) <= width);
  if (!pitch) {
    const cause = `The grid needs ${widthAt(1)} columns, and the terminal has ${width}.`;
    return [
      wrap(
        `${cause} To see it, use gridwalk explain --out, with a name that ends in .txt, .svg or .html.`,
        room,
      ),
    ];
  }

  const parts = partsOf(visitsOf(scene.steps));
  const whole = { top: 0, bottom: scene.rows - 1, left: 0, right: scene.cols - 1 };
  const small = 2 * widthAt(pitch) + GAP <= room;
  const legend = new Map<string, Sign>();
  const panels = parts.map((part, index) => {
    const window = index === 0 || small ? whole : around(part, whole);
    const rows = panelOf(scene, part, window, pitch);
    for (const row of rows) for (const sign of row) if (sign.meaning) legend.set(sign.symbol, sign);
    const label = (row: number): string => `${window.top + row} `.padStart(gutter);
    return [
      ...(parts.length > 1 ? captionOf(scene, part, index) : []),
      colours.dim(" ".repeat(gutter) + ruler(window, pitch)),
      ...rows.map((signs, row) => colours.dim(label(row)) + painted(signs, colours)),
    ];
  });
  const note = `The ${scene.picture.routeName} comes back on itself, so it is in ${parts.length} parts.`;
  return [
    ...(parts.length > 1 ? [wrap(note, room)] : []),
    ...flow(panels, widthOf, GAP, room).map(sideBySide),
    legendOf(scene, [...legend.values()], colours, room),
  ];
}

function around(part: readonly Visit[], whole: Window): Window {
  const least = (of: (visit: Visit) => number): number =>
    part.reduce((best, visit) => Math.min(best, of(visit)), Infinity) - MARGIN;
  return {
    top: Math.max(
      whole.top,
      least(({ row }) => row),
    ),
    left: Math.max(
      whole.left,
      least(({ col }) => col),
    ),
    bottom: Math.min(whole.bottom, -least(({ row }) => -row)),
    right: Math.min(whole.right, -least(({ col }) => -col)),
  };
}

function captionOf({ picture, steps }: Scene, part: readonly Visit[], index: number): string[] {
  const [from, to] = [part[0]!, part.at(-1)!];
  const cost = picture.amount(steps[to.first]!.cost);
  return [`Part ${index + 1}, until ${cost}`, `${cellName(from)} to ${cellName(to)}`];
}

/** Column numbers, as many as fit with a blank between them. */
function ruler({ left, right }: Window, pitch: number): string {
  const every = [1, 2, 5, 10].find((count) => count * pitch > `${right}`.length)!;
  const length = (right - left + 1) * pitch;
  let line = "";
  for (let col = Math.ceil(left / every) * every; col <= right; col += every) {
    const label = `${col}`;
    const longer = line.padEnd((col - left) * pitch + (pitch === 3 && col < 100 ? 1 : 0)) + label;
    if (longer.length <= length) line = longer;
  }
  return line;
}

function widthOf(lines: readonly string[]): number {
  // The rows of a grid are all as wide as its last, and only the two lines on top can be wider.
  return Math.max(...[lines[0]!, lines[1]!, lines.at(-1)!].map((line) => stringWidth(line)));
}

function sideBySide(panels: readonly string[][]): string[] {
  if (panels.length === 1) return panels[0]!;
  const widths = panels.map(widthOf);
  return Array.from({ length: Math.max(...panels.map(({ length }) => length)) }, (_, row) =>
    panels
      .map(({ [row]: line = "" }, index) => line + " ".repeat(widths[index]! - stringWidth(line)))
      .join(" ".repeat(GAP)),
  );
}

function legendOf(scene: Scene, signs: readonly Sign[], colours: Colours, room: number): string[] {
  const { start, goal, routeName, terrains } = scene.picture;
  const rank = (sign: Sign): number => terrains.findIndex(({ symbol }) => symbol === sign.symbol);
  const sorted = signs.toSorted(
    (a, b) => rank(a) - rank(b) || (a.meaning! + a.symbol < b.meaning! + b.symbol ? -1 : 1),
  );
  const ends = [start, goal].map(({ letter, name }) => `${colours.bold(letter)} ${name}`);
  const entries = [
    ...ends,
    ...(scene.steps.length > 1 ? [`${colours[LINE.tint]("─→─")} ${routeName}`] : []),
    ...runsOf(sorted, (a, b) => a.meaning === b.meaning).map(
      (alike) => `${alike.map((sign) => painted([sign], colours)).join(" ")} ${alike[0]!.meaning}`,
    ),
  ];
  return flow(entries, stringWidth, 3, room).map((line) => line.join("   "));
}
