import { type Cell, EAST, NORTH, SOUTH, WEST } from "@gridwalk/grid-core";
import { around, Edge, placeOf, type Tiles, tileOf, Word } from "./tiles.js";

/** The flood goes on while it gains this many cells a visit, after a head start. */
const CELLS_PER_VISIT = 8;
const HEAD_START = 1024;

/**
 * True if a flood from the goal proves that rocks cut it off from the start; false if it reaches
 * the start, or gives up. With no time to keep, it fills a whole tile at once, and is several times
 * quicker than the search. In narrow passages it is not, and there it gives up.
 */
export function isCutOff(tiles: Tiles, start: Cell, goal: Cell): boolean {
  const { words, stride } = tiles;
  const flooded = new Int32Array(tiles.length / Word.PerTile);
  const dry = (tile: number): number => words[tile + Word.Fresh]! & ~flooded[tile / Word.PerTile]!;
  const stack: number[] = [];
  const seep = (tile: number, cells: number): void => {
    if (cells & dry(tile)) stack.push(tile, cells);
  };
  const target = tileOf(tiles, start);
  seep(tileOf(tiles, goal), 1 << placeOf(goal));

  for (let credit = HEAD_START; stack.length > 0; ) {
    let cells = stack.pop()!;
    const tile = stack.pop()!;
    const open = dry(tile);
    cells &= open;
    if (cells === 0) continue;
    for (let more = cells; more !== 0; cells |= more) more = around(cells) & open & ~cells;
    flooded[tile / Word.PerTile]! |= cells;
    credit += countBits(cells) - CELLS_PER_VISIT;
    if (credit < 0 || (tile === target && cells & (1 << placeOf(start)))) return false;

    // The way to the start goes on the stack last, so that an open sea is crossed, not filled.
    const south = Math.floor(target / stride) - Math.floor(tile / stride);
    const east = (target % stride) - (tile % stride);
    const vertical = Math.abs(south) * Word.PerTile > Math.abs(east);
    const toward = vertical ? (south > 0 ? SOUTH : NORTH) : east > 0 ? EAST : WEST;
    for (let turn = 1; turn <= 4; turn++) {
      const heading = (toward + turn) & 3;
      if (heading === NORTH) seep(tile - stride, (cells & Edge.North) << 7);
      else if (heading === EAST) seep(tile + Word.PerTile, cells >>> 24);
      else if (heading === SOUTH) seep(tile + stride, (cells & Edge.South) >>> 7);
      else seep(tile - Word.PerTile, cells << 24);
    }
  }
  return true;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
