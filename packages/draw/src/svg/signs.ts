import { ahead, type Cell } from "@gridwalk/grid-core";
import { contains, rounded } from "@gridwalk/problem";
import type { Hue, Piece } from "../pieces.js";
import type { Scene } from "../scene.js";
import { isStop, leavesDiagonally, type Visit } from "../visits.js";
import type { CellSpace } from "./cell-space.js";
import { centreOf, escaped, type Point, placed, shape, tag, transformOf } from "./markup.js";
import type { Sizes } from "./sizes.js";
import { pointBetween, type Stop, spelled, type Track } from "./track.js";

/** One element on or beside the line, which belongs to a step. */
export interface Sign {
  readonly step: number;
  readonly markup: string;
  /** Set on a cost's figures, which would be misread if a part of them were covered. */
  readonly costAt?: Point;
}

/** One piece's route, as it is being drawn. */
export interface Trail extends Piece, Track {
  readonly scene: Scene;
  readonly sizes: Sizes;
  spaceIn(cell: Cell): CellSpace;
}

export const LINE_WIDTH = 5;
export const LETTER_RADIUS = 17;
const BADGE_RADIUS = 10;
const CORNER = 26;
/** Two costs on one line would be read as one number, unless they were this far apart. */
const WORD_GAP = 14;
const FIGURE_HEIGHT = 12;
const CELLS_PER_ARROW = 3;
const MOST_ARROWS = 1500;

/** One as each stretch begins and more along it, but fewer on a long route or tiny cells. */
export function arrows({ scene, visits, stops, sizes, hue }: Trail): Sign[] {
  const signs: Sign[] = [];
  const leastGap = Math.max(
    sizes.line > 2 ? sizes.line * CELLS_PER_ARROW : 0,
    visits.length / MOST_ARROWS,
  );
  let since = Infinity;
  for (const [index, visit] of visits.entries()) {
    const { entering, leaving, last } = visit;
    if (leaving === undefined && !leavesDiagonally(visits, index)) continue;
    const goesOn = leaving !== undefined && entering === leaving;
    const leavesGrid = !contains(scene, visits[index + 1]!);
    if (++since < Math.max(leastGap, goesOn ? CELLS_PER_ARROW : 0) && !leavesGrid) continue;
    since = 0;
    const [from, to] = [stops[last]!, stops[last + 1]!];
    if (leaving === undefined) {
      signs.push({ step: last + 1, markup: arrowBetween(hue, from, to, sizes.line) });
      continue;
    }
    const axis = leaving % 2 === 0 ? "y" : "x";
    const side = (centreOf(visit)[axis] + centreOf(ahead(visit, leaving))[axis]) / 2;
    const isShort = Math.abs(to[axis] - from[axis]) < 2 * Math.abs(side - centreOf(visit)[axis]);
    const place = { ...from, [axis]: isShort ? (from[axis] + to[axis]) / 2 : side };
    signs.push({
      step: last + 1,
      markup: arrowhead(hue, leavesGrid ? to : place, sizes.line, leaving * 90),
    });
  }
  return signs;
}

/** A dotted arc for each jump, with an arrow at its middle. */
export function jumps({ stops, sizes, hue }: Trail): Sign[] {
  return stops.flatMap((to, step) => {
    if (!to.via) return [];
    const from = stops[step - 1]!;
    const arc = dotted(hue, `M${spelled(from)}Q${spelled(to.via)} ${spelled(to)}`, sizes.line);
    return { step, markup: tag("g", {}, arc + arrowBetween(hue, from, to, sizes.line)) };
  });
}

function arrowBetween(hue: Hue, from: Point, to: Stop, size: number): string {
  const degrees = Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI);
  return arrowhead(hue, pointBetween(from, to, 0.5), size, degrees);
}

/** A dot wherever the line alone would not show that a move ends: after a slide, and at a jump. */
export function rests({ scene, visits, stops, sizes, slides, hue }: Trail): Sign[] {
  return visits
    .filter((visit, at) => (slides && at > 0) || visit.landing || visits[at - 1]?.landing)
    .filter((visit) => isStop(visit) && !scene.kindAt(visit).labelled)
    .map(({ first }) => ({ step: first, markup: restDot(hue, stops[first]!, sizes.line) }));
}

/** The badges that stand on the line, or else those beside it, which keep clear of the first kind. */
export function badges(trail: Trail, where: "on" | "beside"): Sign[] {
  const { scene, sizes, stops, spaceIn } = trail;
  const { theme, steps } = scene;
  return steps.flatMap((cell, step) =>
    theme
      .badgesAt(steps, step)
      .filter(({ shape: id, aside }) => id && (aside ? "beside" : "on") === where)
      .map((badge) => {
        const size = badge.fillsCell ? Math.max(1, Math.min(1.6, sizes.line)) : sizes.badges;
        const radius = BADGE_RADIUS * size;
        const stop = stops[step]!;
        if (where === "on") spaceIn(cell).take(radius, stop);
        const place = where === "on" ? stop : placeBeside(trail, step, radius, size);
        return { step, markup: shape(badge.shape!, place, size, badge.degrees) };
      }),
  );
}

