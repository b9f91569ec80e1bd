import type { Size } from "../grid.js";
import { checkedCount, refuse } from "./numbers.js";
import type { State } from "./rules.js";

export const NONE = -1;

/** Gives each declared state a number, its key, and turns a key back into a state. */
export class Space<Field extends string> {
  readonly size: number = 0;
  readonly #rows: number = 0;
  readonly #cols: number = 0;
  readonly #fields: Field[];
  readonly #ranges: number[] = [];

  constructor({ rows, cols }: Size, ranges: Readonly<Record<Field, number>> | undefined) {
    this.#rows = checkedCount("rows", rows);
    this.#cols = checkedCount("cols", cols);
    this.#fields = Object.keys(ranges ?? {}) as Field[];
    this.size = rows * cols;
    for (const field of this.#fields) {
      if (field === "row" || field === "col" || field === "cost") {
        throw new RangeError(`a state field cannot be named "${field}"`);
      }
      this.#ranges.push(checkedCount(`state.${field}`, ranges![field]));
      this.size *= ranges![field];
    }
    if (this.size > 2 ** 53) {
      throw new RangeError(
        `the search declares more than 2^53 states (${this}). Give a field fewer values, or number the values that really occur and keep that number in one field`,
      );
    }
  }

  // V8 learns one property name at each place in the code, and is slow at a place that sees
  // several. So both directions give the first fields a line each, ahead of the loop.

  /** The state's key, or NONE if its cell is off the grid. */
  keyOf(state: State<Field>): number {
    const { row, col } = state;
    if (!(Number.isInteger(row) && Number.isInteger(col))) refuseCell(row, col);
    if (row < 0 || row >= this.#rows || col < 0 || col >= this.#cols) return NONE;
    const fields = this.#fields;
    let key = row * this.#cols + col;
    if (fields.length > 0) key = this.#append(key, 0, state[fields[0]!]);
    if (fields.length > 1) key = this.#append(key, 1, state[fields[1]!]);
    for (let i = 2; i < fields.length; i++) key = this.#append(key, i, state[fields[i]!]);
    return key;
  }

  stateOf(key: number): State<Field> {
    const fields = this.#fields;
    let unit = this.size / this.#rows;
    // An empty literal has room for four properties. `{ row, col }` has room for no more.
    const state: Record<string, number> = {};
    let digit = Math.floor(key / unit);
    state.row = digit;
    key -= digit * unit;
    unit /= this.#cols;
    state.col = digit = Math.floor(key / unit);
    for (let i = 0; i < fields.length; i++) {
      key -= digit * unit;
      unit /= this.#ranges[i]!;
      digit = Math.floor(key / unit);
      if (i === 0) state[fields[0]!] = digit;
      else if (i === 1) state[fields[1]!] = digit;
      else state[fields[i]!] = digit;
    }
    return state as State<Field>;
  }

  /** The declared states as a product, for an error. */
  toString(): string {
    const fields = this.#fields.map((field, i) => ` × ${this.#ranges[i]} for ${field}`);
    return `${this.#rows} rows × ${this.#cols} cols${fields.join("")}`;
  }

  #append(key: number, field: number, value: number): number {
    const range = this.#ranges[field]!;
    if (Number.isInteger(value) && value >= 0 && value < range) return key * range + value;
    return refuse(this.#fields[field]!, `a whole number from 0 to ${range - 1}`, value);
  }
}

function refuseCell(row: number, col: number): never {
  throw new RangeError(`row and col must be whole numbers, but are ${row} and ${col}`);
}
