import { functionRunner } from "../../packages/judge/src/runner.js";
import { rowsOf } from "../../packages/problem/src/index.js";
import { beam } from "./beam.js";
import { keys, marbles, monkey, patrol, robot, walls } from "./equal-costs.js";
import { PROGRAMS as POPULAR } from "./popular.js";
import { PROGRAMS as SHAPES } from "./shapes.js";
import { PROGRAMS as SPREADING } from "./spreading.js";
import { monocycle, swim } from "./timed.js";

/** For each problem, a program as learners write it. */
export const PROGRAMS = {
  ...{ monocycle, swim, mirror: beam, "one-wall": walls, "k-walls": walls },
  ...{ monkey, patrol, keys, laser: beam, robot, marbles },
  ...POPULAR,
  ...SPREADING,
  ...SHAPES,
};

/** Thrown by `step` to stop a program. Work is counted, so that "too slow" never rests on a clock. */
export class TooMuchWork extends Error {}

/**
 * What a problem's program prints for one file, with a bug switched on. It calls `step` for each
 * state that it queues. Beside the programs' own switches, a bug may have `solve` in place of the
 * program, `after` to spoil an answer, and `print` to spoil the output.
 */
export function outputOf(problem, given, puzzles, step) {
  const bug = { order: [0, 1, 2, 3], ...given };
  const {
    solve = PROGRAMS[problem.name],
    after = (answer) => answer,
    print = (text) => text,
  } = bug;
  const kept = {};
  const answers = puzzles.map((puzzle) => {
    const { rows, cols, layers, numbers, places } = puzzle;
    const [start, goal] = places.map(({ row, col }) => [row, col]);
    const input = {
      grid: rowsOf(problem.layout, puzzle),
      rows,
      cols,
      layers,
      start,
      goal,
      places,
      step,
      kept,
      ...numbers,
    };
    kept.answer = after(solve(input, bug), input);
    return kept.answer;
  });
  return print(problem.output(answers), answers);
}

/** No right program queues a fifth of this on a grid of 100 by 100. */
const MOST_STEPS = 1_600_000;

/** Whether the program gets any of these cases wrong, when they are one file. */
export function fails(problem, bug, cases) {
  let left = MOST_STEPS;
  const step = () => {
    if (left-- === 0) throw new TooMuchWork();
  };
  const expected = problem.output(cases.map(({ answer }) => answer));
  try {
    return (
      outputOf(
        problem,
        bug,
        cases.map(({ puzzle }) => puzzle),
        step,
      ) !== expected
    );
  } catch (error) {
    // Any other error is a fault in the test.
    if (error instanceof TooMuchWork || /^(index|no door)$/.test(error.message)) return true;
    throw error;
  }
}

/** Time is counted in steps, so that no test depends on the clock. */
const SECONDS_A_STEP = 1e-4;

/** The problem's program, with a bug switched on. Its `print` may give a whole reply. */
export function programOf(problem, bug) {
  return {
    run(job) {
      let seconds = 0;
      const step = () => {
        seconds += SECONDS_A_STEP;
        if (seconds > job.seconds) throw new TooMuchWork();
      };
      const program = (input) => {
        try {
          const reply = outputOf(problem, bug, [...problem.read(input)], step);
          return { seconds, ...(typeof reply === "string" ? { stdout: reply } : reply) };
        } catch (error) {
          if (error instanceof TooMuchWork) return { seconds: Infinity };
          throw error;
        }
      };
      return functionRunner(program).run(job);
    },
  };
}
