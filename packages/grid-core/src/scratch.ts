/** Arrays up to this long are kept, because allocating one costs more than solving a small case. */
const KEPT_LENGTH = 1 << 14;

/**
 * Working memory for one purpose in one search at a time. A long array is always a fresh one, whose
 * pages cost nothing until they are touched: asking for the worst case's length is free.
 */
export class Scratch<T extends Uint8Array | Uint16Array | Int32Array> {
  readonly #Kind: new (
    length: number,
  ) => T;
  #kept: T | undefined;

  constructor(Kind: new (length: number) => T) {
    this.#Kind = Kind;
  }

  /** An array of at least this length, holding anything. */
  take(length: number): T {
    if (length > KEPT_LENGTH) return new this.#Kind(length);
    this.#kept ??= new this.#Kind(KEPT_LENGTH);
    return this.#kept;
  }

  /** An array that begins with this many zeros. */
  zeros(length: number): T {
    const array = this.take(length);
    if (array === this.#kept) array.fill(0, 0, length);
    return array;
  }

  /** An array that begins with a copy of these values. */
  copyOf(values: Uint8Array): T {
    const array = this.take(values.length);
    array.set(values);
    return array;
  }
}
