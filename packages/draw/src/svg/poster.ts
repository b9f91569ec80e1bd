import stringWidth from "string-width";
import { capitalised, flow, wrap } from "../../words.js";
import { headline, type Scene } from "../scene.js";
import { groundOf } from "./ground.js";
import { type Entry, legendOf } from "./legend.js";
import { CELL, escaped, placed, tag } from "./markup.js";
import { overlayOf } from "./overlay.js";
import { marginsOf, sizesFor } from "./sizes.js";

export interface PosterParts {
  /** The problem's name. */
  readonly name: string;
  /** Where the puzzle comes from. */
  readonly title: string;
  /** The shapes and styles that the drawing refers to. */
  readonly art: string;
}

// In pixels.
const PADDING = 28;
const LEAST_WIDTH = 500;
const LINE_HEIGHT = 21;
const LEGEND = { icon: 22, gap: 16, lineHeight: 30 };
/** A generous mean for a character of 14 pixels, since the viewer chooses the font. */
const CHAR_WIDTH = 7.4;

/** A whole SVG file: a heading, the grid with its route, and a legend, on a card of its own. */
export function sceneAsSvg(scene: Scene, { name, title, art }: PosterParts): string {
  const cell = cellPixels(Math.max(scene.rows, scene.cols));
  const scale = cell / CELL;
  const sizes = sizesFor(cell);
  const margins = marginsOf(scene, sizes);
  const boardWidth = margins.left * scale + scene.cols * cell;
  const room = Math.max(boardWidth, LEAST_WIDTH);
  const columns = Math.floor(room / CHAR_WIDTH);

  const heading = `${capitalised(name)}: ${headline(scene)}`;
  const why = scene.deadEnd ? wrap(scene.deadEnd.why, columns) : [];
  let y = PADDING + 20;
  const parts = [tag("text", { class: "heading", x: PADDING, y }, escaped(heading))];
  for (const [index, line] of [shortened(title, columns), ...why].entries()) {
    y += LINE_HEIGHT + (index < 2 ? 4 : 0);
    parts.push(tag("text", { class: index ? "words" : "quiet", x: PADDING, y }, escaped(line)));
  }

  y += 14 + margins.top * scale;
  const { pads, path, lineWidth, signs, letters } = overlayOf(scene, sizes);
  const line = path && tag("path", { class: "route", d: path, "stroke-width": lineWidth });
  const board = [groundOf(scene, sizes), pads, line, ...signs.map(({ markup }) => markup), letters];
  const x = Math.round(PADDING + (room - boardWidth) / 2 + margins.left * scale);
  parts.push(placed({ x, y: Math.round(y) }, scale, `\n${board.join("\n")}\n`));

  y += scene.rows * cell + 6;
  for (const entries of flow(legendOf(scene, sizes), widthOf, LEGEND.gap, room)) {
    y += LEGEND.lineHeight;
    parts.push(legendLine(entries, y));
  }

  const [width, height] = [Math.ceil(room + 2 * PADDING), Math.ceil(y + PADDING + 4)];
  const content = [
    tag("title", {}, escaped(`${heading} (${title})`)),
    art,
    tag("rect", { class: "card", x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 14 }),
    ...parts,
  ];
  const frame = { viewBox: `0 0 ${width} ${height}`, width, height };
  const root = { xmlns: "http://www.w3.org/2000/svg", ...frame, role: "img", "font-size": 14 };
  return `${tag("svg", root, `\n${content.join("\n")}\n`)}\n`;
}

/** A grid is drawn 560 to 1000 pixels across, as far as cells of 4 to 200 pixels allow. */
function cellPixels(side: number): number {
  const across = Math.max(560, Math.min(1000, side * 72));
  return Math.max(4, Math.min(200, Math.floor(across / side)));
}

function widthOf({ text }: Entry): number {
  const narrow = text.replace(/[^ ,fijlrt]/g, "").length;
  return LEGEND.icon + 7 + (text.length - 0.4 * narrow) * CHAR_WIDTH * 1.2;
}

function legendLine(entries: readonly Entry[], y: number): string {
  let x = PADDING;
  const items = entries.map((entry) => {
    const icon = placed({ x: x + LEGEND.icon / 2, y }, LEGEND.icon / CELL, entry.icon);
    const place = { x: x + LEGEND.icon + 7, y: y + 5 };
    x += widthOf(entry) + LEGEND.gap;
    return icon + tag("text", { class: "words", ...place }, escaped(entry.text));
  });
  return items.join("\n");
}

/** Keeps the end, which has the file's own name and the case. */
function shortened(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return text;
  const chars = [...text].slice(-columns);
  while (stringWidth(chars.join("")) >= columns) chars.shift();
  return `…${chars.join("")}`;
}
