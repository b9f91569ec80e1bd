import { ahead, type Cell, EAST, WEST } from "@gridwalk/grid-core";
import type { Scene } from "../scene.js";
import type { Visit } from "../visits.js";
import { art, type Point, placed, tag } from "./markup.js";
import type { Room } from "./room.js";
import type { Sizes } from "./sizes.js";

/** One element on or beside the line, which belongs to a step. */
export interface Sign {
  readonly step: number;
  readonly markup: string;
}

/** A route being drawn. */
export interface Sheet {
  readonly scene: Scene;
  readonly sizes: Sizes;
  readonly visits: readonly Visit[];
  readonly stops: readonly Point[];
  roomIn(cell: Cell): Room;
}

const BADGE_RADIUS = 10;
const MOVES_PER_ARROW = 3;
const MOST_ARROWS = 1500;

/** One as each stretch begins and more along it, but fewer on a long route or tiny cells. */
export function arrows({ visits, stops, sizes }: Sheet): Sign[] {
  const signs: Sign[] = [];
  const leastGap = Math.max(
    sizes.line > 2 ? sizes.line * MOVES_PER_ARROW : 0,
    visits.length / MOST_ARROWS,
  );
  let since = Infinity;
  for (const { entering, leaving, last } of visits.slice(0, -1)) {
    if (++since < Math.max(leastGap, entering === leaving ? MOVES_PER_ARROW : 0)) continue;
    since = 0;
    const [from, to] = [stops[last]!, stops[last + 1]!];
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    signs.push({ step: last + 1, markup: art("arrow", middle, sizes.line, leaving! * 90) });
  }
  return signs;
}

/** The marks that stand on the line, or else those beside it, which keep clear of the first kind. */
export function marks({ scene, sizes, stops, roomIn }: Sheet, where: "on" | "beside"): Sign[] {
  const { picture, steps } = scene;
  return steps.flatMap((cell, step) =>
    picture
      .marksAt(steps, step)
      .filter(({ aside }) => (aside ? "beside" : "on") === where)
      .map((mark) => {
        const size = mark.fillsCell ? Math.max(1, Math.min(1.6, sizes.line)) : sizes.badges;
        const radius = BADGE_RADIUS * size;
        const stop = stops[step]!;
        if (where === "on") roomIn(cell).take(radius, stop);
        const place = where === "on" ? stop : roomIn(cell).findPlace(radius, stop, size);
        return { step, markup: art(mark.art, place, size) };
      }),
  );
}

/** The cost on arrival, wherever a stage ends that has added to it. */
export function costs({ scene, sizes, visits, stops, roomIn }: Sheet): Sign[] {
  const { picture, steps, terrainAt } = scene;
  const stageEnds = new Set(picture.stages(steps, terrainAt).map(({ last }) => last));
  return visits.slice(1).flatMap(({ first }) => {
    const step = steps[first]!;
    if (!stageEnds.has(step) || step.cost === steps[first - 1]!.cost) return [];
    const radius = Math.max(7, 4.6 * `${step.cost}`.length) * sizes.badges;
    const place = roomIn(step).findPlace(radius, stops[first]!, sizes.badges);
    // Two numbers that met across the side of a cell would read as one.
    for (const side of [EAST, WEST]) roomIn(ahead(step, side)).take(1.5 * radius, place);
    return { step: first, markup: placed(place, sizes.badges, costLabel(`${step.cost}`)) };
  });
}

/** A cost's figures, around the origin. */
export function costLabel(text: string): string {
  return tag("text", { class: "cost", y: 5 }, text);
}
