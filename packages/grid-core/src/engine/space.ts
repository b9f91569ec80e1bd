import type { Size } from "../grid.js";
import { checkedCount, refuse } from "./numbers.js";
import type { State } from "./rules.js";

export const enum Key {
  OffGrid = -1,
}

/**
 * Gives each declared state a number, its key, and turns a key back into a state.
 *
 * V8 learns one property name at each place in the code, and is slower at a place that sees
 * several. So the first fields have a place each, even where the code is the same.
 */
export class Space<Field extends string> {
  readonly size: number;
  // A field that is born a number is stored as one.
  readonly #rows: number = 0;
  readonly #cols: number = 0;
  readonly #perCell: number = 1;
  readonly #fields: Field[];
  readonly #ranges: number[] = [];

  constructor({ rows, cols }: Size, ranges: Readonly<Record<Field, number>> | undefined) {
    this.#rows = checkedCount("rows", rows);
    this.#cols = checkedCount("cols", cols);
    this.#fields = Object.keys(ranges ?? {}) as Field[];
    for (const field of this.#fields) {
      if (field === "row" || field === "col" || field === "cost") {
        throw new RangeError(`a state field cannot be named "${field}"`);
      }
      this.#ranges.push(checkedCount(`state.${field}`, ranges![field]));
      this.#perCell *= ranges![field];
    }
    this.size = rows * cols * this.#perCell;
    if (this.size > 2 ** 53) {
      throw new RangeError(
        `the search declares more than 2^53 states (${this}). Give a field fewer values, or number the values that really occur and keep that number in one field`,
      );
    }
  }

  keyOf(state: State<Field>): number {
    const { row, col } = state;
    const cols = this.#cols;
    const inside = row >= 0 && row < this.#rows && col >= 0 && col < cols;
    if (!(inside && Math.floor(row) === row && Math.floor(col) === col)) return offGrid(row, col);
    const fields = this.#fields;
    if (fields.length === 0) return row * cols + col;
    const key = this.#append(row * cols + col, 0, state[fields[0]!]);
    return fields.length === 1 ? key : this.#appendLater(key, state);
  }

  stateOf(key: number): State<Field> {
    const perCell = this.#perCell;
    const cols = this.#cols;
    const fields = this.#fields;
    const cell = Math.floor(key / perCell);
    const row = Math.floor(key / (perCell * cols));
    // An empty literal has room for four properties. `{ row, col }` has room for no more.
    const state: Record<string, number> = {};
    state.row = row;
    // The differences are whole already. `floor` makes V8 store them as integers.
    state.col = Math.floor(cell - row * cols);
    if (fields.length === 1) state[fields[0]!] = Math.floor(key - cell * perCell);
    else if (fields.length > 1) this.#setFields(state, key - cell * perCell);
    return state as State<Field>;
  }

  /** The declared states as a product, for an error. */
  toString(): string {
    const fields = this.#fields.map((field, i) => ` × ${this.#ranges[i]} for ${field}`);
    return `${this.#rows} rows × ${this.#cols} cols${fields.join("")}`;
  }

  #append(key: number, field: number, value: number): number {
    const range = this.#ranges[field]!;
    if (!((value | 0) === value && value >= 0 && value < range)) this.#check(field, value);
    return key * range + value;
  }

  #appendLater(key: number, state: State<Field>): number {
    const fields = this.#fields;
    key = this.#append(key, 1, state[fields[1]!]);
    for (let i = 2; i < fields.length; i++) key = this.#append(key, i, state[fields[i]!]);
    return key;
  }

  #setFields(state: Record<string, number>, rest: number): void {
    const fields = this.#fields;
    let unit = this.#perCell;
    for (let i = 0; i < fields.length; i++) {
      unit /= this.#ranges[i]!;
      const value = Math.floor(rest / unit);
      rest -= value * unit;
      if (i === 0) state[fields[0]!] = value;
      else if (i === 1) state[fields[1]!] = value;
      else state[fields[i]!] = value;
    }
  }

  /** The full check, for a value that is no small integer in range. */
  #check(field: number, value: number): void {
    const last = this.#ranges[field]! - 1;
    if (Number.isInteger(value) && value >= 0 && value <= last) return;
    refuse(this.#fields[field]!, `a whole number from 0 to ${last}`, value);
  }
}

function offGrid(row: number, col: number): number {
  if (Number.isInteger(row) && Number.isInteger(col)) return Key.OffGrid;
  throw new RangeError(`row and col must be whole numbers, but are ${row} and ${col}`);
}
