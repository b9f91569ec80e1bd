import { resized } from "../engine/column.js";

/** A list of corners, each with the cost of getting there. */
export class Links {
  count = 0;
  corners = new Int32Array(16);
  costs = new Float64Array(16);

  add(corner: number, cost: number): void {
    if (this.count === this.corners.length) {
      this.corners = resized(this.corners, 2 * this.count);
      this.costs = resized(this.costs, 2 * this.count);
    }
    this.corners[this.count] = corner;
    this.costs[this.count++] = cost;
  }
}
