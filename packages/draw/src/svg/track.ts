import { ahead } from "@gridwalk/grid-core";
import { runsOf } from "../../words.js";
import type { Visit } from "../visits.js";
import { centreOf, type Point, rounded } from "./markup.js";

/** Where the line is after a step. The first `drawn` characters of the path lead straight to it. */
export interface Stop extends Point {
  readonly drawn: number;
}

export interface Track {
  readonly path: string;
  /** One for each step. */
  readonly stops: readonly Stop[];
}

/** A straight stretch. It runs from `low` to `high` along `line`, a row or a column. */
interface Stretch {
  readonly moves: readonly Visit[];
  readonly line: string;
  readonly low: number;
  readonly high: number;
}

const LANE_GAP = 22;
const LOOP_REACH = 20;
const ROAD_WIDTH = 38;

/** The route as one line. Stretches that share cells of a row or column each get their own lane. */
export function trackOf(visits: readonly Visit[], badgeSize: number): Track {
  const shifts = laneShifts(visits, LANE_GAP * badgeSize);
  const stops: Stop[] = [];
  let path = "";
  const drawTo = (command: string, { x, y }: Point): Stop => {
    path += command + spelled({ x, y });
    return { x, y, drawn: path.length };
  };
  for (const [index, visit] of visits.entries()) {
    const { entering, leaving, first, last } = visit;
    const [into, onward] = [shifts.get(visits[index - 1]!) ?? 0, shifts.get(visit) ?? 0];
    const centre = centreOf(visit);
    const turnsRound = entering !== undefined && leaving === (entering ^ 2);
    const inLane = shifted(centre, entering, into);
    const bends = !turnsRound && entering !== leaving;
    const point = bends ? shifted(inLane, leaving, onward) : inLane;
    const passes = path !== "" && entering === leaving;
    const arrival = passes ? { ...point, drawn: path.length } : drawTo(path ? "L" : "M", point);
    for (let step = first; step <= last; step++) stops.push(arrival);
    if (!turnsRound) continue;
    const { row, col } = ahead({ row: 0, col: 0 }, entering);
    const reach = LOOP_REACH * badgeSize;
    const beyond = ({ x, y }: Point): Point => ({ x: x + col * reach, y: y + row * reach });
    const departure = shifted(centre, leaving, onward);
    const apex = beyond(shifted(centre, entering, (into + onward) / 2));
    stops.fill(drawTo(`Q${spelled(beyond(arrival))} `, apex), first + 1);
    stops[last] = drawTo(`Q${spelled(beyond(departure))} `, departure);
  }
  return { path, stops };
}

function spelled({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

function shifted({ x, y }: Point, heading: number | undefined, shift: number): Point {
  if (heading === undefined) return { x, y };
  return heading % 2 === 0 ? { x: x + shift, y } : { x, y: y + shift };
}

/** How far from the middle of its cells the move out of each visit runs. */
function laneShifts(visits: readonly Visit[], widestGap: number): Map<Visit, number> {
  const stretches = runsOf(visits.slice(0, -1), (a, b) => a.leaving === b.leaving).map(stretchOf);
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
