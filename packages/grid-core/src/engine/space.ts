import type { Cell, Size } from "../grid.js";

/** A search takes 13 bytes for each state, so this many take 1.7 GB. */
const MAX_STATES = 2 ** 27;

/** A cell, and a whole number for each declared field. */
export type State<Field extends string = never> = Cell & { readonly [Name in Field]: number };

/** Numbers the states from 0, so that a search can keep what it knows in typed arrays. */
export class Space<Field extends string> {
  readonly size: number;
  readonly #rows: number;
  readonly #cols: number;
  readonly #perCell: number;
  readonly #fields: Field[];
  readonly #ranges: number[];

  constructor({ rows, cols }: Size, fields: Readonly<Record<Field, number>> | undefined) {
    this.#rows = checkedRange("rows", rows);
    this.#cols = checkedRange("cols", cols);
    this.#fields = Object.keys(fields ?? {}) as Field[];
    this.#ranges = this.#fields.map((field) => {
      if (["row", "col", "cost"].includes(field)) {
        throw new RangeError(`a state field cannot be named "${field}"`);
      }
      return checkedRange(`state.${field}`, fields![field]);
    });
    this.#perCell = this.#ranges.reduce((product, range) => product * range, 1);
    this.size = rows * cols * this.#perCell;
    if (this.size > MAX_STATES) {
      throw new RangeError(`the search has ${this.size} states, past the limit of ${MAX_STATES}`);
    }
  }

  /** The state's number, or -1 if its cell is off the grid. */
  indexOf(state: State<Field>): number {
    const { row, col } = state;
    if (!Number.isInteger(row) || !Number.isInteger(col)) {
      throw new RangeError(`row and col must be whole numbers, but are ${row} and ${col}`);
    }
    if (row < 0 || row >= this.#rows || col < 0 || col >= this.#cols) return -1;
    let index = row * this.#cols + col;
    for (let i = 0; i < this.#fields.length; i++) {
      const range = this.#ranges[i]!;
      const value: number = state[this.#fields[i]!];
      if (!(Number.isInteger(value) && value >= 0 && value < range)) {
        throw new RangeError(
          `${this.#fields[i]} must be a whole number from 0 to ${range - 1}, but is ${value}`,
        );
      }
      index = index * range + value;
    }
    return index;
  }

  stateAt(index: number): State<Field> {
    let perCell = this.#perCell;
    const cell = (index / perCell) | 0;
    const state: Record<string, number> = { row: (cell / this.#cols) | 0, col: cell % this.#cols };
    for (let i = 0; i < this.#fields.length; i++) {
      perCell = (perCell / this.#ranges[i]!) | 0;
      state[this.#fields[i]!] = ((index / perCell) | 0) % this.#ranges[i]!;
    }
    return state as State<Field>;
  }
}

function checkedRange(name: string, range: number): number {
  if (Number.isInteger(range) && range >= 1) return range;
  throw new RangeError(`${name} must be a whole number from 1 up, but is ${range}`);
}
