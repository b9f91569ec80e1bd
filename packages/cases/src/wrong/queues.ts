import type { Node } from "./state-graph.js";

/**
 * First in first out; a stack; a 0-1 deque; cheapest first, with ties going to the oldest, the
 * newest, the top left or by chance; or a heap that is appended to without sifting.
 */
export type Discipline =
  "fifo" | "stack" | "deque" | "oldest" | "newest" | "top-left" | "chance" | "unsifted";

export interface Arrival {
  readonly node: Node;
  readonly cost: number;
  /** The lower goes first among equal costs. */
  readonly tie: number;
}

/** A learner's queue. */
export class Queue {
  readonly #discipline: Discipline;
  readonly #isHeap: boolean;
  readonly #items: Arrival[] = [];
  #head = 0;
  /** What was pushed to the front, the latest last. */
  readonly #front: Arrival[] = [];
  #pushed = 0;
  #chance: number;

  constructor(discipline: Discipline, seed: number) {
    this.#discipline = discipline;
    this.#isHeap = discipline !== "fifo" && discipline !== "stack" && discipline !== "deque";
    this.#chance = seed + 1;
  }

  push(node: Node, cost: number, isFree: boolean): void {
    const arrival = { node, cost, tie: this.#isHeap ? this.#tieFor(node) : 0 };
    const discipline = this.#discipline;
    if (discipline === "stack" || (discipline === "deque" && isFree)) this.#front.push(arrival);
    else if (!this.#isHeap || discipline === "unsifted") this.#items.push(arrival);
    else this.#rise(this.#items.length, arrival);
  }

  pop(): Arrival | undefined {
    const items = this.#items;
    if (this.#front.length > 0) return this.#front.pop();
    if (!this.#isHeap) return this.#head < items.length ? items[this.#head++] : undefined;
    const last = items.pop();
    if (!last || items.length === 0) return last;
    // As Python's heapq does it, which matters once the heap is out of order.
    const first = items[0];
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && !precedes(items[child]!, items[child + 1]!)) child++;
      items[hole] = items[child]!;
      hole = child;
    }
    this.#rise(hole, last);
    return first;
  }

  #rise(from: number, arrival: Arrival): void {
    const items = this.#items;
    let hole = from;
    for (; hole > 0 && precedes(arrival, items[(hole - 1) >> 1]!); hole = (hole - 1) >> 1) {
      items[hole] = items[(hole - 1) >> 1]!;
    }
    items[hole] = arrival;
  }

  #tieFor(node: Node): number {
    const age = this.#pushed++;
    if (this.#discipline === "oldest") return age;
    if (this.#discipline === "newest") return -age;
    if (this.#discipline === "top-left") return node.cell * 2 ** 20 + age;
    if (this.#discipline === "unsifted") return node.key;
    this.#chance = (this.#chance * 48271) % 0x7fffffff;
    return this.#chance;
  }
}

function precedes(a: Arrival, b: Arrival): boolean {
  return a.cost < b.cost || (a.cost === b.cost && a.tie < b.tie);
}
