/** Dijkstra or A* over numbered states. Its arrays are made once, and stamped for each query. */
export class Searcher {
  readonly costs: Float64Array;
  readonly parents: Int32Array;
  readonly stamps: Int32Array;
  readonly items: number[] = [];
  readonly keys: number[] = [];
  stamp = 0;

  constructor(size: number) {
    this.costs = new Float64Array(size);
    this.parents = new Int32Array(size);
    this.stamps = new Int32Array(size);
  }

  begin(start: number): void {
    this.stamp += 2;
    this.items.length = this.keys.length = 0;
    this.offer(start, -1, 0, 0);
  }

  offer(state: number, parent: number, cost: number, key: number): void {
    const { items, keys } = this;
    if (this.stamps[state]! >= this.stamp && this.costs[state]! <= cost) return;
    this.stamps[state] = this.stamp;
    this.costs[state] = cost;
    this.parents[state] = parent;
    let at = items.length;
    for (; at > 0 && key <= keys[(at - 1) >> 1]!; at = (at - 1) >> 1) {
      items[at] = items[(at - 1) >> 1]!;
      keys[at] = keys[(at - 1) >> 1]!;
    }
    items[at] = state;
    keys[at] = key;
  }

  /** The next state to expand, or -1. */
  next(): number {
    const { items, keys } = this;
    while (items.length > 0) {
      const top = items[0]!;
      const item = items.pop()!;
      const key = keys.pop()!;
      let at = 0;
      for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
        if (child + 1 < items.length && keys[child + 1]! < keys[child]!) child++;
        if (key <= keys[child]!) break;
        items[at] = items[child]!;
        keys[at] = keys[child]!;
      }
      if (items.length > 0) {
        items[at] = item;
        keys[at] = key;
      }
      if (this.stamps[top] === this.stamp) {
        this.stamps[top]!++;
        return top;
      }
    }
    return -1;
  }
}

export function trace(parents: Int32Array, end: number): number[] {
  const route: number[] = [];
  for (let state = end; state >= 0; state = parents[state]!) route.push(state);
  return route.reverse();
}
