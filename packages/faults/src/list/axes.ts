// A line that is copied for the other axis, and only half changed: nc = r + dc[i], or nc < rows.
import { contains, ProblemFailure, type State } from "@gridwalk/problem";
import type { Fault, WrongSolver } from "../fault.js";
import { withoutMoves, withRules } from "../solvers.js";
import { LONGEST_STRIDE, type Survey } from "../survey.js";
import { programFault } from "./program.js";

const MIX_UPS: readonly ((from: State) => State)[] = [
  (from) => ({ ...from, col: from.row }),
  (from) => ({ ...from, row: from.col }),
];

export function* ofTheAxes(survey: Survey): Generator<Fault> {
  yield oneBoundForBoth(survey);
  yield* oneAxisForBoth(survey);
}

function oneBoundForBoth({ problem }: Survey): Fault {
  const boundedBy = (side: "rows" | "cols"): WrongSolver => {
    const { form, solve } = withoutMoves(
      problem,
      ({ to }, puzzle) => Math.max(to.row, to.col) >= puzzle[side],
    );
    // Where that side is the longer, the program reads outside its arrays, and may do anything.
    return {
      form,
      solve: (puzzle) =>
        puzzle[side] > Math.min(puzzle.rows, puzzle.cols) ? undefined : solve(puzzle),
    };
  };
  return {
    ...programFault("row-column-swapped"),
    does: {
      en: "use one side of the grid as the bound on both row and column",
      ko: "행과 열의 범위를 같은 변의 길이로 검사하는",
    },
    lookalikes: [boundedBy("rows"), boundedBy("cols")],
  };
}

function* oneAxisForBoth({ problem, moveKinds }: Survey): Generator<Fault> {
  // A slide that begins inside a wall may never stop.
  const slides = moveKinds.some(({ down, right }) => Math.hypot(down, right) > LONGEST_STRIDE);
  if (slides || problem.layout.walled) return;
  const movingFrom = (mixedUp: (from: State) => State): WrongSolver => ({
    form: "one axis for both",
    solve(puzzle) {
      let hasLeftGrid = false;
      const { solve } = withRules(problem, ({ moves }) => ({
        moves(from, go, soFar) {
          hasLeftGrid ||= !contains(puzzle, mixedUp(from));
          if (!hasLeftGrid) moves(mixedUp(from), go, soFar);
        },
      }));
      try {
        const answer = solve(puzzle);
        // Where no move is needed, any broken search would agree with this one.
        return hasLeftGrid || answer === 0 ? undefined : answer;
      } catch (error) {
        // Rules need not cope with a state that no route can be in.
        if (error instanceof ProblemFailure) return undefined;
        throw error;
      }
    },
  });
  yield {
    ...programFault("row-column-swapped"),
    does: {
      en: "work out a neighbour's row and column from the same coordinate",
      ko: "다음 칸의 행과 열을 같은 좌표로 계산하는",
    },
    advice: {
      en: "Look at the two lines that make the next cell. One must start from the row, and the other from the column: nx = x + dx[i], ny = y + dy[i].",
      ko: "다음 칸을 구하는 두 줄을 보세요. 하나는 행에서, 다른 하나는 열에서 시작해야 합니다: nx = x + dx[i], ny = y + dy[i].",
    },
    solvers: [],
    lookalikes: MIX_UPS.map(movingFrom),
  };
}
