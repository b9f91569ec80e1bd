import { NORTH } from "@gridwalk/grid-core";
import { indexOf, Scratch, storeOf, strideOf } from "@gridwalk/grid-core/internal";
import type { Puzzle } from "./puzzle.js";
import {
  headingOf,
  nextColour,
  States,
  stateOf,
  turnedAcross,
  turnedUpright,
  UNLISTED,
} from "./states.js";
import { type Arrival, noteVisit } from "./trail.js";

/** The cells of one shade that can still gain a state. A cell is listed once, and leaves when full. */
interface List {
  readonly cells: Int32Array;
  count: number;
}

const tables = new Scratch(Int32Array);
const lists = [0, 1].map(() => new Scratch(Int32Array));

/**
 * A breadth-first search that moves all the states of a cell at once. Null if there is no ride.
 *
 * Shade the cells like a chessboard, with the start dark. Even rounds visit light cells, and odd
 * rounds dark ones. The invariant: after its visit in round t, a cell holds just its across states
 * (east, west) that take at most t seconds, and its upright ones that take at most t + 1.
 *
 * It holds again after each round, since the last second of a ride is a roll or a turn:
 * - An across state of time t comes from a neighbour's across state, or the cell's own upright one,
 *   of time t - 1. Their last visits, in rounds t - 1 and t - 2, left just those.
 * - An upright state of time t + 1 comes from a neighbour's upright state of time t, left by its
 *   last visit, or from an across state of time t, which this visit has just found.
 *
 * A visit that is skipped would change nothing: no neighbour has a state yet, or the cell is full.
 *
 * The start must have an open neighbour. Rolling off a cell and back then fills it within 26
 * seconds of its first state, so each cell has few visits and the lists run out.
 */
export function breadthFirst(puzzle: Puzzle, trail?: Int32Array): Arrival | null {
  const store = storeOf(puzzle);
  const stride = strideOf(puzzle);
  const start = indexOf(puzzle, puzzle.start);
  const goal = indexOf(puzzle, puzzle.goal);
  const reached = tables.copyOf(store);
  let now: List = { cells: lists[0]!.take(store.length), count: 0 };
  let next: List = { cells: lists[1]!.take(store.length), count: 0 };
  list(reached, next, start);
  reached[start] = stateOf(NORTH, 0);
  listNeighbours(reached, now, start, stride);

  for (let round = 0; now.count + next.count > 0; round++) {
    visit(reached, stride, now, next, trail);
    const green = reached[goal]! & States.Green;
    // A second changes either the shade or the axis, so no new state took a second less than these.
    if (green & States.Across) return { cost: round, heading: headingOf(green & States.Across) };
    if (green) return { cost: round + 1, heading: headingOf(green) };
    const visited = now;
    now = next;
    next = visited;
  }
  return null;
}

/** One round. It writes cells of one shade and reads the other, so their order does not matter. */
function visit(
  reached: Int32Array,
  stride: number,
  now: List,
  next: List,
  trail: Int32Array | undefined,
): void {
  const { cells, count } = now;
  let kept = 0;
  // `| 0` spares V8 a check for overflow.
  for (let i = 0; i < count; i++) {
    const cell = cells[i]!;
    const before = reached[cell]!;
    const rolled = nextColour(
      (reached[(cell + stride) | 0]! & States.North) |
        (reached[(cell - 1) | 0]! & States.East) |
        (reached[(cell - stride) | 0]! & States.South) |
        (reached[(cell + 1) | 0]! & States.West),
    );
    let after = before | rolled | turnedAcross(before);
    after |= turnedUpright(after);
    reached[cell] = after;
    if (trail) noteVisit(trail, cell, rolled & ~before, after);
    if (before === 0 && after !== 0) listNeighbours(reached, next, cell, stride);
    // Written always and counted only if the cell is not full, to spare a branch.
    cells[kept] = cell;
    kept = (kept + +(after !== States.All)) | 0;
  }
  now.count = kept;
}

function listNeighbours(reached: Int32Array, into: List, cell: number, stride: number): void {
  list(reached, into, cell - stride);
  list(reached, into, cell + 1);
  list(reached, into, cell + stride);
  list(reached, into, cell - 1);
}

function list(reached: Int32Array, into: List, cell: number): void {
  if (reached[cell] !== UNLISTED) return;
  reached[cell] = 0;
  into.cells[into.count++] = cell;
}
