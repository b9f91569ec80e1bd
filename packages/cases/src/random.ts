/** A seeded source of chance. It uses only whole-number arithmetic, so every machine gets the same. */
export class Random {
  #state: number;

  /** Each `purpose` has its own stream, so that one use of a seed never shifts another. */
  constructor(seed: number, purpose = "") {
    this.#state = 0;
    for (const char of `${seed} ${purpose}`) {
      this.#state = Math.imul(this.#state ^ char.charCodeAt(0), 0x01000193);
      this.#state = this.fraction() * 2 ** 32;
    }
  }

  /** From 0 up to, but not including, 1: a Weyl sequence through MurmurHash3's finaliser. */
  fraction(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** A whole number, with both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.between(0, items.length - 1)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [order[last], order[other]] = [order[other]!, order[last]!];
    }
    return order;
  }
}
