import type { Size } from "../grid.js";
import { StateField, type Values } from "./field.js";
import { checkedCount, refuse, shown } from "./numbers.js";
import type { State } from "./rules.js";

export const enum Key {
  OffGrid = -1,
}

/** Gives each declared state a number, its key, and turns a key back into a state. */
export class Space<Field extends string> {
  readonly size: number;
  readonly keyOf: (state: State<Field>) => number;
  readonly stateOf: (key: number) => State<Field>;
  // V8 stores a property best when its first value has the type of all the later ones.
  readonly #rows: number = 0;
  readonly #cols: number = 0;
  readonly #perCell: number = 1;
  readonly #fields: StateField[] = [];

  constructor({ rows, cols }: Size, ranges: Readonly<Record<Field, number>> | undefined) {
    this.#rows = checkedCount("rows", rows);
    this.#cols = checkedCount("cols", cols);
    for (const name of Object.keys(ranges ?? {}) as Field[]) {
      if (name === "row" || name === "col" || name === "cost") {
        throw new RangeError(`a state field cannot be named "${name}"`);
      }
      this.#fields.push(new StateField(name, checkedCount(`state.${name}`, ranges![name])));
      this.#perCell *= ranges![name];
    }
    this.keyOf = keyMaker(rows, cols, this.#fields);
    this.stateOf = stateMaker(cols, this.#perCell, this.#fields) as typeof this.stateOf;
    this.size = rows * cols * this.#perCell;
    if (this.size > 2 ** 53) {
      throw new RangeError(
        `the search declares more than 2^53 states (${this}). Give a field fewer values, or number the values that really occur and keep that number in one field`,
      );
    }
  }

  /** The key of a state's cell, in a space with no fields. */
  cellOf(key: number): number {
    return quotient(key, this.#perCell);
  }

  /** The declared states as a product, for an error. */
  toString(): string {
    const fields = this.#fields.map(({ name, range }) => ` × ${range} for ${name}`);
    return `${this.#rows} rows × ${this.#cols} cols${fields.join("")}`;
  }
}

// These two run at every move. They are closures, with the first field outside the loop, because V8
// compiles what a closure holds as constants for as long as it has seen only one search.

function keyMaker(rows: number, cols: number, fields: StateField[]): Space<string>["keyOf"] {
  const [first, ...later] = fields;
  const hasLater = later.length > 0;
  const withLater = (key: number, state: Values): number => {
    for (let i = 0; i < later.length; i++) key = withField(key, later[i]!, state);
    return key;
  };
  return (state: State<string>): number => {
    const { row, col } = state;
    const inside = row >= 0 && row < rows && col >= 0 && col < cols;
    if (!(inside && Math.floor(row) === row && Math.floor(col) === col)) return offGrid(row, col);
    const cell = row * cols + col;
    if (first === undefined) return cell;
    const key = withField(cell, first, state);
    return hasLater ? withLater(key, state) : key;
  };
}

function withField(key: number, field: StateField, state: Values): number {
  const value = field.read(state);
  const { range } = field;
  if (!((value | 0) === value && value >= 0 && value < range)) check(field, value);
  return key * range + value;
}

function stateMaker(cols: number, perCell: number, fields: StateField[]): Space<string>["stateOf"] {
  const [first, ...later] = fields;
  const firstUnit = perCell / (first?.range ?? 1);
  return (key: number): State<string> => {
    const cell = quotient(key, perCell);
    const row = quotient(cell, cols);
    // An empty literal has room for four properties. `{ row, col }` has room for no more.
    const state: Record<string, number> = {};
    state.row = row;
    // The difference is whole already. `floor` makes V8 store it as an integer.
    state.col = Math.floor(cell - row * cols);
    if (first === undefined) return state as State<string>;
    let rest = key - cell * perCell;
    let unit = firstUnit;
    let value = quotient(rest, unit);
    first.write(state, value);
    for (let i = 0; i < later.length; i++) {
      rest -= value * unit;
      unit /= later[i]!.range;
      value = quotient(rest, unit);
      later[i]!.write(state, value);
    }
    return state as State<string>;
  };
}

/** Whole division. V8 divides small numbers sooner if it is told that they are. */
function quotient(a: number, b: number): number {
  return a < 2 ** 31 ? (a / b) | 0 : Math.floor(a / b);
}

/** The full check, for a value that is no small integer in range. */
function check({ name, range }: StateField, value: number): void {
  if (Number.isInteger(value) && value >= 0 && value < range) return;
  refuse(name, `a whole number from 0 to ${range - 1}`, value);
}

function offGrid(row: number, col: number): number {
  if (Number.isInteger(row) && Number.isInteger(col)) return Key.OffGrid;
  throw new RangeError(
    `row and col must be whole numbers, but are ${shown(row)} and ${shown(col)}`,
  );
}
