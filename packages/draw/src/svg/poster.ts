import { flow, sideOf, wrap } from "@gridwalk/problem";
import type { Bounds } from "../cells.js";
import { columnsOf } from "../columns.js";
import { legTable } from "../legs.js";
import { headline, type Scene } from "../scene.js";
import { leadOf } from "../words.js";
import { crowdsOf } from "./crowds.js";
import { groundOf } from "./ground.js";
import { groundLegend, routeLegend } from "./legend.js";
import { CHAR_WIDTH, LINE_HEIGHT, shortened, textWidth } from "./lettering.js";
import { CELL, escaped, placed, tag } from "./markup.js";
import { overlayOf } from "./overlay.js";
import { line } from "./signs.js";
import { labelsOf, marginsOf, type Sizes, sizesFor } from "./sizes.js";
import { tableOf } from "./table.js";

export interface PosterParts {
  /** Where the puzzle comes from. */
  readonly title: string;
  /** The shapes and styles that the drawing refers to. */
  readonly shapes: string;
  /** Whether the route is also told in words, under the grid. */
  readonly listsLegs: boolean;
}

interface Entry {
  readonly icon: string;
  readonly text: string;
}

// In pixels.
const PADDING = 28;
const LEAST_WIDTH = 500;
const LEGEND = { icon: 22, gap: 16, lineHeight: 30 };
const HEADING_CHAR_WIDTH = 16;

const NUMBER_SIZE = 17;

/** A whole SVG file: a heading, the grid with its route, and a legend, on a card of its own. */
export function sceneAsSvg(scene: Scene, { title, shapes, listsLegs }: PosterParts): string {
  const { language } = scene;
  const cell = cellPixels(sideOf(scene));
  const scale = cell / CELL;
  const sizes = sizesFor(cell);
  const beyond = beyondOf(scene);
  const numbers = marginsOf(scene, sizes);
  const margins = { left: numbers.left + beyond.left, top: numbers.top + beyond.top };
  const boardWidth = (margins.left + beyond.right) * scale + scene.cols * cell;
  const heading = `${leadOf(scene.words.title)} ${headline(scene)}`;
  const table = listsLegs && !scene.deadEnd ? tableOf(legTable(scene), language) : undefined;
  const headingWidth = columnsOf(heading) * HEADING_CHAR_WIDTH;
  const inner = Math.max(boardWidth, LEAST_WIDTH, headingWidth, table?.width ?? 0);
  const columns = Math.floor(inner / CHAR_WIDTH);

  const reason = scene.deadEnd?.why ?? scene.remark;
  const why = reason ? wrap(reason, columns, columnsOf) : [];
  let y = PADDING + 20;
  const parts = [tag("text", { class: "heading", x: PADDING, y }, escaped(heading))];
  for (const [index, text] of [shortened(title, columns), ...why].entries()) {
    y += LINE_HEIGHT + (index < 2 ? 4 : 0);
    parts.push(tag("text", { class: index ? "words" : "quiet", x: PADDING, y }, escaped(text)));
  }

  y += 14 + margins.top * scale;
  const x = Math.round(PADDING + (inner - boardWidth) / 2 + margins.left * scale);
  parts.push(placed({ x, y: Math.round(y) }, scale, `\n${boardOf(scene, sizes)}\n`));

  y += scene.rows * cell + beyond.bottom * scale + 6;
  const legend = [...groundLegend(scene), ...routeLegend(scene, sizes)].map(
    ({ icon, text }): Entry => ({ icon, text: text[language] }),
  );
  for (const entries of flow(legend, entryWidth, LEGEND.gap, inner)) {
    y += LEGEND.lineHeight;
    parts.push(legendLine(entries, y));
  }
  if (table) {
    y += LEGEND.lineHeight;
    parts.push(placed({ x: PADDING, y }, 1, table.markup));
    y += table.height - 4;
  }

  const [width, height] = [Math.ceil(inner + 2 * PADDING), Math.ceil(y + PADDING + 4)];
  const content = [
    tag("title", {}, escaped(`${heading} (${title})`)),
    shapes,
    tag("rect", { class: "card", x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 14 }),
    ...parts,
  ];
  const frame = { viewBox: `0 0 ${width} ${height}`, width, height };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    ...frame,
    role: "img",
    lang: language,
    "font-size": 14,
  };
  return `${tag("svg", root, `\n${content.join("\n")}\n`)}\n`;
}

/** A grid is drawn 560 to 1000 pixels across, as far as cells of 4 to 200 pixels allow. */
function cellPixels(side: number): number {
  const across = Math.max(560, Math.min(1000, side * 72));
  return Math.max(4, Math.min(200, Math.floor(across / side)));
}

function boardOf(scene: Scene, sizes: Sizes): string {
  const { tiles, trails, signs, labels, discs } = overlayOf(scene, sizes);
  return [
    groundOf(scene, sizes),
    numbersOf(scene, NUMBER_SIZE * sizes.numbers),
    tiles,
    ...trails.map(({ hue, path }) => path && line(hue, path, sizes.line)),
    labels.map(({ markup }) => markup).join(""),
    ...signs.map(({ markup }) => markup),
    ...discs.map(({ markup }) => markup),
    crowdsOf(scene, sizes),
  ]
    .filter(Boolean)
    .join("\n");
}

/** The room on each side for a last step that leaves the grid. */
function beyondOf({ rows, cols, steps }: Scene): Bounds {
  const { row, col } = steps.at(-1) ?? { row: 0, col: 0 };
  const room = (isBeyond: boolean): number => (isBeyond ? CELL : 0);
  return {
    top: room(row < 0),
    bottom: room(row >= rows),
    left: room(col < 0),
    right: room(col >= cols),
  };
}

function numbersOf(grid: Scene, size: number): string {
  const { top, left } = beyondOf(grid);
  let labels = "";
  for (const { at, text, isRaised } of labelsOf(grid, "cols", CELL, size)) {
    labels += tag("text", { x: (at + 0.5) * CELL, y: (isRaised ? -1.7 : -0.6) * size - top }, text);
  }
  for (const { at, text } of labelsOf(grid, "rows", CELL, size)) {
    const y = (at + 0.5) * CELL + 0.35 * size;
    labels += tag("text", { x: -0.6 * size - left, y, "text-anchor": "end" }, text);
  }
  return tag("g", { class: "quiet", "font-size": size, "text-anchor": "middle" }, labels);
}

function entryWidth({ text }: Entry): number {
  return LEGEND.icon + 7 + textWidth(text);
}

function legendLine(entries: readonly Entry[], y: number): string {
  let x = PADDING;
  const items = entries.map((entry) => {
    const icon = placed({ x: x + LEGEND.icon / 2, y }, LEGEND.icon / CELL, entry.icon);
    const place = { x: x + LEGEND.icon + 7, y: y + 5 };
    x += entryWidth(entry) + LEGEND.gap;
    return icon + tag("text", { class: "words", ...place }, escaped(entry.text));
  });
  return items.join("\n");
}
