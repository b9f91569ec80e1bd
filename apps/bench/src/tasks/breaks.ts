import { search } from "@gridwalk/grid-core";
import { mulberry32 } from "../maps.js";
import { trace } from "./searcher.js";
import { insideSquare, STEPS, scatter, type Task } from "./task.js";

const { DR, DC } = STEPS;

/** Up to ten walls may be broken. Every move costs 1, so the loop by hand is a plain queue. */
export function breaks(seed: number, side: number): Task {
  const open = scatter(mulberry32(seed), side, 0.3);
  const inside = insideSquare(side);
  return {
    hand() {
      const parents = new Int32Array(side * side * 11).fill(-2);
      const queue = new Int32Array(parents.length);
      parents[0] = -1;
      for (let head = 0, tail = 1; head < tail; head++) {
        const at = queue[head]!;
        const cell = (at / 11) | 0;
        if (cell === side * side - 1) return trace(parents, at).length - 1;
        for (let k = 0; k < 4; k++) {
          const row = ((cell / side) | 0) + DR[k]!;
          const col = (cell % side) + DC[k]!;
          const broken = (at % 11) + (open(row, col) ? 0 : 1);
          const to = (row * side + col) * 11 + broken;
          if (inside(row, col) && broken <= 10 && parents[to] === -2) {
            parents[to] = at;
            queue[tail++] = to;
          }
        }
      }
      return -1;
    },
    engine: () =>
      search(
        { rows: side, cols: side },
        {
          state: { broken: 11 },
          starts: [{ row: 0, col: 0, broken: 0 }],
          moves(from, go) {
            for (let k = 0; k < 4; k++) {
              const row = from.row + DR[k]!;
              const col = from.col + DC[k]!;
              const broken = from.broken + (open(row, col) ? 0 : 1);
              if (inside(row, col) && broken <= 10) go({ row, col, broken });
            }
          },
          goal: ({ row, col }) => row === side - 1 && col === side - 1,
        },
      )?.cost ?? -1,
  };
}
