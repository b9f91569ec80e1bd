/** A least-cost route. Iterate it to get the steps one at a time, without holding them all. */
export interface Route<Step> extends Iterable<Step> {
  readonly cost: number;
  /** Every step, from the start. Built on first use. */
  readonly steps: Step[];
}

/** A route at its most compact: the heading of each move from one cell to the next. */
export interface Way {
  readonly cost: number;
  readonly moves: Uint8Array;
}

export function lazyRoute<Step>(cost: number, walk: () => Generator<Step>): Route<Step> {
  let steps: Step[] | undefined;
  return {
    cost,
    get steps(): Step[] {
      steps ??= [...walk()];
      return steps;
    },
    [Symbol.iterator]: walk,
  };
}
