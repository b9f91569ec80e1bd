declare module "l1-path-finder" {
  import type { NdArray } from "ndarray";

  interface Planner {
    /** The cost, or Infinity. It adds the row and the column of each bend to `bends`. */
    search(row: number, col: number, toRow: number, toCol: number, bends: number[]): number;
  }
  export default function createPlanner(walls: NdArray): Planner;
}
