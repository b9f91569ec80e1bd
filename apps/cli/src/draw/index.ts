import type { Board } from "@gridwalk/grid-core/internal";
import type { Problem } from "../problems/problem.js";
import { checkedSteps, type Form } from "./limits.js";
import { type Scene, sceneOf } from "./scene.js";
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

async function solved(form: Form, problem: Problem, puzzle: Board): Promise<Scene> {
  const picture = await problem.picture();
  return sceneOf(picture, puzzle, checkedSteps(form, picture, puzzle));
}
