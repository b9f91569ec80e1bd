import type { Cell } from "@gridwalk/grid-core";
import { indexOf, offsets, Scratch, storeOf, WALL } from "@gridwalk/grid-core/internal";
import type { Puzzle } from "./puzzle.js";

/** A flood gives up at this share of the cells, so that it adds little to a search that follows. */
const MAX_SHARE = 1 / 256;

const floodedTables = new Scratch(Uint8Array);
const queues = new Scratch(Int32Array);

/**
 * True if one end is in a small room that does not hold the other, which spares a search of the
 * whole grid. An end with walls on all four sides always counts.
 */
export function isCutOff(puzzle: Puzzle): boolean {
  const { start, goal } = puzzle;
  return floodRunsDry(puzzle, start, goal) || floodRunsDry(puzzle, goal, start);
}

function floodRunsDry(puzzle: Puzzle, from: Cell, to: Cell): boolean {
  const store = storeOf(puzzle);
  const steps = offsets(puzzle);
  const target = indexOf(puzzle, to);
  const flooded = floodedTables.zeros(store.length);
  const queue = queues.take(store.length);
  const most = store.length * MAX_SHARE;
  let count = 1;
  queue[0] = indexOf(puzzle, from);
  flooded[queue[0]] = 1;
  for (let i = 0; i < count; i++) {
    if (queue[i] === target || i > most) return false;
    for (let heading = 0; heading < 4; heading++) {
      const cell = queue[i]! + steps[heading]!;
      if (store[cell] === WALL || flooded[cell]) continue;
      flooded[cell] = 1;
      queue[count++] = cell;
    }
  }
  return true;
}
