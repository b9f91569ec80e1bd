import { ahead, type Size } from "@gridwalk/grid-core";
import type { Shape } from "@gridwalk/problem";
import type { Visit } from "../visits.js";
import { laneShifts } from "./lanes.js";
import { CELL, centreOf, type Point, rounded } from "./markup.js";

/** Where the line is after a step. The first `drawn` characters of the path lead straight to it. */
export interface Stop extends Point {
  readonly drawn: number;
  /** If a jump leads here, the point that its arc bends towards. */
  readonly via?: Point;
}

/** One piece's line. It has a gap at each jump. */
export interface Track {
  readonly path: string;
  /** One for each step. */
  readonly stops: readonly Stop[];
}

/** On a line, every arc is as high as a cell allows. Between layers, the way back bends to the other side. */
type Frame = Size & { readonly source?: Shape };

const LANE_GAP = 22;
const LOOP_REACH = 20;
const JUMP_BEND = 0.28;

export function tracksOf(
  size: Frame,
  routes: readonly (readonly Visit[])[],
  badgeSize: number,
): Track[] {
  const shifts = laneShifts(routes, LANE_GAP * badgeSize);
  return routes.map((visits) => trackOf(size, visits, shifts, LOOP_REACH * badgeSize));
}

/** The point `part` of the way from one stop to the next. */
export function pointBetween(from: Point, to: Stop, part: number): Point {
  const mix = (a: Point, b: Point): Point => ({
    x: a.x + (b.x - a.x) * part,
    y: a.y + (b.y - a.y) * part,
  });
  return to.via ? mix(mix(from, to.via), mix(to.via, to)) : mix(from, to);
}

export function spelled({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

function trackOf(
  size: Frame,
  visits: readonly Visit[],
  shifts: ReadonlyMap<Visit, number>,
  loopReach: number,
): Track {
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
    const passes = entering !== undefined && entering === leaving;
    const command = index === 0 || visits[index - 1]!.landing ? "M" : "L";
    const arrival = passes ? { ...point, drawn: path.length } : drawTo(command, point);
    for (let step = first; step <= last; step++) stops.push(arrival);
    if (visits[index - 1]?.landing) {
      stops[first] = { ...arrival, via: bendOf(size, stops[first - 1]!, arrival) };
    }
    if (!turnsRound) continue;
    const { row, col } = ahead({ row: 0, col: 0 }, entering);
    const beyond = ({ x, y }: Point): Point => ({ x: x + col * loopReach, y: y + row * loopReach });
    const departure = shifted(centre, leaving, onward);
    const apex = beyond(shifted(centre, entering, (into + onward) / 2));
    stops.fill(drawTo(`Q${spelled(beyond(arrival))} `, apex), first + 1);
    stops[last] = drawTo(`Q${spelled(beyond(departure))} `, departure);
  }
  return { path, stops };
}

/** An arc bends towards the middle of the grid, so that it stays in the picture. */
function bendOf({ rows, cols, source }: Frame, from: Point, to: Point): Point {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const [across, down] = [to.y - from.y, from.x - to.x];
  const inwards = across * ((cols * CELL) / 2 - middle.x) + down * ((rows * CELL) / 2 - middle.y);
  const bend =
    Math.min(source?.isLine ? Infinity : JUMP_BEND, (0.8 * CELL) / Math.hypot(across, down)) *
    (inwards < 0 && !source?.layers ? -1 : 1);
  return { x: middle.x + across * bend, y: middle.y + down * bend };
}

function shifted({ x, y }: Point, heading: number | undefined, shift: number): Point {
  if (heading === undefined) return { x, y };
  return heading % 2 === 0 ? { x: x + shift, y } : { x, y: y + shift };
}
