import { requirePuzzle, Scratch, storeOf, type Way } from "@gridwalk/grid-core/internal";
import { breadthFirst } from "./breadth-first.js";
import { isCutOff } from "./flood.js";
import type { Puzzle } from "./puzzle.js";
import { traceBack } from "./trail.js";

const trails = new Scratch(Int32Array);

/**
 * The least time to stand on the target with green down, or null if it is walled off.
 * Time and memory are linear in the number of cells.
 */
export function solve(puzzle: Puzzle): number | null {
  requirePuzzle(puzzle, "monocycle");
  return isCutOff(puzzle) ? null : (breadthFirst(puzzle)?.cost ?? null);
}

export function findWay(puzzle: Puzzle): Way | null {
  if (isCutOff(puzzle)) return null;
  const trail = trails.zeros(storeOf(puzzle).length);
  const arrival = breadthFirst(puzzle, trail);
  return arrival && { cost: arrival.cost, moves: traceBack(puzzle, trail, arrival) };
}
