import * as mirrors from "@gridwalk/mirror";
import * as monocycles from "@gridwalk/monocycle";
import * as swims from "@gridwalk/swim";
import fc from "fast-check";
import { mirror } from "../../src/problems/mirror/index.js";
import { monocycle } from "../../src/problems/monocycle/index.js";
import { swim } from "../../src/problems/swim/index.js";

export const maze = (...rows) => [monocycle, monocycles.fromRows(rows)];
export const house = (...rows) => [mirror, mirrors.fromRows(rows)];
/** A sea to be crossed from the top left to the bottom right. */
export const sea = (...rows) => [
  swim,
  swims.fromRows(rows, {
    start: { row: 0, col: 0 },
    goal: { row: rows.length - 1, col: rows[0].length - 1 },
  }),
];

/** Rows of random glyphs, with the two `ends` anywhere, or else in opposite corners. */
function grids(glyphs, ends, inCorners = false) {
  const side = fc.integer({ min: 1, max: 9 });
  return fc
    .tuple(side, side)
    .filter(([rows, cols]) => rows * cols > 1)
    .chain(([rows, cols]) => {
      const count = rows * cols;
      const cells = fc.array(fc.constantFrom(...glyphs), { minLength: count, maxLength: count });
      const places = inCorners
        ? fc.constant([0, count - 1])
        : fc.uniqueArray(fc.nat(count - 1), { minLength: 2, maxLength: 2 });
      return fc.tuple(cells, places).map(([all, [start, goal]]) => {
        const text = all.with(start, ends[0]).with(goal, ends[1]).join("");
        return text.match(new RegExp(`.{${cols}}`, "g"));
      });
    });
}

export const mazes = grids("...#", "ST").map((rows) => maze(...rows));
export const puzzles = fc.oneof(
  mazes,
  grids("00221", "00", true).map((rows) => sea(...rows)),
  grids("..!!!*", "##").map((rows) => house(...rows)),
);

export const RUNS = { seed: 5, numRuns: 400 };

/** A swim input whose one route winds through every other row, all of it whirlpools. */
export function windingSea(side) {
  const rows = Array.from({ length: side }, (_, row) =>
    row % 2 === 0 ? "2".repeat(side) : "2"[row % 4 === 1 ? "padStart" : "padEnd"](side, "1"),
  );
  return `1\n${side}\n${rows.join("\n")}\n0 0\n${side - 1} ${side - 1}\n`;
}

/** A mirror input: an empty house with both doors in its first row. */
export function emptyHouse(side) {
  return `${side}\n#${".".repeat(side - 2)}#\n${`${".".repeat(side)}\n`.repeat(side - 1)}`;
}
