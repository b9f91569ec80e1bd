import { NONE } from "./space.js";

/** Whole numbers take half the memory, until a value comes that is not one or does not fit. */
type Column = Uint8Array | Int32Array | Float64Array;

const FIRST_CAPACITY = 256;
/** A slot for every declared state is worth its memory once this share of them is reached. */
const DIRECT_SHARE = 1 / 64;
const MAX_DIRECT_SLOTS = 2 ** 27;

/**
 * The search tree: a node for each state reached, numbered in the order that they came.
 *
 * A key finds its node through a slot. The slots begin as a small hash table, so that a search
 * costs what it visits. Once there is room for every key, the key itself is the slot.
 */
export class Tree {
  count = 0;
  keys: Column = new Int32Array(FIRST_CAPACITY);
  costs: Column = new Int32Array(FIRST_CAPACITY);
  parents = new Int32Array(FIRST_CAPACITY);
  expanded = new Uint8Array(FIRST_CAPACITY);
  /** The number of each node's action, or 0 for none. */
  actions: Column = new Uint8Array(FIRST_CAPACITY);
  /** Each holds a node plus 1, or 0 if it is free. */
  #slots = new Int32Array(2 * FIRST_CAPACITY);
  /** How many of the slots the hash table takes, a power of 2; or 0 if the key is the slot. */
  #hashSlots = 0;
  #keyCount = 0;

  /** The memory held, in bytes, at most. */
  get bytes(): number {
    return 29 * this.parents.length + 4 * this.#slots.length;
  }

  /** Empties the tree, for keys below `keyCount`, in time linear in the nodes that it held. */
  reset(keyCount: number): void {
    if (this.#hashSlots > 0) this.#slots.fill(0, 0, this.#hashSlots);
    else for (let node = 0; node < this.count; node++) this.#slots[this.keys[node]!] = 0;
    this.count = 0;
    this.#keyCount = keyCount;
    this.#hashSlots = keyCount <= this.#slots.length ? 0 : 2 * FIRST_CAPACITY;
  }

  /** The slot that holds this key's node, or the free one that would. */
  slotOf(key: number): number {
    return this.#hashSlots === 0 ? key | 0 : this.#probe(key);
  }

  /** The node in a slot, or NONE. */
  nodeIn(slot: number): number {
    return this.#slots[slot]! - 1;
  }

  /** The newest node with this key, or NONE. */
  find(key: number): number {
    return key === NONE ? NONE : this.nodeIn(this.slotOf(key));
  }

  /** Adds a node in the key's slot. Slots found before this call are no longer valid. */
  add(slot: number, key: number): number {
    const node = this.count++;
    if (node === this.parents.length) this.#growNodes();
    if ((key | 0) !== key) this.keys = widened(this.keys);
    this.keys[node] = key;
    this.expanded[node] = 0;
    this.#slots[slot] = node + 1;
    if (2 * node === this.#hashSlots && node > 0) this.#growSlots();
    return node;
  }

  link(node: number, parent: number, cost: number, action: number): void {
    if ((cost | 0) !== cost) this.costs = widened(this.costs);
    if (action > 255) this.actions = widened(this.actions);
    this.parents[node] = parent;
    this.costs[node] = cost;
    this.actions[node] = action;
  }

  #probe(key: number): number {
    const mask = this.#hashSlots - 1;
    const mixed = Math.imul((key | 0) ^ Math.imul(key / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> Math.clz32(mask);
    for (; ; slot = (slot + 1) & mask) {
      const node = this.nodeIn(slot);
      if (node === NONE || this.keys[node] === key) return slot;
    }
  }

  #growSlots(): void {
    const keyCount = this.#keyCount;
    const isDirect = keyCount <= MAX_DIRECT_SLOTS && this.count >= keyCount * DIRECT_SHARE;
    const length = isDirect ? keyCount : 4 * this.#hashSlots;
    if (length > this.#slots.length) this.#slots = new Int32Array(length);
    else this.#slots.fill(0, 0, this.#hashSlots);
    this.#hashSlots = isDirect ? 0 : length;
    for (let node = 0; node < this.count; node++) {
      this.#slots[this.slotOf(this.keys[node]!)] = node + 1;
    }
  }

  #growNodes(): void {
    // Memory costs nothing until it is touched, so long strides are cheaper than many copies.
    const room = this.parents.length;
    const fitsAll = this.#keyCount > room && this.#keyCount <= 16 * room;
    const length = fitsAll ? this.#keyCount : 4 * room;
    this.keys = resized(this.keys, length);
    this.costs = resized(this.costs, length);
    this.parents = resized(this.parents, length);
    this.expanded = resized(this.expanded, length);
    this.actions = resized(this.actions, length);
  }
}

function widened(column: Column): Column {
  return column instanceof Float64Array ? column : new Float64Array(column);
}

function resized<Kind extends Column>(column: Kind, length: number): Kind {
  const copy = new (column.constructor as new (length: number) => Kind)(length);
  copy.set(column);
  return copy;
}
