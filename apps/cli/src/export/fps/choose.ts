import { hasRoute } from "@gridwalk/problem";
import type { Test } from "../tests.js";

/** A further trap for a mistake is known to catch another form of it. Other tests only may. */
const MISTAKE_WEIGHT = 4;

/** How much a judge takes. */
export interface Room {
  readonly tests: number;
  readonly bytes: number;
  /** Whether a plain program can run all of these tests within the time limit. */
  isInTime(tests: readonly Test[]): boolean;
}

/**
 * The tests that fit, in the suite's order. The longest comes first, since only it shows a slow
 * program or a short array. Each next one catches the most mistakes that none before it catches. At
 * a tie, it is the one least like those before it.
 */
export function chooseTests(tests: readonly Test[], room: Room): Test[] {
  const chosen = new Set<Test>();
  const taken = new Map<string, number>();
  const sizes = new Map(tests.map((test) => [test, bytesIn(test)]));
  const traits = new Map(tests.map((test) => [test, traitsOf(test)]));
  const lead = (a: Test, b: Test): number =>
    chosen.size === 0
      ? a.input.length - b.input.length
      : caught(a) - caught(b) || novelty(a) - novelty(b);
  const caught = ({ file }: Test): number => file.catches.filter((id) => !taken.has(id)).length;
  const novelty = (test: Test): number =>
    traits.get(test)!.reduce((sum, trait) => {
      const weight = test.file.catches.some((id) => id === trait) ? MISTAKE_WEIGHT : 1;
      return sum + weight / (1 + (taken.get(trait) ?? 0));
    }, 0);

  for (let bytes = room.bytes; chosen.size < room.tests; ) {
    const fitting = tests.filter(
      (test) => !chosen.has(test) && sizes.get(test)! <= bytes && room.isInTime([...chosen, test]),
    );
    if (fitting.length === 0) break;
    const best = fitting.reduce((a, b) => (lead(b, a) > 0 ? b : a));
    chosen.add(best);
    bytes -= sizes.get(best)!;
    for (const trait of traits.get(best)!) taken.set(trait, (taken.get(trait) ?? 0) + 1);
  }
  return tests.filter((test) => chosen.has(test));
}

/** The ids of the mistakes that these tests were built to catch. */
export function mistakesIn(tests: readonly Test[]): Set<string> {
  return new Set(tests.flatMap(({ file }) => file.catches));
}

/** The number of cells in the largest grid of these tests. */
export function mostCellsIn(tests: readonly Test[]): number {
  const cases = tests.flatMap(({ file }) => file.cases);
  return cases.reduce((most, { puzzle }) => Math.max(most, puzzle.rows * puzzle.cols), 0);
}

function bytesIn({ input, output }: Test): number {
  return Buffer.byteLength(input) + Buffer.byteLength(output);
}

/** What tests can have in common: mistakes, a purpose, a rough size, and a case with no route. */
function traitsOf({ file, input }: Test): string[] {
  return [
    ...file.catches,
    `purpose: ${file.purpose}`,
    `size: ${`${input.length}`.length}`,
    ...(file.cases.every(hasRoute) ? [] : ["no route"]),
  ];
}
