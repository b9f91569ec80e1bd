import { Scratch, SPECIAL, WALL } from "@gridwalk/grid-core/internal";

/**
 * Light crosses a whole run between two walls for free, so a run is one node and a spot is an edge
 * between two. A run is named by a cell on it and its axis, as cell * 2 + axis.
 */
export const enum Axis {
  Across = 0,
  Down = 1,
}

/** What the search notes above the two bits of a cell's kind. Each is shifted left by an axis. */
export const enum Flag {
  /** The light entered its run at this cell. */
  Entry = 4,
  LitFromFirst = 16,
  LitFromSecond = 64,
  Lit = LitFromFirst | LitFromSecond,
}

/** The spot where the light from the two doors meets, and the mirrors on the way. */
export interface Meeting {
  readonly cost: number;
  readonly spot: number;
}

/** The light from one door. */
interface Front {
  /** Its flag for lit spots. */
  readonly lit: number;
  /** The runs that one more mirror lights. */
  runs: Int32Array;
  count: number;
}

const BIAS = 4;

const queues = [0, 1, 2].map(() => new Scratch(Int32Array));

/**
 * Searches from both doors, which must not share a run, and flags what it lights in `house`.
 *
 * Each round lights one more layer of runs on one side. While the sides have not met, every route
 * has more runs than there are layers, so the first meeting is a best one. The second side goes only
 * when it has much less to do: a door that is shut in ends the search early, yet two large parts
 * are not both lit.
 */
export function meet(house: Uint8Array, stride: number, doors: readonly number[]): Meeting | null {
  const [first, second] = doors.map((door, side): Front => {
    const runs = queues[side]!.take(house.length);
    runs.set([door * 2 + Axis.Across, door * 2 + Axis.Down]);
    return { lit: side === 0 ? Flag.LitFromFirst : Flag.LitFromSecond, runs, count: 2 };
  }) as [Front, Front];
  let spare: Int32Array = queues[2]!.take(house.length);
  for (let cost = 0; first.count > 0 && second.count > 0; cost++) {
    // The first two rounds go to the two doors, whose own runs need no mirror. From then on a meeting
    // in round `cost` has that many mirrors. And a side finds the other only by what that one has
    // lit: were the second door left dark, the first side's light would pass it by.
    const front = cost === 0 || (cost > 1 && first.count <= BIAS * second.count) ? first : second;
    const { runs } = front;
    const spot = advance(house, stride, front, spare);
    if (spot >= 0) return { cost, spot };
    spare = runs;
  }
  return null;
}

/** Lights a front's runs and queues in `next` those that they cross. Gives a meeting spot, or -1. */
function advance(house: Uint8Array, stride: number, front: Front, next: Int32Array): number {
  const { runs, count, lit } = front;
  let queued = 0;
  for (let i = 0; i < count; i++) {
    const entry = runs[i]! >> 1;
    const axis = runs[i]! & 1;
    const along = axis === Axis.Across ? 1 : stride;
    // A run of one cell, as across a corridor, leads nowhere.
    if ((house[(entry - along) | 0]! | house[(entry + along) | 0]!) === WALL) continue;
    const flag = lit << axis;
    if (house[entry]! & flag) continue;
    house[entry]! |= flag | (Flag.Entry << axis);
    const crossing = axis ^ 1;
    const foreign = (Flag.Lit ^ lit) << crossing;
    for (let step = along, side = 0; side < 2; side++, step = -step) {
      // `| 0` spares V8 a check for overflow.
      for (let at = (entry + step) | 0; house[at] !== WALL; at = (at + step) | 0) {
        const cell = house[at]!;
        if (cell & foreign && cell & SPECIAL) return at;
        house[at] = cell | flag;
        // Written always and counted only for a spot not yet lit, to spare a branch.
        next[queued] = (at << 1) | crossing;
        queued = (queued + +(cell === SPECIAL)) | 0;
      }
    }
  }
  front.runs = next;
  front.count = queued;
  return -1;
}
