import type { Cell } from "@gridwalk/grid-core";
import { cellName, sameCell } from "../../cells.js";
import { lettersAt, type Scene } from "../scene.js";
import { visitsOf } from "../visits.js";
import { art, centreOf, placed, tag } from "./markup.js";
import { Room } from "./room.js";
import { arrows, costs, marks, type Sheet, type Sign } from "./signs.js";
import type { Sizes } from "./sizes.js";
import { type Track, trackOf } from "./track.js";

/** All that is drawn over the ground, from the bottom up. The signs are in the order of steps. */
export interface Overlay extends Track {
  readonly pads: string;
  readonly lineWidth: number;
  readonly signs: readonly Sign[];
  readonly letters: string;
}

const MOST_MARKED_STEPS = 5000;
const LINE_WIDTH = 5;
const LETTER_RADIUS = 17;
const TERRAIN_RADIUS = 19;

export function overlayOf(scene: Scene, sizes: Sizes): Overlay {
  const { steps, start, goal } = scene;
  const visits = visitsOf(steps);
  const { path, stops } = trackOf(visits, sizes.badges);
  const sheet = { scene, sizes, visits, stops, roomIn: roomsOf() };
  const lineWidth = LINE_WIDTH * sizes.line;
  const ends = sameCell(start, goal) ? [start] : [start, goal];
  const letters = ends.map((cell) => placeLetter(sheet, cell)).join("");
  const tiles = ends.map((cell) => art("pad", centreOf(cell))).join("");
  const pads = tag("g", { "stroke-width": 2 * sizes.badges }, tiles);
  const signs = [...arrows(sheet), ...(isMarked(scene) ? details(sheet, lineWidth) : [])];
  return { path, stops, pads, lineWidth, letters, signs: signs.sort((a, b) => a.step - b.step) };
}

/** Whether the route has marks and costs. Many thousands would take a browser seconds to draw. */
export function isMarked({ steps }: Scene): boolean {
  return steps.length - 1 <= MOST_MARKED_STEPS;
}

/** An end's disc and letter, around the origin. */
export function letterOf(letters: string): string {
  const text = tag("text", { class: "letter", y: 7.5, "font-size": 21 }, letters);
  return tag("circle", { class: "end", r: LETTER_RADIUS + 6 * (letters.length - 1) }) + text;
}

function details(sheet: Sheet, lineWidth: number): Sign[] {
  const { scene, sizes, stops, roomIn } = sheet;
  for (const [index, step] of scene.steps.entries()) {
    if (scene.terrainAt(step).art) roomIn(step).take(TERRAIN_RADIUS, centreOf(step));
    for (const neighbour of [stops[index - 1], stops[index + 1]]) {
      roomIn(step).take(lineWidth / 2, stops[index]!, neighbour);
    }
  }
  // Each of these keeps clear of those before it.
  return [
    ...marks(sheet, "on"),
    ...(sizes.showsCosts ? costs(sheet) : []),
    ...marks(sheet, "beside"),
  ];
}

function roomsOf(): (cell: Cell) => Room {
  const rooms = new Map<string, Room>();
  return (cell) => {
    const room = rooms.get(cellName(cell)) ?? new Room(cell);
    rooms.set(cellName(cell), room);
    return room;
  };
}

/** In the middle of its cell, unless that would hide a mark which is large enough to read. */
function placeLetter({ scene, sizes, roomIn }: Sheet, cell: Cell): string {
  const { picture, steps } = scene;
  const marked = steps.some(
    (step, index) =>
      sameCell(step, cell) && picture.marksAt(steps, index).some(({ aside }) => !aside),
  );
  const { x, y } = centreOf(cell);
  const aside = marked && sizes.ends < 2;
  const size = aside ? 0.7 * sizes.ends : sizes.ends;
  const place = aside ? { x: x - 24, y: y - 24 } : { x, y };
  roomIn(cell).take(LETTER_RADIUS * size, place);
  return placed(place, size, letterOf(lettersAt(scene, cell)));
}