/** On small cells a place's disc fills its cell, so a badge stands outside, at the disc's rim. */
function placeBeside(trail: Trail, step: number, radius: number, size: number): Point {
  const { scene, sizes, stops, spaceIn } = trail;
  const cell = scene.steps[step]!;
  const [space, stop] = [spaceIn(cell), stops[step]!];
  const isCovered =
    scene.lettersAt(cell) && sizes.badges > 1 && !space.hasPlace(radius, stop, size);
  if (!isCovered) return space.findPlace(radius, stop, size);
  const offset = (LETTER_RADIUS * sizes.ends + radius) * Math.SQRT1_2;
  return { x: centreOf(cell).x - offset, y: centreOf(cell).y + offset };
}

/**
 * The cost on arrival, wherever a leg ends that has added to it. In a crowded cell, only the last
 * step and those that change a field get theirs.
 */
export function costs({ scene, sizes, visits, stops, hue, spaceIn }: Trail): Sign[] {
  const { theme, steps, kindAt, pieces, fields } = scene;
  const legEnds = new Set(theme.legs(steps, kindAt).map(({ last }) => last));
  const arrivals = visits.slice(1).filter((visit) => {
    const [before, step] = [steps[visit.first - 1]!, steps[visit.first]!];
    return isStop(visit) && legEnds.has(step) && step.cost !== before.cost;
  });
  const matters = ({ first }: Visit): boolean =>
    first === steps.length - 1 ||
    fields.all.some(({ name }) => steps[first]!.state[name] !== steps[first - 1]!.state[name]);
  return [...arrivals.filter(matters), ...arrivals.filter((each) => !matters(each))].flatMap(
    (visit) => {
      const { first } = visit;
      const figures = `${rounded(steps[first]!.cost)}`;
      const radius = Math.max(7, 4.6 * figures.length) * sizes.costs;
      const others = [-1, 0, 1].flatMap((down) =>
        [-1, 0, 1].flatMap(
          (right) => spaceIn({ row: visit.row + down, col: visit.col + right }).costs,
        ),
      );
      const standsApart = ({ x, y }: Point): boolean =>
        others.every(
          (other) =>
            Math.abs(other.y - y) >= FIGURE_HEIGHT * sizes.costs ||
            Math.abs(other.x - x) >= other.radius + radius + WORD_GAP * sizes.costs,
        );
      const space = spaceIn(visit);
      const isClear = space.hasPlace(radius, stops[first]!, sizes.badges, standsApart);
      if (!isClear && !matters(visit)) return [];
      const hasLetter = scene.lettersAt(visit) || kindAt(visit).labelled;
      // On small cells the figures are large, and can avoid a letter only by leaving the cell.
      const place =
        hasLetter && !isClear && sizes.costs > 1
          ? { x: centreOf(visit).x + CORNER, y: centreOf(visit).y + CORNER }
          : space.findPlace(radius, stops[first]!, sizes.badges, standsApart);
      if (!standsApart(place)) return [];
      space.costs.push({ ...place, radius });
      const label = costLabel(figures, pieces.length > 1 ? hue : undefined);
      const halo =
        isClear && !kindAt(visit).solid ? "" : tag("text", { class: "cost halo", y: 5 }, figures);
      return { step: first, markup: placed(place, sizes.costs, halo + label), costAt: place };
    },
  );
}

/** A cost's figures, around the origin. */
export function costLabel(text: string, hue?: Hue): string {
  return tag("text", { class: hue ? `cost fill-${hue}` : "cost", y: 5 }, text);
}

export function line(hue: Hue, path: string, size: number): string {
  return tag("path", { class: `route line-${hue}`, d: path, "stroke-width": LINE_WIDTH * size });
}

export function dotted(hue: Hue, path: string, size: number): string {
  return tag("g", { "stroke-dasharray": `0.1 ${Math.round(9 * size)}` }, line(hue, path, size));
}

export function arrowhead(hue: Hue, at: Point, size: number, degrees: number): string {
  const transform = transformOf(at, size, degrees);
  return tag("use", { href: "#arrow", class: `fill-${hue}`, transform });
}

export function restDot(hue: Hue, { x, y }: Point, size: number): string {
  return tag("circle", { class: `fill-${hue}`, cx: x, cy: y, r: 7 * size });
}

/** A disc with some letters, around the origin. A piece's start is an empty ring, unlike the piece. */
export function letterDisc(letters: string, hue?: Hue): string {
  const r = LETTER_RADIUS + 6 * (letters.length - 1);
  const text = (kind: string): string =>
    tag("text", { class: kind, y: 7.5, "font-size": 21 }, escaped(letters));
  if (!hue) return tag("circle", { class: "place", r }) + text("letter");
  const ring = { class: `floor line-${hue}`, r, "stroke-width": 2, "stroke-dasharray": "5 3" };
  return tag("circle", ring) + tag("g", { "text-anchor": "middle" }, text(`fill-${hue}`));
}
