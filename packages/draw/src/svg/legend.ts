import type { Scene } from "../scene.js";
import { swatchOf } from "./ground.js";
import { art, ORIGIN, placed, tag } from "./markup.js";
import { isMarked, letterOf } from "./overlay.js";
import { costLabel } from "./signs.js";
import type { Sizes } from "./sizes.js";

/** `icon` is a cell's worth of drawing around the origin. */
export interface Entry {
  readonly icon: string;
  readonly text: string;
}

/** What the drawing's signs mean, for those that it uses. */
export function legendOf(scene: Scene, sizes: Sizes): Entry[] {
  const { picture, steps, terrains, deadEnd } = scene;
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
    const icon = placed(ORIGIN, 2, line + art("arrow", ORIGIN, 1, 90));
    entries.push({ icon, text: picture.routeName });
  }
  if (!isMarked(scene)) return entries;
  if (sizes.showsCosts && steps.at(-1)?.cost) {
    entries.push({ icon: placed(ORIGIN, 2.6, costLabel("n")), text: `${picture.costName} so far` });
  }
  const used = new Set(steps.flatMap((_, index) => picture.marksAt(steps, index)));
  for (const { art: id, fillsCell, meaning } of picture.marks.filter((mark) => used.has(mark))) {
    if (entries.at(-1)!.text === meaning) continue;
    entries.push({ icon: art(id, ORIGIN, fillsCell ? 1.3 : 2.7), text: meaning });
  }
  return entries;
}
