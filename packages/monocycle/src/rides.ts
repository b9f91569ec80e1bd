import { NORTH } from "@gridwalk/grid-core";
import { indexOf, offsets, Scratch, storeOf } from "@gridwalk/grid-core/internal";
import { Bound } from "./bound.js";
import { Bits, type Distances, MAX_SLACK } from "./distances.js";
import type { Puzzle } from "./puzzle.js";
import { States, Waiting } from "./waiting.js";

/** The seconds to turn by so many quarters clockwise, and roll one cell. */
const MOVE_TIME = [1, 2, 3, 2];

const stacks = new Scratch(Int32Array);
const seenTables = new Scratch(Uint8Array);

/** The end of a quickest ride. */
export interface Arrival {
  readonly cost: number;
  readonly heading: number;
}

/**
 * A* over cell, heading and colour, packed as cell * 32 + heading * 8 + colour.
 *
 * A state's slack is how far the best ride through it must exceed the bound at the start. The search
 * allows one more second of slack at a time, so it keeps to a narrow band round the best rides. A
 * move is made only once its slack is due: it then settles its state, and what waits is one entry
 * for each state, not one for each move.
 */
export class Rides {
  readonly #cells: Uint16Array;
  readonly #bound: Bound;
  readonly #steps: readonly number[];
  readonly #goal: number;
  readonly #size: number;
  /** A table for each heading, with a bit for each colour. */
  readonly #seen: Uint8Array;
  readonly #cameFrom: Uint16Array | undefined;
  readonly #waiting: Waiting;
  /** States that are settled, and whose moves are yet to be looked at. */
  readonly #stack: States;
  readonly #leastCost: number;

  /** `cameFrom` is laid out like `seen`, with two bits for each colour: the heading before the move. */
  constructor(puzzle: Puzzle, distances: Distances, cameFrom?: Uint16Array) {
    const start = indexOf(puzzle, puzzle.start);
    this.#cells = distances.cells;
    this.#bound = new Bound(puzzle, distances);
    this.#steps = offsets(puzzle);
    this.#goal = indexOf(puzzle, puzzle.goal);
    this.#size = storeOf(puzzle).length;
    this.#seen = seenTables.zeros(4 * this.#size);
    this.#seen[NORTH * this.#size + start] = 1;
    this.#cameFrom = cameFrom;
    this.#stack = new States(stacks.take(this.#size));
    this.#waiting = new Waiting(this.#size);
    this.#waiting.add((start << 5) | (NORTH << 3), 0, 0);
    const { fromStart } = distances;
    this.#leastCost = fromStart + ((this.#bound.at(start, NORTH, 0) - fromStart) & Bits.Time);
  }

  quickest(): Arrival {
    const waiting = this.#waiting;
    for (let slack = 0; slack <= MAX_SLACK; slack++) {
      // Newest first, as those tend to be nearest the target.
      for (let i = waiting.states.count - 1; i >= 0; i--) {
        if (waiting.slacks[i]! >> 8 !== slack) continue;
        const own = waiting.slacks[i]! & 0xff;
        let heading = this.#expand(waiting.take(i), own, slack);
        while (heading < 0 && this.#stack.count > 0) {
          heading = this.#expand(this.#stack.pop(), slack, slack);
        }
        if (heading >= 0) return { cost: this.#leastCost + slack, heading };
      }
    }
    throw new Error("a target that is not walled off is always reached within MAX_SLACK");
  }

  /** Makes the state's moves that are due. Gives the heading of one that ends the ride, or -1. */
  #expand(state: number, own: number, slack: number): number {
    const cell = state >> 5;
    const facing = (state >> 3) & 3;
    const base = own - this.#bound.at(cell, facing, state & 7);
    let due = MAX_SLACK + 1;
    for (let heading = 0; heading < 4; heading++) {
      const step = this.#steps[heading]!;
      let spent = base + MOVE_TIME[(heading - facing) & 3]!;
      // It rolls straight on while that stays due, so a good ride is found before any turn is tried.
      for (let to = cell + step, colour = state & 7; this.#cells[to]! >= Bits.Heading; to += step) {
        colour = colour === 4 ? 0 : colour + 1;
        const slot = heading * this.#size + to;
        if (this.#seen[slot]! & (1 << colour)) break;
        const isFirst = to === cell + step;
        const needs = (spent++ + this.#bound.at(to, heading, colour)) & Bits.Time;
        if (needs > slack) {
          if (isFirst) due = Math.min(due, needs);
          break;
        }
        this.#seen[slot]! |= 1 << colour;
        if (this.#cameFrom) this.#cameFrom[slot]! |= (isFirst ? facing : heading) << (2 * colour);
        if (to === this.#goal && colour === 0) return heading;
        this.#stack.push((to << 5) | (heading << 3) | colour);
      }
    }
    if (due <= MAX_SLACK) this.#waiting.add(state, own, due);
    return -1;
  }
}
