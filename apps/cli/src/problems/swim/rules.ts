import { ahead, type Goal, Grid, type Rules } from "@gridwalk/grid-core";
import { type Puzzle, toRows } from "@gridwalk/swim";

/** The problem on the search engine. The phase is the time modulo 3; whirlpools open at 0. */
export function rules(puzzle: Puzzle): Rules<"phase"> & Goal<"phase"> {
  const grid = new Grid(toRows(puzzle));
  return {
    state: { phase: 3 },
    starts: [{ ...puzzle.start, phase: 0 }],
    moves(from, go) {
      const phase = (from.phase + 1) % 3;
      go({ row: from.row, col: from.col, phase });
      for (let heading = 0; heading < 4; heading++) {
        const to = ahead(from, heading);
        const cell = grid.at(to);
        if (cell === "0" || (cell === "2" && phase === 0)) go({ row: to.row, col: to.col, phase });
      }
    },
    goal: ({ row, col }) => row === puzzle.goal.row && col === puzzle.goal.col,
  };
}
