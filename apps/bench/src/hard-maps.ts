import { asFile, type Ends, type ProblemName, SPECIAL, WALL, write } from "./maps.js";

/** Maps that leave a clever search little to skip. */
export const HARD_FAMILIES = [
  "snake",
  "wide-snake",
  "spiral",
  "sparse",
  "start-walled-in",
] as const;

/** `near` has its ends two cells apart. It gives the floor: starting, and reading the file. */
export type HardFamily = (typeof HARD_FAMILIES)[number] | "near";

/** A whole number from 0 up to, but not including, `below`. */
type Pick = (below: number) => number;
type BuildWalls = (cells: Uint8Array, side: number, pick: Pick) => Ends;

const BUILDERS: Record<HardFamily, BuildWalls> = {
  near: () => [0, 0, 0, 2],
  snake: snake(1),
  "wide-snake": snake(2),
  spiral(cells, side) {
    for (let near = 1, far = side - 2; near + 1 < far; near += 2, far -= 2) {
      cells.fill(WALL, near * side + near - 1, near * side + far + 1);
      cells.fill(WALL, far * side + near, far * side + far + 1);
      for (let row = near; row <= far; row++) {
        cells[row * side + far] = WALL;
        if (row >= near + 2) cells[row * side + near] = WALL;
      }
    }
    const centre = (side >> 1) & ~1;
    return [0, 0, centre, centre];
  },
  sparse(cells, side, pick) {
    for (let at = 0; at < cells.length; at++) if (pick(1000) < 15) cells[at] = WALL;
    const inset = side >> 5;
    const nearFarEdge = (): number => Math.min(side - inset - pick(9), side - 1);
    return [inset, inset, nearFarEdge(), nearFarEdge()];
  },
  "start-walled-in"(cells, side) {
    for (let i = 0; i <= 4; i++) cells[4 * side + i] = cells[i * side + 4] = WALL;
    return [0, 0, side - 1, side - 1];
  },
};

/** One corridor of this width, to and fro, with the goal anywhere in the last row. */
function snake(width: number): BuildWalls {
  return (cells, side, pick) => {
    for (let row = width, gapLeft = false; row < side - 1; row += width + 1, gapLeft = !gapLeft) {
      const first = row * side + (gapLeft ? width : 0);
      cells.fill(WALL, first, first + side - width);
    }
    return [0, 0, side - 1, pick(side)];
  };
}

/** One case in the judge's format. */
export function hardInput(
  problem: ProblemName,
  family: HardFamily,
  side: number,
  seed: number,
): string {
  const cells = new Uint8Array(side * side);
  const ends = BUILDERS[family](cells, side, congruential(seed));
  // Every open cell of a house is a spot, which gives the light most to try.
  if (problem === "mirror") {
    for (let at = 0; at < cells.length; at++) if (cells[at] !== WALL) cells[at] = SPECIAL;
  }
  return asFile(problem, [write(problem, cells, side, ends)]);
}

function congruential(seed: number): Pick {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
