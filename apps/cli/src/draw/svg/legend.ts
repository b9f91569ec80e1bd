import type { Scene } from "../scene.js";
import { swatchOf } from "./ground.js";
import { art, placed, tag } from "./markup.js";
import { letterOf } from "./overlay.js";

/** `icon` is a cell's worth of drawing around the origin. */
export interface Entry {
  readonly icon: string;
  readonly text: string;
}

const ORIGIN = { x: 0, y: 0 };

/** What the drawing's signs mean, for those that it uses. */
export function legendOf(
  { picture, steps, terrains, deadEnd }: Scene,
  withCosts: boolean,
): Entry[] {
  const used = new Set(steps.flatMap((_, index) => picture.marksAt(steps, index)));
  const entries = [picture.start, picture.goal].map(({ letter, name }) => ({
    icon: placed(ORIGIN, 1.5, letterOf(letter)),
    text: name,
  }));
  for (const terrain of terrains) {
    if (terrain.solid || terrain.art) entries.push({ icon: swatchOf(terrain), text: terrain.name });
  }
  if (deadEnd) entries.push({ icon: swatchOf(undefined, "url(#reach)"), text: "within reach" });
  if (steps.length > 1) {
    const line = tag("path", { class: "route", d: "M-14 0H14", "stroke-width": 5 });
    const arrow = tag("use", { href: "#arrow", transform: "rotate(90)" });
    entries.push({ icon: placed(ORIGIN, 2, line + arrow), text: picture.routeName });
  }
  if (withCosts) {
    const sample = tag("text", { class: "cost", x: 4.5, y: 5 }, "n");
    entries.push({ icon: placed(ORIGIN, 2.6, sample), text: `${picture.costName} so far` });
  }
  for (const mark of picture.marks.filter((each) => used.has(each))) {
    const icon = placed(ORIGIN, mark.fillsCell ? 1.2 : 2.5, art(mark.art, ORIGIN));
    entries.push({ icon, text: mark.meaning });
  }
  return entries;
}
