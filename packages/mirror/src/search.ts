import { EAST, NORTH, SOUTH, WEST } from "@gridwalk/grid-core";
import {
  indexOf,
  offsets,
  requirePuzzle,
  Scratch,
  storeOf,
  strideOf,
  WALL,
  type Way,
} from "@gridwalk/grid-core/internal";
import { Axis, Flag, meet } from "./light.js";
import type { Puzzle } from "./puzzle.js";

const houses = new Scratch(Uint8Array);

/**
 * The fewest mirrors that carry light from one door to the other, or null if none do.
 * Time and memory are linear in the number of cells.
 */
export function solve(puzzle: Puzzle): number | null {
  requirePuzzle(puzzle, "mirror");
  if (straightWay(puzzle)) return 0;
  return meet(houses.copyOf(storeOf(puzzle)), strideOf(puzzle), doorsOf(puzzle))?.cost ?? null;
}

export function findWay(puzzle: Puzzle): Way | null {
  const straight = straightWay(puzzle);
  if (straight) return straight;
  const house = houses.copyOf(storeOf(puzzle));
  const meeting = meet(house, strideOf(puzzle), doorsOf(puzzle));
  if (!meeting) return null;

  const across = traceToDoor(puzzle, house, meeting.spot, Axis.Across);
  const down = traceToDoor(puzzle, house, meeting.spot, Axis.Down);
  const [back, on] = across.door === doorsOf(puzzle)[0] ? [across, down] : [down, across];
  const moves = new Uint8Array(back.moves.length + on.moves.length);
  moves.set(back.moves.reverse().map((heading) => heading ^ 2));
  moves.set(on.moves, back.moves.length);
  return { cost: meeting.cost, moves };
}

function doorsOf(puzzle: Puzzle): number[] {
  return [indexOf(puzzle, puzzle.start), indexOf(puzzle, puzzle.goal)];
}

/** The way with no mirror, if the doors see each other. The start comes first in reading order. */
function straightWay(puzzle: Puzzle): Way | null {
  const store = storeOf(puzzle);
  const [start, goal] = doorsOf(puzzle) as [number, number];
  const heading = puzzle.start.row === puzzle.goal.row ? EAST : SOUTH;
  const step = offsets(puzzle)[heading]!;
  let at = start;
  while (at !== goal && store[at] !== WALL) at += step;
  return at === goal
    ? { cost: 0, moves: new Uint8Array((goal - start) / step).fill(heading) }
    : null;
}

/** Follows the light back from a lit cell, from each run's entry to the run before. */
function traceToDoor(
  puzzle: Puzzle,
  house: Uint8Array,
  from: number,
  firstAxis: number,
): { door: number; moves: number[] } {
  const steps = offsets(puzzle);
  const doors = doorsOf(puzzle);
  const moves: number[] = [];
  let at = from;
  for (let axis = firstAxis; !doors.includes(at); axis ^= 1) {
    const isEntry = (cell: number): boolean => (house[cell]! & (Flag.Entry << axis)) !== 0;
    const [forth, back] = axis === Axis.Across ? [EAST, WEST] : [SOUTH, NORTH];
    let scout = at;
    while (house[scout] !== WALL && !isEntry(scout)) scout += steps[forth]!;
    const heading = isEntry(scout) ? forth : back;
    for (; !isEntry(at); at += steps[heading]!) moves.push(heading);
  }
  return { door: at, moves };
}
