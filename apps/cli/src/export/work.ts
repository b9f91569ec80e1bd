import { answerUnder, type Case, inFull, type Problem, type Puzzle } from "@gridwalk/problem";

/**
 * What the slowest of plain programs in C++, Java and Python spends, in seconds of CPU time. Java is
 * the slowest to start, and Python at all else. They are set from the programs in
 * slow/export/plain, under CPython 3.11 and OpenJDK 17 on a busy AMD EPYC machine.
 */
const SECONDS = { start: 0.3, cell: 1e-6, state: 3e-6, move: 0.3e-6, outputByte: 0.3e-6 };

/** The time that a plain right program needs for a test. It is counted, so no clock changes it. */
export function plainSeconds(problem: Problem, cases: readonly Case[], output: string): number {
  const searches = cases.map(({ puzzle }) => searchSeconds(problem, puzzle));
  return searches.reduce((a, b) => a + b, SECONDS.start + output.length * SECONDS.outputByte);
}

function searchSeconds(problem: Problem, puzzle: Puzzle): number {
  // A plain program has no estimate to guide it.
  const { estimate: _, ...rules } = problem.rules(puzzle);
  let [states, moves] = [0, 0];
  answerUnder(inFull(problem.layout, puzzle), {
    ...rules,
    moves(from, go, cost) {
      states++;
      const counted: typeof go = (to, price, action) => {
        moves++;
        go(to, price, action);
      };
      rules.moves(from, counted, cost);
    },
  });
  const cells = puzzle.rows * puzzle.cols;
  return cells * SECONDS.cell + states * SECONDS.state + moves * SECONDS.move;
}
