// What the buggy programs share. They use nothing of the rules, nor of the suite's wrong solvers.

export const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** Thrown by a program that has done more work than any judge would allow. */
export class TooMuchWork extends Error {}

/** A plain queue of tuples that counts what is pushed, so that "too slow" never rests on a clock. */
export class CountedQueue {
  #items = [];
  #taken = [];
  #left: number;

  // No right program queues a fifth of this on a grid of 100 by 100.
  constructor(most = 2_000_000) {
    this.#left = most;
  }

  push(...item) {
    if (this.#left-- === 0) throw new TooMuchWork();
    this.#items.push(item);
  }

  pushFront(...item) {
    if (this.#left-- === 0) throw new TooMuchWork();
    this.#taken.push(item);
  }

  *[Symbol.iterator]() {
    while (this.#taken.length + this.#items.length > 0) {
      if (this.#taken.length === 0) [this.#taken, this.#items] = [this.#items.reverse(), []];
      yield this.#taken.pop();
    }
  }
}

/** The cells next to one that are on the grid, as [row, col, heading]. */
export function neighbours(grid, row, col, order) {
  const cells = [];
  for (const heading of order) {
    const r = row + STEPS[heading][0];
    const c = col + STEPS[heading][1];
    if (r >= 0 && r < grid.length && c >= 0 && c < grid[0].length) cells.push([r, c, heading]);
  }
  return cells;
}

export function findAll(grid, glyph) {
  return grid.flatMap((line, row) =>
    [...line].flatMap((c, col) => (c === glyph ? [[row, col]] : [])),
  );
}
