import { resized } from "./column.js";
import { Node } from "./lookup.js";

const FIRST_CAPACITY = 64;

/** A binary min-heap of nodes by priority, in two parallel arrays. */
export class Heap {
  size = 0;
  #nodes = new Int32Array(FIRST_CAPACITY);
  #priorities = new Float64Array(FIRST_CAPACITY);

  get bytes(): number {
    return 12 * this.#nodes.length;
  }

  /** The least priority held, or Infinity when empty. */
  get least(): number {
    return this.size > 0 ? this.#priorities[0]! : Infinity;
  }

  push(node: number, priority: number): void {
    let hole = this.size++;
    if (hole === this.#nodes.length) this.#grow();
    const nodes = this.#nodes;
    const priorities = this.#priorities;
    for (let parent = (hole - 1) >> 1; hole > 0 && priority <= priorities[parent]!; ) {
      nodes[hole] = nodes[parent]!;
      priorities[hole] = priorities[parent]!;
      hole = parent;
      parent = (hole - 1) >> 1;
    }
    nodes[hole] = node;
    priorities[hole] = priority;
  }

  pop(): number {
    if (this.size === 0) return Node.None;
    const nodes = this.#nodes;
    const priorities = this.#priorities;
    const top = nodes[0]!;
    const last = --this.size;
    const priority = priorities[last]!;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      // No branch, as a processor cannot predict this one. If it picks `last`, the loop ends.
      child += +(priorities[child + 1]! < priorities[child]!);
      if (priority <= priorities[child]!) break;
      nodes[hole] = nodes[child]!;
      priorities[hole] = priorities[child]!;
      hole = child;
    }
    nodes[hole] = nodes[last]!;
    priorities[hole] = priority;
    return top;
  }

  #grow(): void {
    this.#nodes = resized(this.#nodes, 2 * this.#nodes.length);
    this.#priorities = resized(this.#priorities, this.#nodes.length);
  }
}
