import { capitalised, flow, wrap } from "@gridwalk/problem";
import type { Bounds } from "../cells.js";
import { columnsOf } from "../columns.js";
import type { Scene } from "../scene.js";
import type { Visit } from "../visits.js";
import { framed, GAP, sideBySide, wholeOf, widthAt, widthOf } from "./frame.js";
import { LEGEND_GAP, Legend } from "./legend.js";
import { lineAsText } from "./line.js";
import { panelOf } from "./panel.js";
import { partsOf } from "./parts.js";
import type { Colours } from "./signs.js";
import { tracesOf } from "./traces.js";

/** Where there is no terminal to fit, lines still keep to this length if they can. */
export const EASY_WIDTH = 100;
/** How many cells are shown around a later part of a route on a large grid. */
const MARGIN = 2;

/** The grid with the route on it and a legend, as paragraphs of lines; or how to see it elsewhere. */
export function mapOf(scene: Scene, colours: Colours, width: number): string[][] {
  if (scene.source.isLine) {
    const { grid, legend } = lineAsText(scene, colours);
    return [grid, [legend]];
  }
  const easyWidth = Math.min(width, EASY_WIDTH);
  const pitch =
    widthAt(scene, 3) <= easyWidth ? 3 : [2, 1].find((each) => widthAt(scene, each) <= width);
  if (!pitch) {
    const needed = widthAt(scene, 1);
    const advice = {
      en: `The grid needs ${needed} columns, and the terminal has ${width}. To see it, use gridwalk explain --out, with a name that ends in .txt, .svg or .html.`,
      ko: `격자를 그리려면 가로 ${needed}자가 필요한데 터미널은 ${width}자입니다. gridwalk explain --out 뒤에 .txt, .svg, .html 파일 이름을 주면 파일로 볼 수 있습니다.`,
    };
    return [wrap(advice[scene.language], easyWidth, columnsOf)];
  }

  const pieces = scene.deadEnd ? scene.pieces.slice(0, 1) : scene.pieces;
  const whole = wholeOf(scene);
  const isSmall = 2 * widthAt(scene, pitch) + GAP <= easyWidth;
  const legend = new Legend(scene);
  const panels = pieces.flatMap((piece) =>
    partsOf(piece.visits).map((part, index, parts) => {
      const bounds = index === 0 || isSmall ? whole : around(part, whole);
      const panel = panelOf(scene, tracesOf(scene, piece, part), bounds, pitch);
      const title = [
        ...(pieces.length > 1 ? [piece.name] : []),
        ...(parts.length > 1
          ? [
              {
                en: `part ${index + 1}, until ${costAtEnd(scene, part)}`,
                ko: `구간 ${index + 1}, ${costAtEnd(scene, part)}까지`,
              }[scene.language],
            ]
          : []),
      ].join(", ");
      const span = part[0]
        ? {
            en: `${scene.nameOf(part[0])} to ${scene.nameOf(part.at(-1)!)}`,
            ko: `${scene.nameOf(part[0])} → ${scene.nameOf(part.at(-1)!)}`,
          }[scene.language]
        : "";
      const caption = title ? [capitalised(title), span] : [];
      return [...caption, ...framed(scene, legend.noting(panel), bounds, pitch, colours)];
    }),
  );
  const note = {
    en: `The ${scene.theme.routeName} comes back on itself, so it is in ${panels.length} parts.`,
    ko: `경로가 같은 칸을 다시 지나므로 ${panels.length}개 구간으로 나누어 그렸습니다.`,
  }[scene.language];
  return [
    ...(pieces.length === 1 && panels.length > 1 ? [wrap(note, easyWidth, columnsOf)] : []),
    ...flow(panels, widthOf, GAP, easyWidth).map(sideBySide),
    flow(legend.entries(colours), columnsOf, LEGEND_GAP.length, easyWidth).map((line) =>
      line.join(LEGEND_GAP),
    ),
  ];
}

function around(part: readonly Visit[], whole: Bounds): Bounds {
  let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
  for (const { row, col } of part) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, col), Math.max(right, col)];
  }
  return {
    top: Math.max(whole.top, top - MARGIN),
    left: Math.max(whole.left, left - MARGIN),
    bottom: Math.min(whole.bottom, bottom + MARGIN),
    right: Math.min(whole.right, right + MARGIN),
  };
}

function costAtEnd({ words, steps }: Scene, part: readonly Visit[]): string {
  return words.cost(steps[part.at(-1)!.first]!.cost);
}
