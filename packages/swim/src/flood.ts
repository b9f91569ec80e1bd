import { type Cell, EAST, NORTH, SOUTH, WEST } from "@gridwalk/grid-core";
import { Scratch } from "@gridwalk/grid-core/internal";
import { around, Edge, placeOf, type Tiles, tileOf, Word } from "./tiles.js";

/** The flood goes on while it gains this many cells a visit, after a head start. */
const CELLS_PER_VISIT = 8;
const HEAD_START = 1024;

/** The flood from the start is only for a small pool. It gives up at the lower of these two. */
const START_SHARE = 1 / 512;
const START_VISITS = 64;

const stacks = new Scratch(Int32Array);

/** True if a flood proves that rocks part the start from the goal. False proves nothing. */
export function isCutOff(tiles: Tiles, start: Cell, goal: Cell): boolean {
  const tileCount = tiles.length / Word.PerTile;
  // By then the credit has run out, even if all 32 cells of every tile were gained.
  const mostVisits = Math.ceil((32 * tileCount + HEAD_START) / CELLS_PER_VISIT);
  const fewVisits = Math.min(Math.floor(tileCount * START_SHARE), START_VISITS);
  return (
    floodRunsDry(tiles, start, goal, fewVisits) || floodRunsDry(tiles, goal, start, mostVisits)
  );
}

/**
 * False if the flood reaches `to`, or gives up. With no time to keep, it fills a whole tile at once,
 * and is several times quicker than the search. In narrow passages it is not, and there it gives up.
 */
function floodRunsDry(tiles: Tiles, from: Cell, to: Cell, mostVisits: number): boolean {
  if (mostVisits === 0) return false;
  const { words, stride } = tiles;
  const flooded = new Int32Array(tiles.length / Word.PerTile);
  const dry = (tile: number): number =>
    words[tile + Word.Unvisited]! & ~flooded[tile / Word.PerTile]!;
  // An entry is a tile and its cells. A visit takes one entry and adds at most four.
  const stack = stacks.take(2 * (1 + 3 * mostVisits));
  let top = 0;
  const seep = (tile: number, cells: number): void => {
    if ((cells & dry(tile)) === 0) return;
    stack[top++] = tile;
    stack[top++] = cells;
  };
  const target = tileOf(tiles, to);
  seep(tileOf(tiles, from), 1 << placeOf(from));

  for (let credit = HEAD_START, visits = 0; top > 0; ) {
    let cells = stack[--top]!;
    const tile = stack[--top]!;
    const open = dry(tile);
    cells &= open;
    if (cells === 0) continue;
    for (let more = cells; more !== 0; cells |= more) more = around(cells) & open & ~cells;
    flooded[tile / Word.PerTile]! |= cells;
    credit += countBits(cells) - CELLS_PER_VISIT;
    if (credit < 0 || ++visits > mostVisits) return false;
    if (tile === target && cells & (1 << placeOf(to))) return false;

    // The way to the other end goes on the stack last, so that an open sea is crossed, not filled.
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
