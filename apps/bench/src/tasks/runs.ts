import { search } from "@gridwalk/grid-core";
import { mulberry32 } from "../maps.js";
import { Searcher, trace } from "./searcher.js";
import { insideSquare, STEPS, type Task } from "./task.js";

const { DR, DC } = STEPS;

/** Each cell has a toll, and a cart goes at most three cells straight and never back. */
export function runs(seed: number, side: number): Task {
  const random = mulberry32(seed);
  const tolls = Uint8Array.from({ length: side * side }, () => 1 + random() * 9);
  const inside = insideSquare(side);
  return {
    hand() {
      const searcher = new Searcher(side * side * 16);
      searcher.begin(4);
      for (let at = searcher.next(); at >= 0; at = searcher.next()) {
        const cell = at >> 4;
        const heading = (at >> 2) & 3;
        const run = at & 3;
        if (cell === side * side - 1) return trace(searcher.parents, at) && searcher.costs[at]!;
        for (let k = 0; k < 4; k++) {
          const row = ((cell / side) | 0) + DR[k]!;
          const col = (cell % side) + DC[k]!;
          const length = k === heading ? run + 1 : 1;
          if (k === (heading ^ 2) || length > 3 || !inside(row, col)) continue;
          const cost = searcher.costs[at]! + tolls[row * side + col]!;
          searcher.offer((row * side + col) * 16 + k * 4 + length, at, cost, cost);
        }
      }
      return -1;
    },
    engine: () =>
      search(
        { rows: side, cols: side },
        {
          state: { heading: 4, run: 4 },
          starts: [{ row: 0, col: 0, heading: 1, run: 0 }],
          moves(from, go) {
            for (let k = 0; k < 4; k++) {
              const row = from.row + DR[k]!;
              const col = from.col + DC[k]!;
              const run = k === from.heading ? from.run + 1 : 1;
              if (k !== (from.heading ^ 2) && run <= 3 && inside(row, col))
                go({ row, col, heading: k, run }, tolls[row * side + col]!);
            }
          },
          goal: ({ row, col }) => row === side - 1 && col === side - 1,
        },
      )?.cost ?? -1,
  };
}
