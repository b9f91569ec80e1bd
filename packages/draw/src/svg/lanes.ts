import { ahead } from "@gridwalk/grid-core";
import { runsOf } from "@gridwalk/problem";
import type { Visit } from "../visits.js";

/** A straight stretch. It runs from `low` to `high` along `line`, a row or a column. */
interface Stretch {
  readonly moves: readonly Visit[];
  readonly line: string;
  readonly low: number;
  readonly high: number;
}

/** From the first lane of a cell to its last. */
export const ROAD_WIDTH = 38;

/**
 * How far from the middle of its cells the move out of each visit runs. Stretches that share cells
 * of a row or column each get a lane of their own, whichever piece's they are.
 */
export function laneShifts(
  routes: readonly (readonly Visit[])[],
  widestGap: number,
): Map<Visit, number> {
  const stretches = routes
    .flatMap((visits) => runsOf(visits, (a, b) => a.leaving === b.leaving))
    .filter(([visit]) => visit!.leaving !== undefined)
    .map(stretchOf);
  const shifts = new Map<Visit, number>();
  for (const road of roadsOf(stretches)) {
    const lanes: Stretch[][] = [];
    for (const stretch of road.sort((a, b) => a.moves[0]!.first - b.moves[0]!.first)) {
      const clear = (other: Stretch): boolean =>
        other.high < stretch.low || other.low > stretch.high;
      const lane = lanes.find((each) => each.every(clear));
      if (lane) lane.push(stretch);
      else lanes.push([stretch]);
    }
    const gap = Math.min(widestGap, ROAD_WIDTH / (lanes.length - 1));
    for (const [index, lane] of lanes.entries()) {
      const shift = (index - (lanes.length - 1) / 2) * gap;
      for (const move of lane.flatMap(({ moves }) => moves)) shifts.set(move, shift);
    }
  }
  return shifts;
}

function stretchOf(moves: readonly Visit[]): Stretch {
  const from = moves[0]!;
  const to = ahead(moves.at(-1)!, from.leaving!);
  const [fixed, along] =
    from.row === to.row ? (["row", "col"] as const) : (["col", "row"] as const);
  const [low, high] = [Math.min(from[along], to[along]), Math.max(from[along], to[along])];
  return { moves, line: fixed + from[fixed], low, high };
}

/** Groups the stretches that overlap, directly or through others. */
function roadsOf(stretches: readonly Stretch[]): Stretch[][] {
  const sorted = stretches.toSorted((a, b) =>
    a.line === b.line ? a.low - b.low : a.line < b.line ? -1 : 1,
  );
  let reach = 0;
  return runsOf(sorted, (before, stretch) => {
    reach = Math.max(reach, before.high);
    const overlaps = before.line === stretch.line && stretch.low <= reach;
    if (!overlaps) reach = 0;
    return overlaps;
  });
}
