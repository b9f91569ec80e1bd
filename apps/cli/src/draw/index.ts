import type { Board } from "@gridwalk/grid-core/internal";
import { escapeControls } from "../io/terminal.js";
import type { Problem } from "../problems/problem.js";
import { artOf, pageOf } from "./assemble.js";
import { checkedCases, checkedSteps, type Form } from "./limits.js";
import { layoutOf } from "./page/layout.js";
import { type Scene, sceneOf } from "./scene.js";
import { sceneAsSvg } from "./svg/poster.js";
import { sceneAsText, type TextOptions } from "./text/text.js";

// Each of these throws a Failure with the code "too-large" for what its form cannot draw.

/** The answer, the grid with its route, a legend and the steps. It ends with a line break. */
export async function drawText(
  problem: Problem,
  puzzle: Board,
  options: TextOptions,
): Promise<string> {
  return sceneAsText(await solved("text", problem, puzzle), options);
}

/** A whole SVG file. `title`, which says where the puzzle comes from, may be any text. */
export async function drawSvg(problem: Problem, puzzle: Board, title: string): Promise<string> {
  const scene = await solved("SVG", problem, puzzle);
  return sceneAsSvg(scene, {
    name: problem.name,
    title: escapeControls(title),
    art: artOf(problem),
  });
}

/** A whole HTML file with a player, which needs nothing else. */
export async function drawPage(
  problem: Problem,
  puzzles: readonly Board[],
  title: string,
): Promise<string> {
  const picture = await problem.picture();
  const layouts = checkedCases("HTML", puzzles).map((puzzle) => layoutOf(picture, puzzle));
  return pageOf(problem, escapeControls(title), layouts);
}

async function solved(form: Form, problem: Problem, puzzle: Board): Promise<Scene> {
  const picture = await problem.picture();
  return sceneOf(picture, puzzle, checkedSteps(form, picture, puzzle));
}
