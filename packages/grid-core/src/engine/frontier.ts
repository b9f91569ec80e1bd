import { Heap } from "./heap.js";
import { Node } from "./lookup.js";

const BUCKETS = 256;

/**
 * A priority queue that suits itself to the costs. A whole number near the current priority goes
 * in a ring of buckets, at constant cost; a fraction or a far jump goes in a heap. Among equals
 * the newest leaves first, which takes A* straight down a tie instead of across it.
 */
export class Frontier {
  readonly #ring: number[][] = Array(BUCKETS);
  readonly #heap = new Heap();
  #inRing = 0;
  /** The ring holds priorities from here up to, but not including, BUCKETS further on. */
  #current = 0;

  constructor(firstPriority: number) {
    this.#current = firstPriority;
  }

  push(item: number, priority: number): void {
    const ahead = priority - this.#current;
    if (ahead >= 0 && ahead < BUCKETS && (priority | 0) === priority) {
      const slot = priority & (BUCKETS - 1);
      this.#ring[slot] ??= [];
      this.#ring[slot].push(item);
      this.#inRing++;
    } else {
      this.#heap.push(item, priority);
    }
  }

  /** An item of least priority, or none when empty. */
  pop(): number {
    const least = this.#heap.least;
    for (; this.#inRing > 0 && this.#current <= least; this.#current++) {
      const bucket = this.#ring[this.#current & (BUCKETS - 1)];
      if (bucket !== undefined && bucket.length > 0) {
        this.#inRing--;
        return bucket.pop()!;
      }
    }
    if (this.#inRing === 0 && least < 2 ** 31) this.#current = least | 0;
    return this.#heap.pop() ?? Node.None;
  }
}
