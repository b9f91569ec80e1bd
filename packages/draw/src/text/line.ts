// A line runs down the page, where a number of any length has room. Its moves go from left to right:
//
//    3 S ─╮
//    5    │  ╭→─╮
//    6    ╰→─╯  │
//   10 G        ╰→
import { sameCell } from "@gridwalk/problem";
import { distinctPlaces, legendOf, type Scene } from "../scene.js";
import { LEGEND_GAP } from "./legend.js";
import { type Colours, HIGHLIGHTED, LINE } from "./signs.js";

export function lineAsText(scene: Scene, colours: Colours): { grid: string[]; legend: string } {
  const { chart, pieces, language, highlighted } = scene;
  const stops = pieces[0]!.visits.map(({ col }) => col);
  const labels = Array.from({ length: chart.cols }, (_, col) => `${chart.colLabel(col)}`);
  const widest = Math.max(...labels.map(({ length }) => length));
  const letters = labels.map((_, col) => scene.lettersAt({ row: 0, col }));
  const mostLetters = Math.max(...letters.map(({ length }) => length));
  const grid = labels.map((label, col) => {
    const arcs = stops.slice(1).map((to, move) => {
      const from = stops[move]!;
      if (col === from) return to > from ? "─╮" : "─╯";
      if (col === to) return to > from ? " ╰→" : " ╭→";
      return (col - from) * (col - to) < 0 ? " │" : "";
    });
    const isMarked = highlighted.some((cell) => sameCell(cell, { row: 0, col }));
    const number = isMarked
      ? colours.red(`[${label}]`.padStart(widest + 2))
      : colours.dim(`${label} `.padStart(widest + 2));
    const route = arcs
      .map((arc) => arc.padEnd(3))
      .join("")
      .trimEnd();
    return `${number} ${colours.bold(letters[col]!.padEnd(mostLetters))} ${colours[LINE.tint](route)}`.trimEnd();
  });
  const entries = [
    highlighted.length > 0 ? `${colours.red("[ ]")} ${HIGHLIGHTED[language]}` : [],
    distinctPlaces(scene).map((place) => `${colours.bold(place.letter)} ${legendOf(place)}`),
    stops.length > 1
      ? `${colours[LINE.tint]("╰→")} ${{ en: "the moves, from left to right", ko: "이동 (왼쪽부터 차례로)" }[language]}`
      : [],
  ];
  return { grid, legend: entries.flat().join(LEGEND_GAP) };
}
