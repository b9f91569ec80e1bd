import { type Column, resized } from "./column.js";
import { Frontier } from "./frontier.js";
import { Lookup } from "./lookup.js";

const FIRST_CAPACITY = 256;

/**
 * The search tree: a node for each state reached, numbered in the order that they came.
 * A column stays narrow until a value comes that it cannot hold.
 */
export class Tree {
  count = 0;
  keys: Column = new Int32Array(FIRST_CAPACITY);
  costs: Column = new Int32Array(FIRST_CAPACITY);
  parents = new Int32Array(FIRST_CAPACITY);
  /** The number of each node's action, or 0 for none. */
  actions: Column = new Uint8Array(FIRST_CAPACITY);
  expanded = new Uint8Array(FIRST_CAPACITY);
  #frontier: Frontier | undefined;
  readonly lookup: Lookup = new Lookup(this);
  #keyCount = 0;

  /** The memory held, at most. */
  get bytes(): number {
    return 29 * this.parents.length + this.lookup.bytes + (this.#frontier?.bytes ?? 0);
  }

  /** Empties the tree, for keys below `keyCount`. */
  reset(keyCount: number): void {
    this.lookup.reset(keyCount);
    this.expanded.fill(0, 0, this.count);
    this.count = 0;
    this.#keyCount = keyCount;
  }

  /** A queue for the nodes that wait to be expanded. It is reused along with the tree. */
  emptyFrontier(firstPriority: number): Frontier {
    this.#frontier ??= new Frontier();
    this.#frontier.reset(firstPriority);
    return this.#frontier;
  }

  add(key: number): number {
    const node = this.count++;
    if (node === this.parents.length) this.#grow();
    const { keys } = this;
    keys[node] = key;
    if (keys[node] !== key) this.#widen("keys", node, key);
    this.lookup.add(key, node);
    return node;
  }

  /** Records the move that reaches a node. */
  link(node: number, parent: number, cost: number, action: number): void {
    const { costs } = this;
    this.parents[node] = parent;
    costs[node] = cost;
    this.actions[node] = action;
    if (costs[node] !== cost) this.#widen("costs", node, cost);
    if (action > 255) this.#widen("actions", node, action);
  }

  #widen(name: "keys" | "costs" | "actions", node: number, value: number): void {
    const column = this[name];
    if (!(column instanceof Float64Array)) {
      this[name] = new Float64Array(column.length);
      this[name].set(column.subarray(0, this.count));
    }
    this[name][node] = value;
  }

  #grow(): void {
    // Memory costs nothing until it is touched, so long strides are cheaper than many copies.
    const room = this.parents.length;
    const fitsAll = this.#keyCount > room && this.#keyCount <= 32 * room;
    const length = fitsAll ? this.#keyCount : 4 * room;
    this.keys = resized(this.keys, length);
    this.costs = resized(this.costs, length);
    this.parents = resized(this.parents, length);
    this.actions = resized(this.actions, length);
    this.expanded = resized(this.expanded, length);
  }
}
