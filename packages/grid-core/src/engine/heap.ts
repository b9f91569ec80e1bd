/** A binary min-heap of integers by priority, in two parallel arrays. */
export class Heap {
  readonly #items: number[] = [];
  readonly #priorities: number[] = [];

  /** The least priority held, or Infinity when empty. */
  get least(): number {
    return this.#items.length > 0 ? this.#priorities[0]! : Infinity;
  }

  push(item: number, priority: number): void {
    let hole = this.#items.length;
    this.#items.push(item);
    this.#priorities.push(priority);
    while (hole > 0 && priority <= this.#priorities[(hole - 1) >> 1]!) {
      hole = this.#fill(hole, (hole - 1) >> 1);
    }
    this.#items[hole] = item;
    this.#priorities[hole] = priority;
  }

  pop(): number | undefined {
    const priorities = this.#priorities;
    const top = this.#items[0];
    const item = this.#items.pop()!;
    const priority = priorities.pop()!;
    if (priorities.length === 0) return top;
    let hole = 0;
    for (let child = 1; child < priorities.length; child = 2 * hole + 1) {
      if (child + 1 < priorities.length && priorities[child + 1]! < priorities[child]!) child++;
      if (priority <= priorities[child]!) break;
      hole = this.#fill(hole, child);
    }
    this.#items[hole] = item;
    priorities[hole] = priority;
    return top;
  }

  /** Moves an entry into the hole, and gives the hole that this leaves. */
  #fill(hole: number, from: number): number {
    this.#items[hole] = this.#items[from]!;
    this.#priorities[hole] = this.#priorities[from]!;
    return from;
  }
}
