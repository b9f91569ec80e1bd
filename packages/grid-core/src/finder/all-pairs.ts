import type { Cell } from "../grid.js";
import type { CornerGraph, Router } from "./corner-graph.js";
import type { Links } from "./links.js";

/** The set-up tries every link once for each corner. This many tries take some 20 ms. */
const MOST_TRIES = 2 ** 21;
/** Their table takes 2 MiB. */
const MOST_CORNERS = 512;

/** Where corners are few, a table of the least cost between every two, so that nothing is searched. */
export class AllPairs implements Router {
  readonly #graph: CornerGraph;
  readonly #table: Float64Array;

  static suits({ size, links }: CornerGraph): boolean {
    return size <= MOST_CORNERS && size * links.count <= MOST_TRIES;
  }

  constructor(graph: CornerGraph) {
    const { size } = graph;
    this.#graph = graph;
    this.#table = new Float64Array(size * size).fill(Infinity);
    for (let from = 0; from < size; from++)
      graph.fillCosts(from, this.#table.subarray(from * size));
  }

  route(first: Links, last: Links, _goal: Cell, bends: number[]): number {
    const table = this.#table;
    const { size, firstLinks, links, floor } = this.#graph;
    let least = Infinity;
    let entry = 0;
    let corner = 0;
    for (let i = 0; i < first.count; i++) {
      const from = first.corners[i]!;
      for (let j = 0; j < last.count; j++) {
        const cost = first.costs[i]! + table[from * size + last.corners[j]!]! + last.costs[j]!;
        if (cost >= least) continue;
        least = cost;
        entry = from;
        corner = last.corners[j]!;
      }
    }
    const row = entry * size;
    bends.push(floor.corners[corner]!);
    while (corner !== entry) {
      let link = firstLinks[corner]!;
      while (table[row + links.corners[link]!]! + links.costs[link]! !== table[row + corner])
        link++;
      corner = links.corners[link]!;
      bends.push(floor.corners[corner]!);
    }
    return least;
  }
}
