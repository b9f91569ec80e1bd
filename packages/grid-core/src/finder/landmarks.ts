import { Frontier } from "../engine/frontier.js";
import { Node } from "../engine/lookup.js";
import type { Cell } from "../grid.js";
import type { CornerGraph, Router } from "./corner-graph.js";
import type { Links } from "./links.js";

const enum Count {
  /** How many of the landmarks one search asks: those that say most about its start. */
  Asked = 4,
}

/** What is kept for a corner. The slots lie side by side, as a search reads them together. */
const enum Slot {
  /** The number of the last search that saw the corner, so that nothing need be cleared. */
  Search,
  Cost,
  Estimate,
  Parent,
  /** The number of the last search whose goal has a link to the corner. */
  Exit,
  Row,
  Col,
  /** Its cost from the first landmark, and then from each of the other 15. */
  Landmark,
  Size = Landmark + 16,
}

/**
 * A* over the corners. A few corners, far apart, are landmarks, whose cost to every corner is known.
 * If one is 90 from here and 20 from the goal, then the goal is at least 70 from here.
 */
export class Landmarks implements Router {
  readonly #graph: CornerGraph;
  readonly #slots: Float64Array;
  readonly #frontier = new Frontier();
  /** The slots of the landmarks that this search asks, and each one's cost to the goal. */
  readonly #asked = new Int32Array(Count.Asked);
  readonly #toGoal = new Float64Array(Count.Asked);
  readonly #bounds = new Float64Array(Count.Asked);
  #search = 0;

  constructor(graph: CornerGraph) {
    const { floor, size } = graph;
    this.#graph = graph;
    this.#slots = new Float64Array(size * Slot.Size);
    floor.corners.forEach((index, corner) => {
      const { row, col } = floor.cellAt(index);
      this.#slots[corner * Slot.Size + Slot.Row] = row;
      this.#slots[corner * Slot.Size + Slot.Col] = col;
    });
    const costs = new Float64Array(size).fill(Infinity);
    const nearest = costs.slice();
    for (const members of graph.components()) {
      let landmark = members[0]!;
      for (let slot = Slot.Landmark; slot < Slot.Size; slot++) {
        graph.fillCosts(landmark, costs);
        landmark = this.#keep(slot, members, costs, nearest);
      }
    }
  }

  route(first: Links, last: Links, goal: Cell, bends: number[]): number {
    const slots = this.#slots;
    const frontier = this.#frontier;
    const { firstLinks, links, floor } = this.#graph;
    const search = ++this.#search;
    this.#chooseLandmarks(first, last);
    for (let i = 0; i < last.count; i++) slots[last.corners[i]! * Slot.Size + Slot.Exit] = search;
    frontier.reset(0);
    this.#relax(first, 0, first.count, Node.None, goal);
    for (;;) {
      const corner = frontier.pop();
      const at = corner * Slot.Size;
      const total = slots[at + Slot.Cost]! + slots[at + Slot.Estimate]!;
      if (total < frontier.last) continue;
      if (slots[at + Slot.Exit] !== search) {
        this.#relax(links, firstLinks[corner]!, firstLinks[corner + 1]!, corner, goal);
        continue;
      }
      // From here no wall is in the way, so the estimate is exact.
      for (let on = corner; on !== Node.None; on = slots[on * Slot.Size + Slot.Parent]! | 0) {
        bends.push(floor.corners[on]!);
      }
      return total;
    }
  }

  #relax({ corners, costs }: Links, begin: number, end: number, from: number, goal: Cell): void {
    const slots = this.#slots;
    const search = this.#search;
    const soFar = from === Node.None ? 0 : slots[from * Slot.Size + Slot.Cost]!;
    for (let link = begin; link < end; link++) {
      const to = corners[link]!;
      const at = to * Slot.Size;
      const cost = soFar + costs[link]!;
      if (slots[at + Slot.Search] !== search) {
        slots[at + Slot.Search] = search;
        slots[at + Slot.Estimate] = this.#estimate(at, goal);
      } else if (cost >= slots[at + Slot.Cost]!) continue;
      slots[at + Slot.Cost] = cost;
      slots[at + Slot.Parent] = from;
      this.#frontier.push(to, cost + slots[at + Slot.Estimate]!);
    }
  }

  #estimate(at: number, { row, col }: Cell): number {
    const slots = this.#slots;
    const down = (slots[at + Slot.Row]! | 0) - row;
    let most = this.#graph.floor.distance(down, (slots[at + Slot.Col]! | 0) - col);
    for (let i = 0; i < Count.Asked; i++) {
      const bound = Math.abs(slots[at + this.#asked[i]!]! - this.#toGoal[i]!);
      if (bound > most) most = bound;
    }
    return most;
  }

  #chooseLandmarks(first: Links, last: Links): void {
    const asked = this.#asked;
    const toGoal = this.#toGoal;
    const bounds = this.#bounds;
    const start = first.corners[0]! * Slot.Size;
    const goal = last.corners[0]! * Slot.Size;
    for (let i = 0; i < Count.Asked; i++) bounds[i] = -1;
    for (let slot = Slot.Landmark; slot < Slot.Size; slot++) {
      const bound = Math.abs(this.#slots[start + slot]! - this.#slots[goal + slot]!);
      let weakest = 0;
      for (let i = 1; i < Count.Asked; i++) if (bounds[i]! < bounds[weakest]!) weakest = i;
      if (bound <= bounds[weakest]!) continue;
      bounds[weakest] = bound;
      asked[weakest] = slot;
    }
    for (let i = 0; i < Count.Asked; i++) {
      let least = Infinity;
      for (let j = 0; j < last.count; j++) {
        const cost = this.#slots[last.corners[j]! * Slot.Size + asked[i]!]! + last.costs[j]!;
        if (cost < least) least = cost;
      }
      toGoal[i] = least;
    }
  }

  /** Moves a landmark's costs to their slots. Gives the corner that is now furthest from them all. */
  #keep(slot: number, members: Int32Array, costs: Float64Array, nearest: Float64Array): number {
    let furthest = members[0]!;
    for (let i = 0; i < members.length; i++) {
      const corner = members[i]!;
      this.#slots[corner * Slot.Size + slot] = costs[corner]!;
      nearest[corner] = Math.min(nearest[corner]!, costs[corner]!);
      costs[corner] = Infinity;
      if (nearest[corner]! > nearest[furthest]!) furthest = corner;
    }
    return furthest;
  }
}
