import { NORTH } from "@gridwalk/grid-core";
import { indexOf, offsets, Scratch, storeOf, type Way } from "@gridwalk/grid-core/internal";
import { distancesOf } from "./distances.js";
import type { Puzzle } from "./puzzle.js";
import { Rides } from "./rides.js";

const trails = new Scratch(Uint16Array);

/**
 * The least time to stand on the target with green down, or null if it is walled off.
 * Time and memory are linear in the number of cells.
 */
export function solve(puzzle: Puzzle): number | null {
  const distances = distancesOf(puzzle);
  return distances && new Rides(puzzle, distances).quickest().cost;
}

export function findWay(puzzle: Puzzle): Way | null {
  const distances = distancesOf(puzzle);
  if (!distances) return null;
  const size = storeOf(puzzle).length;
  const cameFrom = trails.zeros(4 * size);
  const arrival = new Rides(puzzle, distances, cameFrom).quickest();

  const steps = offsets(puzzle);
  const start = indexOf(puzzle, puzzle.start);
  const moves = new Uint8Array(arrival.cost);
  let first = moves.length;
  let at = indexOf(puzzle, puzzle.goal);
  let { heading } = arrival;
  for (
    let colour = 0;
    at !== start || heading !== NORTH || colour !== 0;
    colour = (colour + 4) % 5
  ) {
    moves[--first] = heading;
    const before = (cameFrom[heading * size + at]! >> (2 * colour)) & 3;
    at -= steps[heading]!;
    heading = before;
  }
  return { cost: arrival.cost, moves: moves.subarray(first) };
}
