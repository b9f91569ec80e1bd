// The hardest inputs that the judges allow, for the problems that have no tuned solver. Each is of
// full size, and its goal is shut in or far away, so that the search visits all that it can reach.
import { mulberry32 } from "./maps.js";

/** Whether a cell is a wall, wherever the input has no need of its own. */
type IsWall = (row: number, col: number) => boolean;

/** The share of the cells that are walls. More walls give more ways to arrive at a cell. */
export const WALL_SHARES = [0.01, 0.1, 0.3] as const;

/** How many cases an input has where the judge sets no limit. */
const OPEN_CASES = 20;

const BUILDERS = {
  "one-wall": (isWall) => `1000 1000\n${shutIn(1000, 2, isWall, "")}`,
  "k-walls": (isWall) => `1000 1000 10\n${shutIn(1000, 11, isWall, "")}`,
  monkey: (isWall) => `30\n200 200\n${shutIn(200, 2, isWall, " ")}`,
  // Here the streak grows only on walls, so walls and floor change places.
  patrol: (isWall) => {
    const yard = (): string => shutIn(20, 0, (row, col) => !isWall(row, col), " ");
    return `20\n${Array.from({ length: 20 }, () => `20 20\n20\n${yard()}`).join("")}`;
  },
  keys: (isWall) => {
    // Each key has a niche of its own, so that every set of keys can be held.
    const top = ["a#b#c#d#e#f#", "0..........."];
    return `50 50\n${square(50, "", (row, col) => {
      if (row >= 48 && col >= 48) return row + col === 98 ? "1" : "#";
      return top[row]?.[col] ?? (row > 1 && isWall(row, col) ? "#" : ".");
    })}`;
  },
  laser: (isWall) =>
    `100 100\n${square(100, "", (row, col) => {
      if (row === col && row % 99 === 0) return "C";
      return withStairs(isWall, row, col) ? "*" : ".";
    })}`,
  robot: (isWall) => {
    const factory = square(100, " ", (row, col) => (withStairs(isWall, row, col) ? "1" : "0"));
    return `100 100\n${factory}1 1 4\n100 100 2\n`;
  },
  marbles: (isWall) =>
    `10 10\n${square(10, "", (row, col) => {
      if (row % 9 === 0 || col % 9 === 0) return "#";
      if (row >= 7 && col >= 7) return row + col === 16 ? "O" : "#";
      return (row === 1 && "#R.B"[col]) || (isWall(row, col) ? "#" : ".");
    })}`,
  maze: (isWall) =>
    `100 100\n${square(100, "", (row, col) => (withStairs(isWall, row, col) ? "0" : "1"))}`,
  tomato: (isWall) => `1000 1000\n${fromCorner(1000, " ", isWall, ["1", "0", "-1"])}`,
  distances: (isWall) => `1000 1000\n${fromCorner(1000, " ", isWall, ["2", "1", "0"])}`,
  toll: (isWall) => {
    const toll = (row: number, col: number): number => (isWall(row, col) ? 9 : (row * col) % 9);
    const cave = (): string => square(125, " ", (row, col) => String(toll(row, col)));
    return `${Array.from({ length: OPEN_CASES }, () => `125\n${cave()}`).join("")}0\n`;
  },
  fire: (isWall) => burning(isWall, ".F...J"),
  knight: () => `${OPEN_CASES}\n${"300\n0 0\n299 299\n".repeat(OPEN_CASES)}`,
  // The sword is next to the start, so that both halves of the states are reached.
  princess: (isWall) => `100 100 10000\n${shutIn(100, 1, isWall, " ").replace("0 0", "0 2")}`,
  "game-map": (isWall) =>
    `100 100\n${shutIn(100, 1, isWall, " ").replace(/\d/g, (digit) => (digit === "0" ? "1" : "0"))}`,
  lever: (isWall) =>
    `100 100\n${square(100, "", (row, col) => {
      if (row % 99 === 0 && row === col) return row === 0 ? "S" : "L";
      if (row === 0 && col === 1) return "E";
      return withStairs(isWall, row, col) ? "X" : "O";
    })}`,
  racetrack: (isWall) =>
    `25\n${square(25, " ", (row, col) => (withStairs(isWall, row, col) ? "1" : "0"))}`,
  // The way back is all on foot, and a search meets every point before it ends.
  "hide-and-seek": () => "100000 0\n",
  teleport: () => "100000 0\n",
  "tomato-3d": (isWall) =>
    `100 100 100\n${cube(100, " ", "", (row, col, layer) => {
      if (row + col + layer === 0) return "1";
      return Math.min(row, col) > 0 && isWall(row, col) ? "-1" : "0";
    })}`,
  dungeon: (isWall) => {
    const building = (): string =>
      cube(30, "", "\n", (row, col, layer) => {
        const sum = row + col + layer;
        if (sum < 3) return sum === 0 ? "S" : ".";
        if (sum >= 86) return sum === 87 ? "E" : "#";
        return isWall(row, col) ? "#" : ".";
      });
    return `${Array.from({ length: OPEN_CASES }, () => `30 30 30\n${building()}`).join("")}0 0 0\n`;
  },
  sharks: () => `50 50\n${square(50, " ", (row, col) => (row + col === 0 ? "1" : "0"))}`,
  // Two full grids are about as large as the largest public test file.
  escape: (isWall) => `2\n${burning(isWall, ".*...@")}${burning(isWall, ".*...@")}`,
  // A goal with open cells all round it is one that no slide stops on.
  ricochet: (isWall) =>
    `100 100\n${square(100, "", (row, col) => {
      if (Math.abs(row - 50) + Math.abs(col - 50) <= 1) return row === col ? "G" : ".";
      return row + col === 0 ? "R" : Math.min(row, col) > 0 && isWall(row, col) ? "D" : ".";
    })}`,
} satisfies Record<string, (isWall: IsWall) => string>;

