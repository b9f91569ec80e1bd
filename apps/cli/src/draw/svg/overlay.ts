import { cellName, sameCell } from "../cells.js";
import { lettersAt, type Scene } from "../scene.js";
import { type Visit, visitsOf } from "../visits.js";
import { art, CELL, centreOf, type Point, placed, rounded, tag } from "./markup.js";
import { type Track, trackOf } from "./track.js";

/** One element on or beside the line, which belongs to a step. */
export interface Sign {
  readonly step: number;
  readonly markup: string;
}

/** All that is drawn over the ground, from the bottom up. The signs are in the order of steps. */
export interface Overlay extends Track {
  readonly pads: string;
  readonly lineWidth: number;
  readonly signs: readonly Sign[];
  readonly showsCosts: boolean;
  readonly letters: string;
}

const CORNER = 19;
const MOVES_PER_ARROW = 3;
/** Past this boost, a number in a cell's corner is too small to read. */
const MOST_BOOST_FOR_COSTS = 1.5;

export function overlayOf(scene: Scene, boost: number): Overlay {
  const visits = visitsOf(scene.steps);
  const track = trackOf(visits);
  const thickness = Math.max(1, boost / 2);
  const showsCosts = visits.length > 1 && boost <= MOST_BOOST_FOR_COSTS;
  const signs = [
    ...arrows(visits, track, thickness),
    ...marks(scene, visits, track),
    ...(showsCosts ? costs(scene, visits) : []),
  ].sort((a, b) => a.step - b.step);
  return { ...track, ...ends(scene, visits, boost), lineWidth: 5 * thickness, signs, showsCosts };
}

/** An end's disc and letter, around the origin. */
export function letterOf(letters: string): string {
  const text = tag("text", { class: "letter", y: 7, "font-size": 21 }, letters);
  return tag("circle", { class: "end", r: 11 + 6 * letters.length }) + text;
}

/** One as each stretch begins and more along it, but fewer where they are drawn large. */
function arrows(visits: readonly Visit[], { stops }: Track, size: number): Sign[] {
  const signs: Sign[] = [];
  let since = Infinity;
  for (const { entering, leaving, last } of visits.slice(0, -1)) {
    const due = size > 2 ? size * MOVES_PER_ARROW : entering === leaving ? MOVES_PER_ARROW : 0;
    if (++since < due) continue;
    since = 0;
    const [from, to] = [stops[last]!, stops[last + 1]!];
    const middle = `${rounded((from.x + to.x) / 2)} ${rounded((from.y + to.y) / 2)}`;
    const transform = `translate(${middle}) rotate(${leaving! * 90}) scale(${rounded(size)})`;
    signs.push({ step: last + 1, markup: tag("use", { href: "#arrow", transform }) });
  }
  return signs;
}

function marks({ picture, steps }: Scene, visits: readonly Visit[], { stops }: Track): Sign[] {
  const signs: Sign[] = [];
  const asides = new Map<string, number>();
  for (const visit of visits) {
    for (let step = visit.first; step <= visit.last; step++) {
      for (const mark of picture.marksAt(steps, step)) {
        let place: Point = stops[step]!;
        if (mark.aside) {
          const earlier = asides.get(cellName(visit)) ?? 0;
          asides.set(cellName(visit), earlier + 1);
          const { x, y } = centreOf(visit);
          place = { x: x + CORNER - earlier * CORNER, y: y - CORNER };
        }
        signs.push({ step, markup: art(mark.art, place) });
      }
    }
  }
  return signs;
}

/** The cost on arrival, wherever a stage ends. A cell that is visited again lists each. */
function costs({ picture, steps, terrainAt }: Scene, visits: readonly Visit[]): Sign[] {
  const stageEnds = new Set(picture.stages(steps, terrainAt).map(({ last }) => last));
  const lists = new Map<string, Visit[]>();
  for (const visit of visits.slice(1)) {
    if (!stageEnds.has(steps[visit.first]!)) continue;
    lists.set(cellName(visit), [...(lists.get(cellName(visit)) ?? []), visit]);
  }
  return [...lists.values()].map((list) => {
    const { x, y } = centreOf(list[0]!);
    const text = list.map(({ first }) => steps[first]!.cost).join(", ");
    const place = { x: x + CELL / 2 - 4, y: y + CELL / 2 - 5 };
    return { step: list[0]!.first, markup: tag("text", { class: "cost", ...place }, text) };
  });
}

function ends(
  scene: Scene,
  visits: readonly Visit[],
  boost: number,
): Pick<Overlay, "pads" | "letters"> {
  const { picture, steps, start, goal } = scene;
  const size = Math.max(1, boost / 1.4);
  let pads = "";
  let letters = "";
  for (const cell of sameCell(start, goal) ? [start] : [start, goal]) {
    const { x, y } = centreOf(cell);
    const marked = visits.some(
      (visit) =>
        sameCell(visit, cell) && picture.marksAt(steps, visit.first).some(({ aside }) => !aside),
    );
    const letter = letterOf(lettersAt(scene, cell));
    pads += art("pad", { x, y });
    letters +=
      marked && size < 2
        ? placed({ x: x - CORNER - 2, y: y - CORNER - 2 }, 0.7 * size, letter)
        : placed({ x, y }, size, letter);
  }
  return { pads, letters };
}
