import type { Cell, Size } from "@gridwalk/grid-core";
import type { Board } from "@gridwalk/grid-core/internal";
import { sameCell } from "../cells.js";
import type { Step } from "../problems/problem.js";
import type { DeadEnd, Picture, Terrain } from "./picture.js";

/** A solved puzzle, with all that the forms draw. */
export interface Scene extends Size {
  readonly picture: Picture;
  readonly start: Cell;
  readonly goal: Cell;
  /** Empty where there is no route, and then `deadEnd` is set. */
  readonly steps: readonly Step[];
  readonly deadEnd: DeadEnd | undefined;
  /** The kinds of cell that occur. */
  readonly terrains: readonly Terrain[];
  terrainAt(cell: Cell): Terrain;
}

export function sceneOf(picture: Picture, puzzle: Board, steps: readonly Step[]): Scene {
  const { rows, cols, start, goal } = puzzle;
  const lines = picture.solver.toRows(puzzle);
  const byGlyph = new Map(picture.terrains.map((terrain) => [terrain.glyph, terrain]));
  return {
    picture,
    rows,
    cols,
    start,
    goal,
    steps,
    deadEnd: steps.length === 0 ? picture.deadEnd(puzzle) : undefined,
    terrains: picture.terrains.filter(({ glyph }) => lines.some((line) => line.includes(glyph))),
    terrainAt: ({ row, col }) => byGlyph.get(lines[row]![col]!) ?? picture.terrains[0]!,
  };
}

/** The answer in a few words. */
export function headline({ picture, steps }: Scene): string {
  const last = steps.at(-1);
  return last ? picture.amount(last.cost) : "no route";
}

/** The letters of the ends that stand on a cell: none, one or both. */
export function lettersAt(scene: Scene, cell: Cell): string {
  const roles = (["start", "goal"] as const).filter((role) => sameCell(scene[role], cell));
  return roles.map((role) => scene.picture[role].letter).join("");
}
