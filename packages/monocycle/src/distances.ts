import { FLOOR, indexOf, offsets, Scratch, storeOf, WALL } from "@gridwalk/grid-core/internal";
import type { Puzzle } from "./puzzle.js";

/**
 * The most that the colour can add to the time below: a U-turn at the start, and four times rolling
 * off the target and back. Each takes 6 seconds and moves the wheel on by 2, which reaches all five
 * colours. So a target that is not walled off can always be reached with green down.
 */
export const MAX_SLACK = 2 + 4 * 6;

/** A reached cell holds its time modulo 4096 and, above that, a bit for each heading that gives it. */
export const enum Bits {
  Time = 0xfff,
  Heading = 0x1000,
}

/** How long the ride from each cell takes if the colour does not matter and the first turn is free. */
export interface Distances {
  readonly cells: Uint16Array;
  /** The start's time, in full. */
  readonly fromStart: number;
}

const tables = new Scratch(Uint16Array);
const queues = [0, 1, 2].map(() => new Scratch(Int32Array));

/**
 * Searches back from the target, as far as a quickest ride can stray. Null if it is walled off.
 *
 * It visits a cell once, not once for each heading: any other heading that matters is one turn from
 * a best one. (The reverse of a best heading is how the rider would come from a nearer cell.)
 */
export function distancesOf(puzzle: Puzzle): Distances | null {
  const store = storeOf(puzzle);
  const cells = tables.copyOf(store);
  const steps = offsets(puzzle);
  const start = indexOf(puzzle, puzzle.start);
  let now = queues[0]!.take(store.length);
  let next = queues[1]!.take(store.length);
  let later = queues[2]!.take(store.length);
  let nowCount = 1;
  let nextCount = 0;
  let fromStart = -1;
  now[0] = indexOf(puzzle, puzzle.goal);
  cells[now[0]] = 15 * Bits.Heading;

  for (let time = 0; nowCount + nextCount > 0; time++) {
    const inOne = (time + 1) & Bits.Time;
    const inTwo = (time + 2) & Bits.Time;
    let laterCount = 0;
    for (let i = 0; i < nowCount; i++) {
      const at = now[i]!;
      const here = cells[at]!;
      // Queued for two seconds on, and then reached in one.
      if ((here & Bits.Time) !== (time & Bits.Time)) continue;
      if (at === start) fromStart = time;
      for (let heading = 0; heading < 4; heading++) {
        const from = (at - steps[heading]!) | 0;
        const there = cells[from]!;
        const bit = Bits.Heading << heading;
        const due = here & bit ? inOne : inTwo;
        // Most neighbours are walls or were reached earlier, and fail this one test.
        if (there !== FLOOR && (there === WALL || ((there - due) & Bits.Time) > 1)) continue;
        if (there !== FLOOR && (there & Bits.Time) === due) {
          cells[from] = there | bit;
        } else {
          cells[from] = due | bit;
          if (due === inOne) next[nextCount++] = from;
          else later[laterCount++] = from;
        }
      }
    }
    if (fromStart >= 0 && time > fromStart + MAX_SLACK) break;
    const spent = now;
    now = next;
    next = later;
    later = spent;
    nowCount = nextCount;
    nextCount = laterCount;
  }
  return fromStart < 0 ? null : { cells, fromStart };
}
