import { type Case, type Problem, readPuzzles } from "@gridwalk/problem";
import { defaultFamilies } from "../generate/default-families.js";
import type { Families } from "../generate/family.js";
import { generateCase, type Sizing, tryPuzzle } from "../generate/generate.js";
import { allowedSize, clamp, fullSide, leastSide, squareOf } from "../generate/sizes.js";
import { Random } from "../random.js";
import { findSmallCase } from "../traps.js";
import { derivedMistakes } from "../wrong/derived.js";
import { catches, type Mistake } from "../wrong/mistake.js";
import type { TestFile } from "./test-file.js";

/** What a bundled problem adds to what its file gives. */
export interface SuiteExtras {
  readonly families?: Families | undefined;
  readonly mistakes?: readonly Mistake[] | undefined;
}

/** The tests for one problem and seed. Each file is built when it is first asked for. */
export interface Suite {
  /** The fixed suite, in the order to run it: samples first. Files are kept for the next call. */
  files(): Generator<TestFile>;
  /** 200 cases, or as many as the judge allows. There is none where a file holds one case. */
  longFile(): TestFile | undefined;
  /** Further files, without end. Each call gives the same ones. */
  furtherFiles(): Generator<TestFile>;
}

/** Throws a ProblemFailure, now or as files are built, if the problem file is at fault. */
export function buildSuite(problem: Problem, extras: SuiteExtras, seed: number): Suite {
  const { layout } = problem;
  const fileOf = (count: number, make: () => Case): Case[] =>
    Array.from({ length: clamp(count, layout.cases) }, make);
  const least = leastSide(layout);
  function* source(): Generator<TestFile> {
    const random = new Random(seed, "suite");
    for (const sample of problem.samples) {
      const puzzles = [...readPuzzles(layout, sample)];
      const cases = puzzles.map((puzzle) => ({ puzzle, answer: problem.solve(puzzle) }));
      yield { name: "sample", purpose: "A sample.", isSample: true, cases, catches: [] };
    }
    for (const { id, does, solvers } of [...(extras.mistakes ?? []), ...derivedMistakes(problem)]) {
      const trap = findSmallCase(problem, random, (each) => catches(each, solvers[0]!));
      if (trap) yield { name: "trap", purpose: does, cases: fileOf(1, () => trap), catches: [id] };
    }
    const large = allowedSize(layout, squareOf(Math.min(fullSide(layout), 200)));
    for (const sizing of [[least, least + 5], large] as Sizing[]) {
      for (const family of [...defaultFamilies(layout), ...(extras.families ?? [])]) {
        if (family.extreme) continue;
        const cases = fileOf(10, () => {
          const puzzle = tryPuzzle(problem, family, random, sizing);
          return puzzle
            ? { puzzle, answer: problem.solve(puzzle) }
            : generateCase(problem, random, sizing);
        });
        yield {
          name: family.name,
          family: family.name,
          purpose: family.summary,
          cases,
          catches: [],
        };
      }
    }
  }
  const built: TestFile[] = [];
  const rest = source();
  const mixed = (name: string, random: Random, count: number): TestFile => {
    const cases = fileOf(count, () => generateCase(problem, random, [least, least + 10]));
    return { name, purpose: "Cases from every family.", cases, catches: [] };
  };
  return {
    *files() {
      for (let index = 0; ; index++) {
        if (index === built.length) {
          const next = rest.next();
          if (next.done) return;
          built.push({
            ...next.value,
            name: `${`${index + 1}`.padStart(3, "0")}-${next.value.name}`,
          });
        }
        yield built[index]!;
      }
    },
    longFile: () =>
      layout.cases[1] > 1 ? mixed("long", new Random(seed, "long"), 200) : undefined,
    *furtherFiles() {
      const random = new Random(seed, "further");
      for (let count = 1; ; count++) yield mixed(`further-${count}`, random, 20);
    },
  };
}
