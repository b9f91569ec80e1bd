import { capitalised, Failure, type Origin, type Problem, type Puzzle } from "@gridwalk/problem";
import { initSync, parse } from "es-module-lexer";
import type { Art } from "../art.js";
import controls from "../assets/controls.css?raw";
import displays from "../assets/displays.css?raw";
import layout from "../assets/layout.css?raw";
import base from "../assets/page.css?raw";
import template from "../assets/page.html?raw";
import script from "../page/main.js?script";
import { escaped } from "../svg/markup.js";
import { shapesOf } from "../svg/shapes.js";
import { type PageData, type ProgramFailure, packed } from "./data.js";

/** assets/page.html with its gaps filled. A gap is `$name`, or that as a comment. */
export function pageOf(
  problem: Problem,
  art: Art | undefined,
  puzzles: readonly Puzzle[],
  title: string,
  failure: ProgramFailure | undefined,
): string {
  checkStandsAlone(problem.origin);
  const cases = puzzles.map((puzzle) => packed(problem.layout, puzzle, problem.solve(puzzle)));
  const data: PageData = { origin: problem.origin, cases, failure };
  // With no "<" left in it, nothing of the user's can end the element, not even their code.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const parts: Record<string, string> = {
    name: escaped(capitalised(problem.name)),
    title: escaped(title),
    shapes: shapesOf(problem, art),
    style: `<style>\n${[base, layout, controls, displays].join("")}</style>`,
    data: `<script id="data" type="application/json">${json}</script>`,
    script: `<script>\n${art?.script ?? ""}${script}</script>`,
  };
  // One pass, so that nothing filled in is ever taken for a gap.
  return template.replace(/<!-- \$(\w+) -->|\$(\w+)/g, (_, block, word) => parts[block ?? word]!);
}

/** The page runs the problem file's code in a browser, where there is nothing to import. */
function checkStandsAlone({ path, code }: Origin): void {
  initSync();
  const [imports, exports] = parse(code);
  const advice = "Text and SVG work as it is.";
  const [first] = imports.filter(({ d }) => d !== IMPORT_META);
  if (first) {
    const line = code.slice(0, first.ss).split("\n").length;
    const cause = "a page holds only the problem file, so that file cannot import anything";
    throw new Failure("bad-problem", `${path}:${line}: ${cause}. Copy the code in. ${advice}`);
  }
  if (!exports.some(({ n }) => n === "default")) {
    const cause = 'a page needs "export default" in place of "module.exports"';
    throw new Failure("bad-problem", `${path}: ${cause}. ${advice}`);
  }
}

/** How the lexer flags `import.meta`, which loads nothing. */
const IMPORT_META = -2;
