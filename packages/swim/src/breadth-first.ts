import type { Cell } from "@gridwalk/grid-core";
import { Scratch } from "@gridwalk/grid-core/internal";
import { PERIOD } from "./puzzle.js";
import { around, Edge, placeOf, type Tiles, tileOf, Word } from "./tiles.js";

const queues = [0, 1].map(() => new Scratch(Int32Array));

/** Hears of the cells of one tile that are first reached at this time. */
export type OnArrival = (tile: number, cells: number, time: number) => void;

/**
 * The earliest arrival at `goal`, or null if there is none.
 *
 * Waiting is free, so the earliest arrival is all that a cell needs. This is a breadth-first search
 * that moves all the swimmers in a tile at once, by shifting its word. It uses the tiles up.
 */
export function breadthFirst(
  tiles: Tiles,
  start: Cell,
  goal: Cell,
  onArrival?: OnArrival,
): number | null {
  const { words, stride, length } = tiles;
  const goalTile = tileOf(tiles, goal);
  const goalBit = 1 << placeOf(goal);
  let now = queues[0]!.take(length / Word.PerTile);
  let next = queues[1]!.take(length / Word.PerTile);
  let count = offer(words, Word.Tried, now, 0, tileOf(tiles, start), 1 << placeOf(start));

  for (let time = 0; count > 0; time++) {
    if (count === 1 && now[0] !== goalTile && words[now[0]! | Word.Whirlpools] === 0) {
      time = crossCalmTile(words, stride, now[0]!, time, onArrival);
    }
    const tried = Word.Tried + (time & 1);
    const later = tried ^ 1;
    const spinning = time % PERIOD === 0 ? 0 : -1;
    let queued = 0;
    // A tile's index is a multiple of 4, so `|` adds. It and `| 0` spare V8 a check for overflow.
    for (let i = 0; i < count; i++) {
      const tile = now[i]!;
      const cells = words[tile | tried]! & words[tile + Word.Unvisited]!;
      const refused = cells & words[tile | Word.Whirlpools]! & spinning;
      const here = cells ^ refused;
      words[tile | tried] = 0;
      words[tile + Word.Unvisited]! ^= here;
      queued = offer(words, later, next, queued, tile, refused | around(here));
      if (here === 0) continue;
      onArrival?.(tile, here, time);
      queued = offer(words, later, next, queued, (tile - stride) | 0, (here & Edge.North) << 7);
      queued = offer(words, later, next, queued, (tile - Word.PerTile) | 0, here << 24);
      queued = offer(words, later, next, queued, (tile + Word.PerTile) | 0, here >>> 24);
      queued = offer(words, later, next, queued, (tile + stride) | 0, (here & Edge.South) >>> 7);
    }
    if ((words[goalTile + Word.Unvisited]! & goalBit) === 0) return time;
    const spent = now;
    now = next;
    next = spent;
    count = queued;
  }
  return null;
}

/**
 * For a tile with no whirlpool that holds every swimmer, as in a long corridor. Until one of them
 * comes beside an unvisited cell of another tile, nothing happens outside this one, so those
 * seconds need no queue. Gives the time at which the search goes on.
 */
function crossCalmTile(
  words: Int32Array,
  stride: number,
  tile: number,
  from: number,
  onArrival: OnArrival | undefined,
): number {
  const exits =
    ((words[(tile - stride + Word.Unvisited) | 0]! & Edge.South) >>> 7) |
    (words[(tile - Word.PerTile + Word.Unvisited) | 0]! >>> 24) |
    (words[(tile + Word.PerTile + Word.Unvisited) | 0]! << 24) |
    ((words[(tile + stride + Word.Unvisited) | 0]! & Edge.North) << 7);
  let time = from;
  let unvisited = words[tile + Word.Unvisited]!;
  let here = words[tile | Word.Tried | (time & 1)]! & unvisited;
  words[tile | Word.Tried | (time & 1)] = 0;
  for (; here !== 0 && (here & exits) === 0; time++) {
    onArrival?.(tile, here, time);
    unvisited ^= here;
    here = around(here) & unvisited;
  }
  words[tile + Word.Unvisited] = unvisited;
  words[tile | Word.Tried | (time & 1)] = here;
  return time;
}

/** Notes which unvisited cells will be tried, and queues their tile once. Gives the new count. */
function offer(
  words: Int32Array,
  slot: number,
  queue: Int32Array,
  count: number,
  tile: number,
  cells: number,
): number {
  const unvisited = cells & words[tile + Word.Unvisited]!;
  if (unvisited === 0) return count;
  const before = words[tile | slot]!;
  words[tile | slot] = before | unvisited;
  queue[count] = tile;
  return (count + +(before === 0)) | 0;
}
