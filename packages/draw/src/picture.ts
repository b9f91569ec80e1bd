import type { Cell } from "@gridwalk/grid-core";
import type { Board } from "@gridwalk/grid-core/internal";
import type { Solver, Step } from "../problems/problem.js";

// An `art` is the id of a shape in the problem's assets/art.svg, drawn around the origin.

export type Tint = "green" | "cyan" | "magenta" | "dim" | "bold";

/** A kind of cell. */
export interface Terrain {
  /** As `toRows` spells it. */
  readonly glyph: string;
  readonly name: string;
  readonly art?: string;
  /** As a terminal shows it. Nothing enters a solid cell, whose symbol fills its whole width. */
  readonly symbol: string;
  readonly tint: Tint;
  readonly solid?: true;
  /** What a terminal shows in place of the line, where the route passes. */
  readonly onRoute?: string;
}

/** The start or the goal. */
export interface End {
  readonly letter: string;
  readonly name: string;
}

/** A sign of what happens in a cell of the route. */
export interface Mark {
  readonly meaning: string;
  readonly art: string;
  /** Whether it stands in the cell's corner, and not on the line. */
  readonly aside?: true;
  /** Whether its art is as large as a cell. Otherwise it is a badge, a third of that. */
  readonly fillsCell?: true;
  /** In a terminal, `symbol` takes the line's place and `suffix` follows it. */
  readonly symbol?: string;
  readonly suffix?: string;
  readonly tint?: Tint;
}

/** A run of steps, told in a few words. */
export interface Stage<S extends Step = Step> {
  readonly text: string;
  readonly last: S;
}

/** What can be reached where the goal cannot, and the reason in a sentence or two. */
export interface DeadEnd {
  reaches(cell: Cell): boolean;
  readonly why: string;
}

/** How one problem is shown, in every form. It also runs in the page, so it uses nothing of Node. */
export interface Picture<P extends Board = Board, S extends Step = Step> {
  readonly solver: Solver<P, S>;
  /** The first is plain floor, which also lies under any glyph that is not listed. */
  readonly terrains: readonly Terrain[];
  readonly start: End;
  readonly goal: End;
  /** What the line is called, and what its cost counts: "route" and "seconds". */
  readonly routeName: string;
  readonly costName: string;
  /** Every mark, in the legend's order. */
  readonly marks: readonly Mark[];
  /** A cost with its unit. */
  amount(cost: number): string;
  /** The marks that one step earns, given its neighbours. */
  marksAt(steps: readonly S[], index: number): Mark[];
  stages(steps: readonly S[], terrainAt: (cell: Cell) => Terrain): Stage<S>[];
  /** The state that the grid hides, in a few words. */
  state(step: S): string;
  deadEnd(puzzle: P): DeadEnd;
}
