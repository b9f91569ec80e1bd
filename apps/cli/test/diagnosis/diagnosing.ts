import { generateCase, leastSide, Random } from "@gridwalk/cases";
import { entryNamed, problemOf } from "@gridwalk/catalogue";
import { diagnose, functionRunner, Tester } from "@gridwalk/judge";
import { readPuzzles, rowsOf } from "@gridwalk/problem";

const opened = new Map();

/** A bundled problem, with what it adds to its file. */
export async function bundled(name) {
  if (!opened.has(name)) {
    const entry = entryNamed(name);
    const problem = problemOf(entry);
    const families = await entry.families?.();
    const extras = { families, mistakes: await entry.mistakes?.(problem) };
    opened.set(name, { problem, entry, extras });
  }
  return opened.get(name);
}

/** Time is counted in steps, so that no test depends on the clock. */
const SECONDS_A_STEP = 1e-4;

class OutOfTime extends Error {}

/**
 * A program whose `solve` gets one case as a learner would read it, and gives its cost or null.
 * It calls `step` for each state that it visits. `print` may spoil the output.
 */
export function programOf(problem, solve, print = (answers) => problem.output(answers)) {
  return {
    run(job) {
      let seconds = 0;
      const step = () => {
        seconds += SECONDS_A_STEP;
        if (seconds > job.seconds) throw new OutOfTime();
      };
      const answerTo = (puzzle) => {
        const { rows, cols, numbers, places } = puzzle;
        const [start, goal] = places.map(({ row, col }) => [row, col]);
        const grid = rowsOf(problem.layout, puzzle);
        return solve({ grid, rows, cols, start, goal, places, step, ...numbers });
      };
      const program = (input) => {
        try {
          const reply = print([...readPuzzles(problem.layout, input)].map(answerTo));
          return { seconds, ...(typeof reply === "string" ? { stdout: reply } : reply) };
        } catch (error) {
          if (error instanceof OutOfTime) return { seconds: Infinity };
          throw error;
        }
      };
      return functionRunner(program).run(job);
    },
  };
}

/** Diagnoses a program from its failure on `input`, or else on the first random case that it fails. */
export async function diagnosed({ problem, extras = {} }, runner, { input, sides, seed = 1 } = {}) {
  const tester = new Tester(problem, runner);
  const random = new Random(seed, "test");
  const least = leastSide(problem.layout);
  const given = input && [...readPuzzles(problem.layout, input)];
  for (let left = 20_000; left > 0; left--) {
    const cases = given?.map((puzzle) => problem.legalCase(puzzle)) ?? [
      generateCase(problem, random, sides ?? [least - 1, least + 6]),
    ];
    const failure = await tester.run(cases);
    if (failure.verdict === "AC" && given) break;
    if (failure.verdict === "AC") continue;
    return diagnose({ tester, failure, seed, extras, onProgress() {} });
  }
  throw new Error("the program did not fail");
}

export function withWalls({ layout }, puzzle, walls) {
  const cells = puzzle.cells.slice();
  for (const { row, col } of walls) cells[row * puzzle.cols + col] = layout.wall;
  return { ...puzzle, cells };
}

export const openSea = (side) =>
  `1\n${side}\n${`${"0 ".repeat(side - 1)}0\n`.repeat(side)}0 0\n${side - 1} ${side - 1}\n`;
