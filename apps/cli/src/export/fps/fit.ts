import type { Test } from "../tests.js";
import { limitFor } from "../time-limit.js";
import { chooseTests, mistakesIn, mostCellsIn } from "./choose.js";
import { type Judge, LEAST_TESTS } from "./judges.js";

/** Tests that a judge takes, and a time limit for them. */
export interface Fit {
  readonly tests: readonly Test[];
  readonly seconds: number;
  /** The limit that plain programs need for these tests. */
  readonly needed: number;
}

/** The tests and the limit for a judge. `own` is the problem's limit, and `given` the user's. */
export function fit(all: readonly Test[], judge: Judge, own: number, given?: number): Fit {
  // HUSTOJ runs the first sample too.
  const extra = judge.sumsTime ? (all.find(({ isSample }) => isSample)?.seconds ?? 0) : 0;
  const need = (tests: readonly Test[]): number => {
    const times = tests.map(({ seconds }) => seconds);
    return limitFor(judge.sumsTime ? times.reduce((a, b) => a + b, extra) : Math.max(...times));
  };
  const choose = (seconds: number, isInTime: (tests: readonly Test[]) => boolean): Test[] =>
    chooseTests(all, {
      tests: judge.mostTests(seconds),
      // One megabyte is kept for the statement and the tags.
      bytes: (judge.fileMegabytes - 1) * 2 ** 20,
      isInTime,
    });
  if (given !== undefined) {
    const tests = choose(given, () => true);
    return { tests, seconds: given, needed: need(tests) };
  }

  // Where a longer limit costs tests, each limit is tried. Elsewhere, the longest takes the most.
  const { mostSeconds } = judge;
  const costsTests = judge.mostTests(mostSeconds) < judge.mostTests(1);
  const limits = costsTests
    ? Array.from({ length: mostSeconds }, (_, at) => at + 1)
    : [mostSeconds];
  const quickest = all.toSorted((a, b) => a.seconds - b.seconds).slice(0, LEAST_TESTS);
  const [tests = all.filter((test) => quickest.includes(test))] = limits
    .map((seconds) => choose(seconds, (some) => need(some) <= seconds))
    .filter(({ length }) => length >= quickest.length)
    .sort(byCatch);
  const needed = need(tests);
  const seconds = Math.min(Math.max(needed, own), mostSeconds);
  const hasRoom = judge.mostTests(seconds) >= tests.length;
  return { tests, seconds: hasRoom ? seconds : needed, needed };
}

/** The best first. Size counts most, since no small test shows a slow program or a short array. */
function byCatch(a: readonly Test[], b: readonly Test[]): number {
  return (
    mostCellsIn(b) - mostCellsIn(a) ||
    mistakesIn(b).size - mistakesIn(a).size ||
    b.length - a.length
  );
}
