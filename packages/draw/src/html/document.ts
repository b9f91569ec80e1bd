import type { Problem, Puzzle } from "@gridwalk/problem";
import { checkStandsAlone } from "@gridwalk/problem/stands-alone";
import type { Art } from "../art.js";
import board from "../assets/board.css?raw";
import controls from "../assets/controls.css?raw";
import embedded from "../assets/embedded.css?raw";
import layout from "../assets/layout.css?raw";
import base from "../assets/page.css?raw";
import template from "../assets/page.html?raw";
import panels from "../assets/panels.css?raw";
import script from "../page/main.js?script";
import { escaped } from "../svg/markup.js";
import { shapesOf } from "../svg/shapes.js";
import { leadOf } from "../words.js";
import { type PageData, packed, type Setting } from "./data.js";
import type { Recording } from "./recording.js";

export function dataOf(problem: Problem, puzzles: readonly Puzzle[], setting: Setting): PageData {
  checkStandsAlone(problem.origin, "a page", "Text and SVG work as it is.");
  const cases = puzzles.map((puzzle) => packed(puzzle, problem.solve(puzzle)));
  return { ...setting, origin: problem.origin, cases };
}

/** assets/page.html, with one side of each `{English|Korean}`, and each gap `$name` filled. */
export function pageOf(
  problem: Problem,
  art: Art | undefined,
  title: string,
  data: PageData | Recording,
): string {
  // With no "<" left in it, nothing of the user's can end the element, not even their code.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const parts: Record<string, string> = {
    language: data.language,
    name: escaped(leadOf(problem.words(data.language).title)),
    title: escaped(title),
    shapes: shapesOf(problem, art),
    style: `<style>\n${[base, layout, controls, board, panels, data.embedding ? embedded : ""].join("")}</style>`,
    data: `<script id="data" type="application/json">${json}</script>`,
    script: `<script>\n${art?.script ?? ""}${script}</script>`,
  };
  const worded = template.replace(/\{(.+?)\|(.+?)\}/g, (_, en, ko) => ({ en, ko })[data.language]);
  // One pass, so that nothing filled in is ever taken for a gap.
  return worded.replace(/<!-- \$(\w+) -->|\$(\w+)/g, (_, block, word) => parts[block ?? word]!);
}
