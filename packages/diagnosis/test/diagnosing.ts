import { generateCase, leastSide, Random, withWalls } from "@gridwalk/cases";
import { entryNamed, extrasOf, problemOf } from "@gridwalk/catalogue";
import { Tester } from "@gridwalk/judge";
import { indexAt } from "@gridwalk/problem";
import { expect } from "vitest";
import { englishIn } from "../../../test-support/korean.js";
import { BUGS } from "../../../test-support/programs/bugs.js";
import { programOf } from "../../../test-support/programs/run.js";
import { diagnose, explanationOf } from "../src/index.js";

export { programOf };

const opened = new Map();

/** A bundled problem, with what it adds to its file. */
export async function bundled(name) {
  const entry = entryNamed(name);
  if (!opened.has(name))
    opened.set(name, {
      problem: problemOf(entry),
      extras: await extrasOf(entry),
    });
  return opened.get(name);
}

/** A diagnosis, with its words. */
export function inWords(diagnosis) {
  const { mistake, evidence, slip, hint } = explanationOf(diagnosis);
  return {
    ...diagnosis,
    mistake: mistake ? { id: mistake.id, text: mistake.en } : null,
    evidence: evidence.map(({ en }) => en),
    hint: hint?.en,
    note: slip?.en,
    korean: [mistake, ...evidence, slip, hint].map((note) => note?.ko).join(" "),
    notes: [slip?.en ?? [], hint?.en ?? []].flat(),
  };
}

/** Diagnoses a program from its failure on `input`, or else on the first random case that it fails. */
export async function diagnosed(
  { problem, extras = {} },
  runner,
  { input, sides, seed = 1, suite = { files: () => [] } } = {},
) {
  const tester = new Tester(problem, runner);
  const random = new Random(seed, "test");
  const least = leastSide(problem.layout);
  const given = input && [...problem.read(input)];
  for (let left = 20_000; left > 0; left--) {
    const cases = given?.map((puzzle) => problem.legalCase(puzzle)) ?? [
      generateCase(problem, random, sides ?? [least - 1, least + 6]),
    ];
    const failure = await tester.run(cases);
    if (failure.verdict === "AC" && given) break;
    if (failure.verdict === "AC") continue;
    return inWords(await diagnose({ tester, failure, seed, extras, suite, onProgress() {} }));
  }
  throw new Error("the program did not fail");
}

/** The bugs whose rows say what the report must hold. */
export const DIAGNOSED_BUGS = Object.entries(BUGS).flatMap(([problem, rows]) =>
  rows.flatMap(([name, id, [bug], words, options]) =>
    words ? { problem, name, id, bug, words, ...options } : [],
  ),
);

/** Diagnoses one of those bugs, and checks what the report says of its counterexample. */
export async function reportOn(row, seed) {
  const subject = await bundled(row.problem);
  const { problem } = subject;
  const runner = programOf(problem, row.bug);
  const { mistake, evidence, notes, korean, counterexample, highlighted } = await diagnosed(
    subject,
    runner,
    { ...row, seed },
  );
  const ids = korean.match(/[a-z]+(-[a-z]+)+/g) ?? [];
  const printed =
    counterexample.outcome.stdout + problem.output(problem.name === "distances" ? [] : [1, null]);
  expect(englishIn(korean, printed, ...ids), korean).toEqual([]);
  const tester = new Tester(problem, runner);
  expect((await tester.run(counterexample.cases)).verdict).toBe(counterexample.verdict);
  if (/highlighted cells? (is|are) walled off/.test(evidence[0])) {
    const [{ puzzle, answer }] = counterexample.cases;
    const walls = highlighted.map((cell) => indexAt(puzzle, cell));
    const walled = problem.legalCase(withWalls(problem.layout, puzzle, walls));
    expect(walled.answer).toBe(answer);
    expect((await tester.run([walled])).verdict).toBe("AC");
  }
  // A mistake's own text is the same whatever the runs showed, so it is no part of what is checked.
  return { id: mistake?.id ?? null, text: [...evidence, ...notes].join("\n") };
}
