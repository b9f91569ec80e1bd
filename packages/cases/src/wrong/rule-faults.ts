import { search } from "@gridwalk/grid-core";
import {
  type Answer,
  FLOOR,
  indexAt,
  type Problem,
  type Puzzle,
  type Rules,
  sameCell,
} from "@gridwalk/problem";
import { specialKinds } from "../generate/furnish.js";
import { movesOf } from "./joined-moves.js";
import type { Fault, WrongSolver } from "./mistake.js";
import { directionOf } from "./state-graph.js";
import { moveKind, surveyOf } from "./survey.js";

/** Right searches under rules with one part left out, so that every part is needed by some test. */
export function ruleFaults(problem: Problem): Fault[] {
  const { layout } = problem;
  const { mostStarts } = surveyOf(problem);
  const changed = (name: string, change: (right: Rules, puzzle: Puzzle) => Rules): WrongSolver => ({
    name,
    solve: (puzzle) => search(puzzle, change(problem.rules(puzzle), puzzle))?.cost ?? null,
  });
  const misread = (kind: number, as: number): WrongSolver => ({
    name: `reads kind ${kind} as ${as}`,
    solve(puzzle) {
      const misseen = { ...puzzle, cells: puzzle.cells.map((each) => (each === kind ? as : each)) };
      // The rules may count on whatever `legal` promises them.
      return problem.solve(problem.breach(misseen)?.field === "legal" ? puzzle : misseen);
    },
  });
  const plainKinds = layout.wall === undefined ? [FLOOR] : [FLOOR, layout.wall];
  const faults: Fault[] = [
    ...missingMoves(problem),
    {
      purpose: "The best route begins in one particular way.",
      solvers: Array.from({ length: mostStarts > 1 ? mostStarts : 0 }, (_, index) =>
        changed(`lacks start ${index}`, (right) => ({
          ...right,
          starts: right.starts.toSpliced(index, 1),
        })),
      ),
    },
    {
      purpose: "The answer rests on one particular kind of cell.",
      solvers: specialKinds(layout)
        .flat()
        .flatMap((kind) => plainKinds.map((as) => misread(kind, as))),
    },
    {
      purpose: "The best route turns on a cell that is not plain floor.",
      solvers: [changed("goes straight through", straightThrough)],
    },
  ];
  return faults.filter(({ solvers }) => solvers.length > 0);
}

/** A fault for each kind of move. Only one that the best route uses needs a search of its own. */
function missingMoves(problem: Problem): Fault[] {
  let last: { puzzle: Puzzle; answer: Answer; used: Set<string> } | undefined;
  const solve = (puzzle: Puzzle, kind: string): Answer => {
    if (last?.puzzle !== puzzle) {
      const { cost = null, steps = [] } = search(puzzle, problem.rules(puzzle)) ?? {};
      const used = steps
        .slice(1)
        .map((to, at) => moveKind(steps[at]!, to, to.action as string | undefined));
      last = { puzzle, answer: cost, used: new Set(used) };
    }
    if (!last.used.has(kind)) return last.answer;
    return search(puzzle, lacking(problem.rules(puzzle), kind))?.cost ?? null;
  };
  return surveyOf(problem).moveKinds.map((kind) => ({
    id: "direction-missing",
    purpose: "The best route needs one particular move.",
    isCheap: true,
    solvers: [{ name: `lacks ${kind}`, solve: (puzzle) => solve(puzzle, kind) }],
  }));
}

function lacking(right: Rules, kind: string): Rules {
  return {
    ...right,
    moves: (from, go) =>
      right.moves(from, (to, cost, action) => {
        if (moveKind(from, to, action) !== kind) go(to, cost);
      }),
  };
}

/** A move onto a cell that is not plain floor must be followed by one in the same direction. */
function straightThrough(right: Rules, puzzle: Puzzle): Rules {
  return {
    ...right,
    moves(from, go) {
      for (const { to, cost } of movesOf(right, from)) {
        if (sameCell(from, to) || !puzzle.cells[indexAt(puzzle, to)]) go(to, cost);
        else if (to.col >= 0 && to.col < puzzle.cols) {
          right.moves(to, (next, more = 1) => {
            if (directionOf(to, next) === directionOf(from, to)) go(next, cost + more);
          });
        }
      }
    },
  };
}
