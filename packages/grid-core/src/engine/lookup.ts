import type { Column } from "./column.js";

export const enum Node {
  None = -1,
}

interface Nodes {
  readonly count: number;
  readonly keys: Column;
}

const FIRST_SLOTS = 1024;
/** A place for every key is worth its memory once that is at most this many bits for each node. */
const DIRECT_BITS = 2048;
export const MAX_DIRECT_KEYS = 2 ** 27;

export function hasBit(bits: Int32Array, key: number): boolean {
  return (bits[key >> 5]! & (1 << key)) !== 0;
}

/**
 * Finds the node that has a key.
 *
 * It begins as a small hash table, so that a search costs what it visits. When many of the keys
 * are in use, it gives every key a slot of its own; or just a bit, for as long as it is only asked
 * whether a key is known. Bits stay in the processor's cache where slots do not.
 */
export class Lookup {
  /** Each holds a node plus 1, or 0 if it is free. */
  #slots = new Int32Array(FIRST_SLOTS);
  /** How many of the slots the hash table takes, a power of 2; or 0 if there is no hashing. */
  #hashSlots = 0;
  #bits: Int32Array | undefined;
  #needsNodes = false;
  #keyCount = 0;
  readonly #nodes: Nodes;

  constructor(nodes: Nodes) {
    this.#nodes = nodes;
  }

  get bytes(): number {
    return this.#slots.byteLength + (this.#bits?.byteLength ?? 0);
  }

  /** Forgets every node, in time linear in their number, and prepares for keys below a limit. */
  reset(keyCount: number): void {
    const { count, keys } = this.#nodes;
    if (this.#hashSlots > 0) this.#slots.fill(0, 0, this.#hashSlots);
    else if (!this.#bits) for (let node = 0; node < count; node++) this.#slots[keys[node]!] = 0;
    this.#hashSlots = keyCount <= this.#slots.length ? 0 : FIRST_SLOTS;
    this.#bits = undefined;
    this.#needsNodes = false;
    this.#keyCount = keyCount;
  }

  has(key: number): boolean {
    const bits = this.#bits;
    return bits === undefined ? this.find(key) !== Node.None : hasBit(bits, key);
  }

  /** Must be called before `find`. */
  allowFind(): void {
    this.#needsNodes = true;
    if (this.#bits) this.#rebuild();
  }

  /** The newest node with this key. */
  find(key: number): number {
    return this.#slots[this.#hashSlots === 0 ? key : this.#probe(key)]! - 1;
  }

  add(key: number, node: number): void {
    const bits = this.#bits;
    if (bits !== undefined) bits[key >> 5]! |= 1 << key;
    else if (this.#hashSlots === 0) this.#slots[key] = node + 1;
    else if (2 * node < this.#hashSlots) this.#slots[this.#probe(key)] = node + 1;
    else this.#rebuild();
  }

  /** The slot that holds this key's node, or the free one that would. */
  #probe(key: number): number {
    const { keys } = this.#nodes;
    const slots = this.#slots;
    const mask = this.#hashSlots - 1;
    const mixed = Math.imul(key ^ Math.imul(key / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> Math.clz32(mask);
    while (slots[slot] !== 0 && keys[slots[slot]! - 1] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  #rebuild(): void {
    const { count, keys } = this.#nodes;
    const keyCount = this.#keyCount;
    const bitsNeeded = this.#needsNodes ? 32 * keyCount : keyCount;
    const isDirect = keyCount <= MAX_DIRECT_KEYS && bitsNeeded <= count * DIRECT_BITS;
    this.#slots.fill(0, 0, this.#hashSlots);
    // Four to eight slots for each node.
    this.#hashSlots = isDirect ? 0 : 8 << (31 - Math.clz32(count | 1));
    this.#bits = isDirect && !this.#needsNodes ? new Int32Array((keyCount >> 5) + 1) : undefined;
    const length = this.#hashSlots || keyCount;
    if (!this.#bits && length > this.#slots.length) this.#slots = new Int32Array(length);
    for (let node = 0; node < count; node++) this.add(keys[node]!, node);
  }
}
