import { Frontier } from "../engine/frontier.js";
import { Node } from "../engine/lookup.js";
import type { Cell } from "../grid.js";
import type { Floor } from "./floor.js";
import { Links } from "./links.js";

/** A way to find routes in a graph of corners. */
export interface Router {
  /**
   * The least cost from one end to the other, given their links, which the graph must join.
   * Adds the index of each corner on the route to `bends`, the last one first.
   */
  route(first: Links, last: Links, goal: Cell, bends: number[]): number;
}

/** The corners of a floor, and the links between them. Its least costs are those of the grid. */
export class CornerGraph {
  readonly floor: Floor;
  readonly size: number;
  /** The links of corner n are those from `firstLinks[n]` up to `firstLinks[n + 1]`. */
  readonly firstLinks: Int32Array;
  readonly links: Links = new Links();
  /** For each corner, the first corner of its component: of all those that it has a route to. */
  readonly #roots: Int32Array;
  /** The corners, a component at a time. */
  readonly #members: Int32Array;
  readonly #frontier = new Frontier();

  constructor(floor: Floor) {
    this.floor = floor;
    this.size = floor.corners.length;
    this.firstLinks = new Int32Array(this.size + 1);
    floor.corners.forEach((index, corner) => {
      floor.addLinks(index, this.links);
      this.firstLinks[corner + 1] = this.links.count;
    });
    this.#roots = new Int32Array(this.size).fill(Node.None);
    this.#members = new Int32Array(this.size);
    for (let root = 0, count = 0; root < this.size; root++) {
      if (this.#roots[root] === Node.None) count = this.#addComponent(root, count);
    }
  }

  /** Whether there is a route between two ends with these links. */
  joins(first: Links, last: Links): boolean {
    if (first.count === 0 || last.count === 0) return false;
    return this.#roots[first.corners[0]!] === this.#roots[last.corners[0]!];
  }

  *components(): Generator<Int32Array> {
    const members = this.#members;
    for (let from = 0, to = 1; to <= this.size; to++) {
      if (to < this.size && this.#roots[members[to]!] === members[from]) continue;
      yield members.subarray(from, to);
      from = to;
    }
  }

  /** Dijkstra's algorithm. `least` must hold Infinity for each corner of the source's component. */
  fillCosts(source: number, least: Float64Array): void {
    const { firstLinks } = this;
    const { corners, costs } = this.links;
    const frontier = this.#frontier;
    frontier.reset(0);
    least[source] = 0;
    for (let from = source; from !== Node.None; from = frontier.pop()) {
      const soFar = least[from]!;
      if (soFar < frontier.last) continue;
      for (let link = firstLinks[from]!, end = firstLinks[from + 1]!; link < end; link++) {
        const to = corners[link]!;
        const cost = soFar + costs[link]!;
        if (cost >= least[to]!) continue;
        least[to] = cost;
        frontier.push(to, cost);
      }
    }
  }

  /** Puts the root's component after the first `count` members, and gives the new count. */
  #addComponent(root: number, count: number): number {
    const [roots, members] = [this.#roots, this.#members];
    roots[root] = members[count] = root;
    for (let next = count++; next < count; next++) {
      const from = members[next]!;
      for (let link = this.firstLinks[from]!; link < this.firstLinks[from + 1]!; link++) {
        const to = this.links.corners[link]!;
        if (roots[to] !== Node.None) continue;
        roots[to] = root;
        members[count++] = to;
      }
    }
    return count;
  }
}
