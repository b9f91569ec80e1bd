import type { Cell, Size } from "./grid.js";

/** What all puzzles show. A puzzle is plain data, so it survives `structuredClone`. */
export interface Board extends Size {
  readonly start: Cell;
  readonly goal: Cell;
  /** Private, and free to change in any release. `toRows` gives the cells. */
  readonly store: unknown;
}

// A store has a byte for each cell, row by row, inside a border of walls that spares the searches
// their bounds checks. Neighbouring rows share one border cell. Fresh memory is all wall.
export const WALL = 0;
export const FLOOR = 1;
/** A whirlpool, or a spot for a mirror. */
export const SPECIAL = 2;

export const MAX_CELLS = 2 ** 24;

/** For a public function, whose caller may have no types: the three kinds of store look alike. */
export function requirePuzzle(puzzle: Board & { readonly problem: string }, problem: string): void {
  if (!(puzzle?.store instanceof Uint8Array)) {
    throw new TypeError("expected one puzzle, as made by parse or fromRows");
  }
  if (puzzle.problem !== problem) {
    throw new TypeError(`expected a ${problem} puzzle, not a ${puzzle.problem} puzzle`);
  }
}

export function storeOf(board: Board): Uint8Array {
  return board.store as Uint8Array;
}

/**
 * How far apart the rows are. Wide rows are padded to an odd multiple of 32: near a power of two,
 * the cells of a column or a diagonal would all compete for the same few slots of the cache.
 */
export function strideOf({ cols }: Size): number {
  return cols < 250 ? cols + 1 : ((cols + 32) & ~31) | 32;
}

export function indexOf(size: Size, { row, col }: Cell): number {
  return (row + 1) * strideOf(size) + col;
}

/** How far a step moves in the store, for each heading. */
export function offsets(size: Size): readonly number[] {
  return [-strideOf(size), 1, strideOf(size), -1];
}

const SLAB_BYTES = 1 << 15;
let slab = new ArrayBuffer(0);
let slabUsed = 0;

/** Small stores share a slab: a buffer for each would slow a file of small cases by a sixth. */
export function allocateStore(size: Size): Uint8Array {
  // The last few bytes let any cell be read as the first of four.
  const length = (size.rows + 2) * strideOf(size) + 4;
  if (length > SLAB_BYTES / 8) return new Uint8Array(length);
  if (slabUsed + length > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  slabUsed += length;
  return new Uint8Array(slab, slabUsed - length, length);
}

/** For a puzzle that a user gets: to clone or transfer a store is to do so to its whole buffer. */
export function withOwnStore<T extends Board>(puzzle: T): T {
  const store = storeOf(puzzle);
  return store.length === store.buffer.byteLength ? puzzle : { ...puzzle, store: store.slice() };
}

/** For reading and writing several bytes at a time. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The cells as text. `glyphs` spells wall, floor and special; `ends` the start and the goal. */
export function boardRows(board: Board, glyphs: string, ends = ""): string[] {
  const text = storeOf(board).map((cell) => glyphs.charCodeAt(cell));
  if (ends) {
    text[indexOf(board, board.start)] = ends.charCodeAt(0);
    text[indexOf(board, board.goal)] = ends.charCodeAt(1);
  }
  const all = new TextDecoder().decode(text);
  return Array.from({ length: board.rows }, (_, row) => {
    const first = indexOf(board, { row, col: 0 });
    return all.slice(first, first + board.cols);
  });
}
