import type { Rules } from "@gridwalk/grid-core";
import type { Board } from "@gridwalk/grid-core/internal";
import type { Step } from "../../problems/problem.js";
import type { Picture } from "../picture.js";
import type { Layout } from "./layout.js";

/** A field of the state, as the rules name it, and what to call each of its values. */
export interface Field<S extends Step, Name extends string> {
  readonly name: Name;
  readonly labels: readonly string[];
  valueAt(step: S): number;
}

/** What the page needs of a problem, beyond its picture. Its art has a `figure` and a `dial`. */
export interface Exhibit<P extends Board, S extends Step, Name extends string> {
  readonly picture: Picture<P, S>;
  /** The first field gives the rows of a cell's table, and any others its columns. */
  readonly fields: readonly Field<S, Name>[];
  /** Why a cell is more than one state. */
  readonly lesson: string;
  rules(puzzle: P): Rules<Name>;
  /** The CSS variables that move the art, `part` of the way from one step to the next. */
  pose(from: S, to: S, part: number): Record<string, string>;
  /** The layout as the judge's input, with one case. */
  write(layout: Layout): string;
}
