/** Gives its items cheapest first, and ties in the order that they came. It may grow as it is read. */
export class CostQueue<Item> {
  readonly #buckets = new Map<number, Item[]>();
  /** The costs that have a bucket, dearest first. */
  readonly #costs: number[] = [];

  /** The cost must be at least that of the item last given. */
  push(cost: number, item: Item): void {
    const bucket = this.#buckets.get(cost);
    if (bucket) {
      bucket.push(item);
      return;
    }
    this.#buckets.set(cost, [item]);
    this.#costs.splice(this.#costs.findLastIndex((each) => each > cost) + 1, 0, cost);
  }

  *[Symbol.iterator](): Generator<[cost: number, item: Item]> {
    for (let cost = this.#costs.pop(); cost !== undefined; cost = this.#costs.pop()) {
      for (const item of this.#buckets.get(cost)!) yield [cost, item];
      this.#buckets.delete(cost);
    }
  }
}
