// Maps on which every step costs the same, as most games have. "." is open, and "#" is a wall.
import type { Cell } from "@gridwalk/grid-core";
import { input, mulberry32 } from "./maps.js";

export interface GameMap {
  readonly rows: readonly string[];
  readonly queries: readonly (readonly [from: Cell, to: Cell])[];
}

type Random = () => number;
type Builder = (side: number, random: Random) => string[];

export const GAME_MAPS = {
  "large rooms": (side, random) => rooms(side, 48, random),
  "small rooms": (side, random) => rooms(side, 8, random),
  "narrow maze": (side, random) =>
    input("monocycle", "maze", side, Math.floor(random() * 2 ** 31))
      .replace(/[ST]/g, ".")
      .split("\n")
      .slice(1, -2),
  caves,
  "scattered walls": (side, random) => drawn(side, () => random() < 0.2),
} satisfies Record<string, Builder>;

/** The map, with queries between open cells that are picked at random. */
export function gameMap(build: Builder, side: number, seed: number): GameMap {
  const random = mulberry32(seed);
  const rows = build(side, random);
  const openCell = (): Cell => {
    const [row, col] = [Math.floor(random() * side), Math.floor(random() * side)];
    return rows[row]![col] === "." ? { row, col } : openCell();
  };
  return { rows, queries: Array.from({ length: 500 }, () => [openCell(), openCell()]) };
}

function drawn(side: number, isWall: (row: number, col: number) => boolean): string[] {
  const indices = Array.from({ length: side }, (_, index) => index);
  return indices.map((row) => indices.map((col) => (isWall(row, col) ? "#" : ".")).join(""));
}

/** Square rooms. Four walls in five have a door. */
function rooms(side: number, width: number, random: Random): string[] {
  const doors = new Set<number>();
  const along = (): number => 1 + Math.floor(random() * (width - 1));
  for (let row = 0; row < side; row += width) {
    for (let col = 0; col < side; col += width) {
      if (random() < 0.8) doors.add(row * side + col + along());
      if (random() < 0.8) doors.add((row + along()) * side + col);
    }
  }
  const isLine = (row: number, col: number): boolean => row % width === 0 || col % width === 0;
  return drawn(side, (row, col) => isLine(row, col) && !doors.has(row * side + col));
}

/** Rock wherever a smooth, random height is great, which gives round and ragged walls. */
function caves(side: number, random: Random): string[] {
  const hills = (width: number): ((row: number, col: number) => number) => {
    const count = Math.ceil(side / width) + 1;
    const heights = Array.from({ length: count * count }, random);
    const between = (a: number, b: number, at: number): number => a + (b - a) * ((at / width) % 1);
    return (row, col) => {
      const first = Math.floor(row / width) * count + Math.floor(col / width);
      const across = (index: number): number => between(heights[index]!, heights[index + 1]!, col);
      return between(across(first), across(first + count), row);
    };
  };
  const [broad, fine] = [hills(32), hills(8)];
  return drawn(side, (row, col) => 3 * broad(row, col) + fine(row, col) > 2.3);
}
