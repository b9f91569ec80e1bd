import type { Cell } from "@gridwalk/grid-core";
import { indexOf, Scratch, storeOf, strideOf, viewOf } from "@gridwalk/grid-core/internal";
import type { Puzzle } from "./puzzle.js";

/**
 * A tile is 8 rows of 4 cells: one 32-bit word has a bit for each, a byte to a column. A tile has
 * four such words side by side, and is known by the index of the first.
 */
export const enum Word {
  /** The cells that are not rock, and that the search has not reached. */
  Unvisited = 0,
  Whirlpools = 1,
  /** Two words, for even and odd seconds: the cells that a swimmer tries to enter then. */
  Tried = 2,
  PerTile = 4,
}

/** The bits of a tile's outer rows. */
export const enum Edge {
  North = 0x01010101,
  South = North << 7,
}

/** A sea in tiles, inside a border of tiles that are all rock. */
export interface Tiles {
  readonly words: Int32Array;
  readonly length: number;
  /** How far apart the rows of tiles are. */
  readonly stride: number;
}

export function tileOf({ stride }: Tiles, { row, col }: Cell): number {
  return ((row >> 3) + 1) * stride + (col >> 2) * Word.PerTile;
}

/** Which bit of its tile's words a cell has. */
export function placeOf({ row, col }: Cell): number {
  return (col & 3) * 8 + (row & 7);
}

/** The neighbours of these cells, within their tile. */
export function around(cells: number): number {
  return (
    (cells << 8) | (cells >>> 8) | ((cells & ~Edge.South) << 1) | ((cells & ~Edge.North) >>> 1)
  );
}

const tables = new Scratch(Int32Array);

export function toTiles(puzzle: Puzzle): Tiles {
  const stride = (((puzzle.cols + 3) >> 2) + 1) * Word.PerTile;
  const length = (((puzzle.rows + 7) >> 3) + 2) * stride;
  const tiles = { words: tables.zeros(length), length, stride };
  const cells = viewOf(storeOf(puzzle));
  for (let row = 0; row < puzzle.rows; row += 8) packBand(puzzle, cells, row, tiles);
  return tiles;
}

/** Four stored cells are four bytes, so their low bits are one row of a tile already. */
function packBand(puzzle: Puzzle, cells: DataView, top: number, tiles: Tiles): void {
  const { words } = tiles;
  const { cols } = puzzle;
  const stride = strideOf(puzzle);
  const first = indexOf(puzzle, { row: top, col: 0 });
  const last = first + Math.min(7, puzzle.rows - 1 - top) * stride;
  for (
    let col = 0, tile = tileOf(tiles, { row: top, col });
    col < cols;
    col += 4, tile += Word.PerTile
  ) {
    let water = 0;
    let whirlpools = 0;
    for (let at = last + col; at >= first; at = (at - stride) | 0) {
      const four = cells.getInt32(at, true);
      water = (water << 1) | (four & Edge.North);
      whirlpools = (whirlpools << 1) | ((four >> 1) & Edge.North);
    }
    const inSea = cols - col < 4 ? (1 << (8 * (cols - col))) - 1 : -1;
    words[tile + Word.Unvisited] = (water | whirlpools) & inSea;
    words[tile + Word.Whirlpools] = whirlpools;
  }
}
