export function checkedAmount(name: string, amount: number): number {
  return typeof amount === "number" && amount >= 0
    ? amount
    : refuse(name, "a number from 0 up", amount);
}

export function checkedCount(name: string, count: number): number {
  return Number.isInteger(count) && count >= 1
    ? count
    : refuse(name, "a whole number from 1 up", count);
}

/** A search has reached more states than `maxStates` allows. */
export class TooManyStates extends RangeError {
  /** What happened, without the advice, which only the author of the rules can follow. */
  readonly fact: string;

  constructor(fact: string) {
    super(
      `${fact}. Raise maxStates, or narrow the search with maxCost, an estimate or fewer values in a field`,
    );
    this.fact = fact;
  }
}

export function refuse(name: string, expected: string, actual: unknown): never {
  throw new RangeError(`${name} must be ${expected}, but is ${shown(actual)}`);
}

/** A value for a message, in which "1" must not look like 1. */
export function shown(value: unknown): unknown {
  return typeof value === "number" ? value : JSON.stringify(value);
}

/**
 * The most that still ties with this cost. Fractions added in another order round to another sum,
 * so a tie needs a margin. The margin stays far below 1, so whole numbers compare exactly.
 */
export function withMargin(cost: number): number {
  return cost + (cost < 1e8 ? cost * 1e-11 : 1e-3);
}
