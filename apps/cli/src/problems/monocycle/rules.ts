import {
  ahead,
  type Goal,
  Grid,
  NORTH,
  type Rules,
  turnLeft,
  turnRight,
} from "@gridwalk/grid-core";
import { type Puzzle, toRows } from "@gridwalk/monocycle";

type Field = "heading" | "colour";

/** The problem on the search engine. Colours count from green, in rolling order. */
export function rules(puzzle: Puzzle): Rules<Field> & Goal<Field> {
  const grid = new Grid(toRows(puzzle));
  return {
    state: { heading: 4, colour: 5 },
    starts: [{ ...puzzle.start, heading: NORTH, colour: 0 }],
    moves(from, go) {
      const { row, col, heading, colour } = from;
      go({ row, col, heading: turnLeft(heading), colour });
      go({ row, col, heading: turnRight(heading), colour });
      const to = ahead(from, heading);
      if (grid.at(to) !== "#") go({ row: to.row, col: to.col, heading, colour: (colour + 1) % 5 });
    },
    goal: (state) => state.colour === 0 && grid.at(state) === "T",
  };
}
