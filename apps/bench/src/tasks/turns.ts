import { search } from "@gridwalk/grid-core";
import { mulberry32 } from "../maps.js";
import { Searcher, trace } from "./searcher.js";
import { STEPS, scatter, type Task } from "./task.js";

const { DR, DC } = STEPS;

/** A step costs 1 and a quarter turn 1000. */
export function turns(seed: number, side: number): Task {
  const open = scatter(mulberry32(seed), side, 0.25);
  return {
    hand() {
      const searcher = new Searcher(side * side * 4);
      searcher.begin(1);
      for (let at = searcher.next(); at >= 0; at = searcher.next()) {
        const cell = at >> 2;
        const heading = at & 3;
        const cost = searcher.costs[at]!;
        if (cell === side * side - 1) return trace(searcher.parents, at) && cost;
        if (open(((cell / side) | 0) + DR[heading]!, (cell % side) + DC[heading]!))
          searcher.offer(at + 4 * (DR[heading]! * side + DC[heading]!), at, cost + 1, cost + 1);
        searcher.offer(cell * 4 + ((heading + 1) & 3), at, cost + 1000, cost + 1000);
        searcher.offer(cell * 4 + ((heading + 3) & 3), at, cost + 1000, cost + 1000);
      }
      return -1;
    },
    engine: () =>
      search(
        { rows: side, cols: side },
        {
          state: { heading: 4 },
          starts: [{ row: 0, col: 0, heading: 1 }],
          moves({ row, col, heading }, go) {
            if (open(row + DR[heading]!, col + DC[heading]!))
              go({ row: row + DR[heading]!, col: col + DC[heading]!, heading });
            go({ row, col, heading: (heading + 1) & 3 }, 1000);
            go({ row, col, heading: (heading + 3) & 3 }, 1000);
          },
          goal: ({ row, col }) => row === side - 1 && col === side - 1,
        },
      )?.cost ?? -1,
  };
}
