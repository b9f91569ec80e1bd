// Work is counted in cells and states, never in time, so that a limit falls alike on every machine.

/** In a field, since V8 would allocate for each new value of a variable that has held Infinity. */
const budget = { left: Infinity };
let refusal: () => Error;

/** Counts cells that a problem's rules are given, or states that they are asked about. */
export function spend(effort: number): void {
  budget.left -= effort;
  if (budget.left < 0) throw refusal();
}

/** Runs work that never waits, and gives the effort that is left. Past `most`, it throws `refuse()`. */
export function withinEffort<T>(
  most: number,
  refuse: () => Error,
  run: () => T,
): [result: T, left: number] {
  [budget.left, refusal] = [most, refuse];
  try {
    return [run(), budget.left];
  } finally {
    budget.left = Infinity;
  }
}
