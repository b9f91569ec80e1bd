import { readFileSync } from "node:fs";
import type { Problem } from "../problems/problem.js";
import { shippedPath } from "../shipped.js";
import { capitalised } from "../words.js";
import type { Layout } from "./page/layout.js";
import { escaped } from "./svg/markup.js";

const STYLE_SHEETS = ["page.css", "layout.css", "controls.css", "displays.css"];

/** The styles and shapes that a drawing refers to: the common ones, then the problem's own. */
export function artOf(problem: Problem): string {
  const inside = (...folder: string[]): string =>
    shipped(...folder, "assets", "art.svg")
      .replace(/^<svg[^>]*>|<\/svg>\s*$/g, "")
      .replace(/<title>.*?<\/title>|<!--.*?-->/gs, "")
      .replace(/\n\s*/g, "\n")
      .trim();
  return `${inside("draw")}\n${inside("problems", problem.name)}`;
}

/** assets/page.html with its gaps filled. A gap is `$name`, or that as a comment. */
export function pageOf(problem: Problem, title: string, layouts: readonly Layout[]): string {
  const styles = STYLE_SHEETS.map((name) => shipped("draw", "assets", name)).join("");
  const cases = JSON.stringify(layouts).replaceAll("<", "\\u003c");
  const parts: Record<string, string> = {
    name: capitalised(problem.name),
    title: escaped(title),
    art: artOf(problem),
    style: `<style>\n${styles}</style>`,
    cases: `<script id="cases" type="application/json">${cases}</script>`,
    script: `<script>\n${shipped("problems", problem.name, "page.browser.js")}</script>`,
  };
  // One pass, so that nothing filled in is ever taken for a gap.
  return shipped("draw", "assets", "page.html").replace(
    /<!-- \$(\w+) -->|\$(\w+)/g,
    (_, block, word) => parts[block ?? word]!,
  );
}

function shipped(...path: string[]): string {
  return readFileSync(shippedPath(...path), "utf8");
}
