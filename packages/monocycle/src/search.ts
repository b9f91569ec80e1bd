import { requirePuzzle, Scratch, storeOf, type Way } from "@gridwalk/grid-core/internal";
import { isCutOff } from "./flood.js";
import type { Puzzle } from "./puzzle.js";
import { spread } from "./spread.js";
import { traceBack } from "./trail.js";

const trails = new Scratch(Int32Array);

/**
 * The least time to stand on the target with green down, or null if it is walled off.
 * Time and memory are linear in the number of cells.
 */
export function solve(puzzle: Puzzle): number | null {
  requirePuzzle(puzzle, "monocycle");
  return isCutOff(puzzle) ? null : (spread(puzzle)?.cost ?? null);
}

export function findWay(puzzle: Puzzle): Way | null {
  if (isCutOff(puzzle)) return null;
  const trail = trails.zeros(storeOf(puzzle).length);
  const arrival = spread(puzzle, trail);
  return arrival && { cost: arrival.cost, moves: traceBack(puzzle, trail, arrival) };
}
