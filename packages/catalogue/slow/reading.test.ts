import { rowsOf, samplesOf } from "@gridwalk/problem";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "../../../test-support/grids.js";
import { faultOf, SAVED_FORMS } from "../../../test-support/parser-contract.js";
import { CATALOGUE, entryNamed, problemOf } from "../src/index.js";
import { MIRROR, MONOCYCLE, recognise, SWIM, tunedNamed } from "../src/tuned.js";

const PIECES = [..."\n\r \t012#!*.STstC-\u00a0😀\x1b", "", "```\n", "0 0\n", "99999999999"];

function damaged(clean) {
  const edit = fc.tuple(fc.nat(clean.length), fc.nat(6), fc.constantFrom(...PIECES));
  return fc
    .array(edit, { maxLength: 2 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), clean),
    );
}

describe.each(CATALOGUE.map(problemOf))("$name", (problem) => {
  const [clean] = problem.samples;
  const read = (input) => [...problem.read(input)];

  test("reads the same however it was saved, and is written back as it was", () => {
    for (const [form, save] of Object.entries(SAVED_FORMS)) {
      expect(problem.input(read(save(clean))), form).toBe(clean);
    }
  });

  test("gives puzzles that can be solved, or an error with a place, for any damage", () => {
    check(damaged(clean), 500, (text) => {
      const fault = faultOf(() => read(text).map((puzzle) => problem.solve(puzzle)));
      expect(fault).toMatch(/^(no fault|[1-9]\d*:[1-9]\d* [a-z-]+: \P{Cc}+)$/u);
    });
  });

  const solver = tunedNamed(problem.name);
  if (!solver) return;

  test("is read just as by its solver package, or refused with the same code, place and words", () => {
    const outcome = (rowsIn) => (faultOf(rowsIn) === "no fault" ? rowsIn() : faultOf(rowsIn));
    check(damaged(clean), 4000, (text) => {
      expect(outcome(() => read(text).map((puzzle) => rowsOf(problem.layout, puzzle)))).toEqual(
        outcome(() => [...solver.readPuzzles(text)].map(solver.toRows)),
      );
    });
  });
});

describe.each([MONOCYCLE, SWIM, MIRROR])("an input of $name with its answer below", (solver) => {
  const problem = problemOf(entryNamed(solver.name));
  const [{ input, output }] = samplesOf(problem);
  const pasted = [
    input + output,
    `${input}\n예제 출력\n${output}`,
    input.replace(/0 0\n$/, "") + output,
  ];

  test.each(pasted.map((text) => new TextEncoder().encode(text)))(
    "names that cause (%#)",
    (bytes) => {
      expect(() => [...solver.readPuzzles(bytes)]).toThrow("looks like its answer");
      expect(() => [...problem.read(bytes)]).toThrow("looks like its answer");
    },
  );
});

test("a long line of numbers is swim's, and any other line over 4 MiB is refused as that", () => {
  const bytesOf = (text) => new TextEncoder().encode(text);
  expect(recognise(bytesOf(`1 200 ${"0 ".repeat(40_000)}0 0 1 1`))).toBe(SWIM);
  expect(() => recognise(bytesOf(`3000 ${".".repeat(5_000_000)}`))).toThrow(
    "one line of over 4 MiB",
  );
});
