import { indexOf, offsets } from "@gridwalk/grid-core/internal";
import type { Puzzle } from "./puzzle.js";
import { COLOUR_COUNT, States, stateOf, Turn } from "./states.js";

/** The end of a quickest ride. */
export interface Arrival {
  readonly cost: number;
  readonly heading: number;
}

/**
 * A trail has a word for each cell, which tells how each state was first reached. A state's own bit
 * is set if that was by a roll. If not, it was by a turn, from whichever side had the colour first:
 * north or east, unless that side's bit is set this many places higher.
 */
const OPPOSITE_FIRST = 20;

/** `rolledIn` are the states that this visit gained by a roll, and `states` all that the cell has. */
export function noteVisit(trail: Int32Array, cell: number, rolledIn: number, states: number): void {
  const oppositeFirst = (states >> Turn.Half) & ~states & (States.North | States.East);
  trail[cell]! |= rolledIn | (oppositeFirst << OPPOSITE_FIRST);
}

/** The heading of each roll of the ride, found by undoing it one second at a time. */
export function traceBack(puzzle: Puzzle, trail: Int32Array, arrival: Arrival): Uint8Array {
  const steps = offsets(puzzle);
  const moves = new Uint8Array(arrival.cost);
  let first = moves.length;
  let cell = indexOf(puzzle, puzzle.goal);
  let { heading } = arrival;
  let colour = 0;
  for (let time = arrival.cost; time > 0; time--) {
    if (trail[cell]! & stateOf(heading, colour)) {
      moves[--first] = heading;
      cell -= steps[heading]!;
      colour = (colour + COLOUR_COUNT - 1) % COLOUR_COUNT;
    } else {
      const side = (heading & 1) ^ 1;
      heading = (trail[cell]! >> OPPOSITE_FIRST) & stateOf(side, colour) ? side ^ 2 : side;
    }
  }
  return moves.subarray(first);
}