/** Where a search may have any number of starts, an input with as many as there can be. */
export const MOST_STARTS: Partial<Record<UntunedProblem, () => string>> = {
  "tomato-3d": () =>
    `100 100 100\n${cube(100, " ", "", (row, col, layer) => (row + col + layer > 0 ? "1" : "0"))}`,
  tomato: () => `1000 1000\n${square(1000, " ", (row, col) => (row + col > 0 ? "1" : "0"))}`,
  fire: () => `1000 1000\n${square(1000, "", (row, col) => (row === 1 && col === 1 ? "J" : "F"))}`,
};

/** Where walls may be broken or jumped, a barrier that is too thick for that, just before the goal's row. */
export const BARRIERS: Partial<Record<UntunedProblem, (seed: number) => string>> = {
  "one-wall": (seed) => `1000 1000\n${barred(1000, 2, seed, "")}`,
  "k-walls": (seed) => `1000 1000 10\n${barred(1000, 11, seed, "")}`,
  monkey: (seed) => `30\n200 200\n${barred(200, 2, seed, " ")}`,
};

export type UntunedProblem = keyof typeof BUILDERS;
export const UNTUNED_PROBLEMS = Object.keys(BUILDERS) as UntunedProblem[];

export function largestInput(problem: UntunedProblem, wallShare: number, seed: number): string {
  const random = mulberry32(seed);
  return BUILDERS[problem](() => random() < wallShare);
}

function square(side: number, gap: string, glyphAt: (row: number, col: number) => string): string {
  const indices = Array.from({ length: side }, (_, index) => index);
  return indices.map((row) => `${indices.map((col) => glyphAt(row, col)).join(gap)}\n`).join("");
}

/** Layers of squares, each followed by `after`. */
function cube(
  side: number,
  gap: string,
  after: string,
  glyphAt: (row: number, col: number, layer: number) => string,
): string {
  const layerAt = (layer: number): string =>
    square(side, gap, (row, col) => glyphAt(row, col, layer));
  return Array.from({ length: side }, (_, layer) => layerAt(layer) + after).join("");
}

/** A ring of wall shuts in the runner and the fire, which is behind on the `diagonal` and never catches up. */
function burning(isWall: IsWall, diagonal: string): string {
  return `1000 1000\n${square(1000, "", (row, col) => {
    if (row % 999 === 0 || col % 999 === 0) return "#";
    if (row < 6 && col < 6) return (row === col && diagonal[row]) || ".";
    return isWall(row, col) ? "#" : ".";
  })}`;
}

/** Digits, with open ground at the top left and a wall of this thickness round the bottom right. */
function shutIn(side: number, thickness: number, isWall: IsWall, gap: string): string {
  return square(side, gap, (row, col) => {
    const fromGoal = side - 1 - Math.min(row, col);
    if (fromGoal === 0 || Math.max(row, col) < 3) return "0";
    return fromGoal <= thickness || isWall(row, col) ? "1" : "0";
  });
}

/** Digits, with a tenth of the cells walls, and a wall of this thickness above the last row. */
function barred(side: number, thickness: number, seed: number, gap: string): string {
  const random = mulberry32(seed);
  return square(side, gap, (row, col) => {
    if (row === side - 1 || Math.max(row, col) < 3) return "0";
    return row >= side - 1 - thickness || random() < 0.1 ? "1" : "0";
  });
}

/** One source at the top left, with open ground round it. */
function fromCorner(
  side: number,
  gap: string,
  isWall: IsWall,
  [source, floor, wall]: readonly [string, string, string],
): string {
  return square(side, gap, (row, col) => {
    if (row + col === 0) return source;
    return Math.min(row, col) > 0 && isWall(row, col) ? wall : floor;
  });
}

/**
 * Where there must be a route: stairs run down the diagonal. At a side of 100 they are the only way
 * into the bottom right corner. The many turns there make the goal the last state to be reached.
 */
function withStairs(isWall: IsWall, row: number, col: number): boolean {
  if (col === row || col === row + 1) return false;
  return Math.min(row, col) >= 80 || isWall(row, col);
}
