import { ahead, type Goal, Grid, type Rules, turnLeft, turnRight } from "@gridwalk/grid-core";
import { type Puzzle, toRows } from "@gridwalk/mirror";

/** The problem on the search engine. The heading is the way that the beam leaves the cell. */
export function rules(puzzle: Puzzle): Rules<"heading"> & Goal<"heading"> {
  const grid = new Grid(toRows(puzzle));
  return {
    state: { heading: 4 },
    starts: [0, 1, 2, 3].map((heading) => ({ ...puzzle.start, heading })),
    moves(from, go) {
      const { heading } = from;
      const { row, col } = ahead(from, heading);
      const cell = grid.at({ row, col });
      if (cell !== "*") go({ row, col, heading }, 0);
      if (cell !== "!") return;
      go({ row, col, heading: turnLeft(heading) }, 1);
      go({ row, col, heading: turnRight(heading) }, 1);
    },
    goal: ({ row, col }) => row === puzzle.goal.row && col === puzzle.goal.col,
  };
}
