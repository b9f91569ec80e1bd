import { ahead, type Cell } from "@gridwalk/grid-core";
import {
  indexOf,
  requirePuzzle,
  Scratch,
  SPECIAL,
  storeOf,
  type Way,
} from "@gridwalk/grid-core/internal";
import { breadthFirst, type OnArrival } from "./breadth-first.js";
import { isCutOff } from "./flood.js";
import { PERIOD, type Puzzle } from "./puzzle.js";
import { placeOf, type Tiles, tileOf, toTiles, Word } from "./tiles.js";

/** On a smaller sea, a flood costs more than it can save. */
const FLOOD_MIN_CELLS = 1024;

const CELLS_PER_WORD = 32 / Word.PerTile;
const stampTables = new Scratch(Uint8Array);

/**
 * The least time to swim from the start to the goal, or null if there is no way.
 * Time and memory are linear in the number of cells.
 */
export function solve(puzzle: Puzzle): number | null {
  requirePuzzle(puzzle, "swim");
  return cross(puzzle, toTiles(puzzle));
}

export function findWay(puzzle: Puzzle): Way | null {
  const tiles = toTiles(puzzle);
  const stamps = stampTables.zeros(tiles.length * CELLS_PER_WORD);
  const cost = cross(puzzle, tiles, (tile, cells, time) => {
    for (let left = cells; left !== 0; left &= left - 1) {
      stamps[tile * CELLS_PER_WORD + 31 - Math.clz32(left & -left)] = stamp(time);
    }
  });
  if (cost === null) return null;
  const reachedAt = (cell: Cell, time: number): boolean =>
    time >= 0 && stamps[tileOf(tiles, cell) * CELLS_PER_WORD + placeOf(cell)] === stamp(time);
  return { cost, moves: traceBack(puzzle, cost, reachedAt) };
}

/** Neighbours are reached within 3 seconds of each other, so the time modulo 8 tells them apart. */
function stamp(time: number): number {
  return (time & 7) + 1;
}

function cross(puzzle: Puzzle, tiles: Tiles, onArrival?: OnArrival): number | null {
  const { start, goal } = puzzle;
  if (puzzle.rows * puzzle.cols >= FLOOD_MIN_CELLS && isCutOff(tiles, start, goal)) return null;
  return breadthFirst(tiles, start, goal, onArrival);
}

function traceBack(
  puzzle: Puzzle,
  cost: number,
  reachedAt: (cell: Cell, time: number) => boolean,
): Uint8Array {
  const store = storeOf(puzzle);
  const moves = new Uint8Array(cost);
  let first = cost;
  for (let cell = puzzle.goal, time = cost; time > 0; ) {
    // Water is entered one second after a neighbour; a whirlpool, after a wait of up to two more.
    let gap = store[indexOf(puzzle, cell)] === SPECIAL ? PERIOD : 1;
    let back = 0;
    while (!reachedAt(ahead(cell, back), time - gap)) {
      back = (back + 1) & 3;
      if (back === 0) gap--;
    }
    moves[--first] = back ^ 2;
    cell = ahead(cell, back);
    time -= gap;
  }
  return moves.subarray(first);
}
