import type { Cell } from "../grid.js";

/** A cell, and a whole number for each declared field. */
export type State<Field extends string = never> = Cell & { readonly [Name in Field]: number };

/** Where a search begins and how it may move. */
export interface Rules<Field extends string = never> {
  /** The state beyond the cell: each field's name, and how many values it takes, from 0. */
  readonly state?: Readonly<Record<Field, number>> | undefined;
  /** The states that cost nothing to reach. */
  readonly starts: readonly NoInfer<State<Field>>[];
  /**
   * Calls `go` for each move. A cost is 0 or more, and 1 if left out or undefined. An action names
   * the move in the route's steps. A move off the grid is dropped, and so is one that costs Infinity.
   *
   * The third argument is the total cost so far, at `from`. Moves may depend on it if arriving
   * sooner is never worse, as with a fire that only spreads. If it can be worse, as with a door
   * that opens later, the time must be a field of the state.
   */
  moves(
    from: NoInfer<State<Field>>,
    go: (to: NoInfer<State<Field>>, cost?: number, action?: string) => void,
    // Always one number. It is a rest so that code which calls `moves(from, go)` still compiles.
    ...cost: number[]
  ): void;
  /** States that cost more than this count as out of reach. */
  readonly maxCost?: number | undefined;
  /**
   * The search throws a RangeError rather than reach more states than this. Left out, there is no
   * limit if at most 2^27 states are declared, and a limit of 2^24 otherwise.
   */
  readonly maxStates?: number | undefined;
}

/** Where a search ends. */
export interface Goal<Field extends string = never> {
  goal(state: State<Field>): boolean;
  /** A lower bound on the cost still to pay, which turns the search into A*. */
  estimate?: ((state: State<Field>) => number) | undefined;
}

/**
 * A state on a route, with the total cost so far and the action of the move that led to it, if
 * that move gave one. A state field named `action` takes the place of the move's.
 */
export type Step<Field extends string = never> = State<Field> & {
  readonly cost: number;
} & ("action" extends (string extends Field ? never : Field)
    ? unknown
    : { readonly action?: string });

/** A route. The first step is a start. */
export interface Path<Field extends string = never> {
  readonly cost: number;
  readonly steps: Step<Field>[];
}
