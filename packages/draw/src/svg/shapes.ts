import type { Problem } from "@gridwalk/problem";
import type { Art } from "../art.js";
import common from "../assets/art.svg?raw";
import { kindShapes } from "../plain/kinds.js";

/** The styles and shapes that a drawing refers to: the common ones, then the problem's own. */
export function shapesOf(problem: Problem, art: Art | undefined): string {
  return `${inside(common)}\n${art ? inside(art.shapes) : kindShapes(problem.layout)}`;
}

function inside(svg: string): string {
  return svg
    .replace(/^<svg[^>]*>|<\/svg>\s*$/g, "")
    .replace(/<title>.*?<\/title>|<!--.*?-->/gs, "")
    .replace(/\n\s*/g, "\n")
    .trim();
}
