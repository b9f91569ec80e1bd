import type { Cell } from "@gridwalk/grid-core";
import { contains, indexAt } from "@gridwalk/problem";
import type { Badge } from "../art.js";
import type { Piece } from "../pieces.js";
import type { Scene } from "../scene.js";
import { isStop, type Visit } from "../visits.js";

/** What a piece leaves in a cell. */
export interface Trace {
  /** A bit for each side that the line touches, and for each heading in which it enters. */
  arms: number;
  entries: number;
  readonly badges: Badge[];
  /** Whether a piece that slides comes to rest here. */
  rests: boolean;
  /** Whether the whole route starts here. */
  begins?: true;
  /** The jump that leaves the cell and the one that lands in it, numbered from 1. */
  takeOff?: { readonly number: number; readonly to: Cell };
  landing?: number;
}

/** The traces of some visits, by the index of their cell. Only the first piece has badges. */
export function tracesOf(scene: Scene, piece: Piece, visits: readonly Visit[]): Map<number, Trace> {
  const { theme, steps } = scene;
  const traces = new Map<number, Trace>();
  let jumps = 0;
  for (const [at, visit] of visits.entries()) {
    if (!contains(scene, visit)) continue;
    const { first, last, entering, leaving, landing } = visit;
    const index = indexAt(scene, visit);
    const trace: Trace = traces.get(index) ?? { arms: 0, entries: 0, badges: [], rests: false };
    traces.set(index, trace);
    if (entering !== undefined) {
      trace.arms |= 1 << (entering ^ 2);
      trace.entries |= 1 << entering;
      trace.rests ||= piece.slides && isStop(visit);
    }
    if (first === 0) trace.begins = true;
    if (leaving !== undefined) trace.arms |= 1 << leaving;
    if (visits[at - 1]?.landing) trace.landing = jumps;
    if (landing) trace.takeOff = { number: ++jumps, to: landing };
    if (piece !== scene.pieces[0]) continue;
    for (let step = first; step <= last; step++) trace.badges.push(...theme.badgesAt(steps, step));
  }
  return traces;
}
