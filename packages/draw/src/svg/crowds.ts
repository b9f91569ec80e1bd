// Places of one name may be thousands, as ripe tomatoes are. A disc each would hide the grid.
import type { Scene } from "../scene.js";
import { area } from "./ground.js";
import { CELL, centreOf, type Point, placed, tag } from "./markup.js";
import { letterDisc } from "./signs.js";
import type { Sizes } from "./sizes.js";

const MOST_DISCS = 20;

/** The places that each get a disc, which stays large enough to see from afar. */
export function lonePlaces(scene: Scene): Scene["places"] {
  const crowded = crowdedLetters(scene);
  return scene.places.filter(({ letter }) => !crowded.includes(letter));
}

/** The other places, as one pattern for each letter. `at` is where a disc stands in its cell. */
export function crowdsOf(
  scene: Scene,
  { showsSpread }: Sizes,
  at: Point = centreOf({ row: 0, col: 0 }),
  size = 1,
): string {
  const layers = crowdedLetters(scene).map((letter, index) => {
    const d = area(scene, (cell) => scene.lettersAt(cell).includes(letter));
    if (!showsSpread) return tag("path", { class: "place", d });
    const tile = {
      id: `crowd-${index}`,
      width: CELL,
      height: CELL,
      patternUnits: "userSpaceOnUse",
    };
    return (
      tag("pattern", tile, placed(at, size, letterDisc(letter))) +
      tag("path", { d, fill: `url(#${tile.id})` })
    );
  });
  return layers.join("");
}

function crowdedLetters({ places }: Scene): string[] {
  const counts = new Map<string, number>();
  for (const { letter } of places) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts].flatMap(([letter, count]) => (count > MOST_DISCS ? letter : []));
}
