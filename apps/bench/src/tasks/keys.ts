import { search } from "@gridwalk/grid-core";
import { mulberry32 } from "../maps.js";
import { insideSquare, STEPS, type Task } from "./task.js";

const { DR, DC } = STEPS;

/** Collect 26 keys, each of which needs the one four places before it: few of the 2^26 sets occur. */
export function keys(seed: number, side: number): Task {
  const random = mulberry32(seed);
  const keyAt = new Int8Array(side * side).fill(-1);
  const all = 2 ** 26 - 1;
  for (let key = 0; key < 26; ) {
    const cell = 1 + Math.floor(random() * (side * side - 1));
    if (keyAt[cell]! < 0) keyAt[cell] = key++;
  }
  const inside = insideSquare(side);
  const after = (held: number, key: number): number =>
    key >= 0 && (key < 4 || (held >> (key - 4)) & 1) ? held | (1 << key) : held;
  return {
    hand() {
      const parents = new Map([[0, -1]]);
      for (const at of parents.keys()) {
        const held = Math.floor(at / (side * side));
        const cell = at - held * side * side;
        if (held === all) {
          const route: number[] = [];
          for (let state = at; state >= 0; state = parents.get(state)!) route.push(state);
          return route.length - 1;
        }
        for (let k = 0; k < 4; k++) {
          const row = ((cell / side) | 0) + DR[k]!;
          const col = (cell % side) + DC[k]!;
          if (!inside(row, col)) continue;
          const to = after(held, keyAt[row * side + col]!) * side * side + row * side + col;
          if (!parents.has(to)) parents.set(to, at);
        }
      }
      return -1;
    },
    engine: () =>
      search(
        { rows: side, cols: side },
        {
          state: { held: all + 1 },
          starts: [{ row: 0, col: 0, held: 0 }],
          moves(from, go) {
            for (let k = 0; k < 4; k++) {
              const row = from.row + DR[k]!;
              const col = from.col + DC[k]!;
              if (inside(row, col))
                go({ row, col, held: after(from.held, keyAt[row * side + col]!) });
            }
          },
          goal: ({ held }) => held === all,
        },
      )?.cost ?? -1,
  };
}
