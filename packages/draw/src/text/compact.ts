import { capitalised, flow } from "@gridwalk/problem";
import { columnsOf } from "../columns.js";
import type { Scene } from "../scene.js";
import { meaningOf } from "../spread.js";
import { framed, GAP, sideBySide, wholeOf, widthAt, widthOf } from "./frame.js";
import { LEGEND_GAP, Legend } from "./legend.js";
import { lineAsText } from "./line.js";
import { drawOtherRoute } from "./other-route.js";
import { panelOf } from "./panel.js";
import type { Colours } from "./signs.js";
import { spreadAsText } from "./spread.js";
import { tracesOf } from "./traces.js";

/** One picture for a report. */
export interface CompactPicture {
  /** The column numbers and a line for each row. Several pieces get a grid each, under a name. */
  readonly grid: readonly string[];
  /** One line, with as many entries as fit. */
  readonly legend: string;
}

/** The whole route on one grid, even where it comes back on itself. The grid must fit `width`. */
export function compactPicture(scene: Scene, colours: Colours, width: number): CompactPicture {
  if (scene.source.isLine) return lineAsText(scene, colours);
  const { spread } = scene;
  const numbers = spread && spreadAsText(scene, spread, colours, width);
  if (numbers && !spread.hazard) return numbers;
  const pitch = [3, 2].find((each) => widthAt(scene, each) <= width) ?? 1;
  const fitting = Math.floor((width + GAP) / (widthAt(scene, pitch) + GAP));
  const pieces = scene.pieces.slice(0, scene.deadEnd ? 1 : fitting);
  const whole = wholeOf(scene);
  const legend = new Legend(scene);
  const panels = pieces.map((piece) => {
    const traces = tracesOf(scene, piece, piece.visits);
    const panel = [...panelOf(scene, traces, whole, pitch)];
    if (piece === pieces[0]) drawOtherRoute(panel, scene, traces, scene.otherRoute);
    const caption = pieces.length > 1 ? [capitalised(piece.name)] : [];
    return [...caption, ...framed(scene, legend.noting(panel), whole, pitch, colours)];
  });
  const isRoomy =
    numbers && widthOf(panels[0]!) + GAP + widthOf(numbers.grid) <= width && panels.length === 1;
  if (isRoomy) panels.push(numbers.grid);
  const all = [
    ...(isRoomy ? [`0 1 2 ${meaningOf(scene.words, spread)[scene.language]}`] : []),
    ...legend.entries(colours),
  ];
  const [entries = []] = flow(all, columnsOf, LEGEND_GAP.length, width);
  return {
    grid: sideBySide(panels).map((line) => line.trimEnd()),
    legend: entries.join(LEGEND_GAP),
  };
}
