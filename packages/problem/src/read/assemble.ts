import type { Size } from "@gridwalk/grid-core";
import type { Nouns } from "../language.js";
import { hasOnlyMarks, type Layout, orderedPlaces, type Slot } from "../layout.js";
import { lineWith } from "../line.js";
import { type Marked, placesOf, withMarked } from "../marked.js";
import type { Place, Puzzle, Shape, Terrain } from "../puzzle.js";

/** The numbers of one case as they were written, by the name of their slot. */
export type Values = ReadonlyMap<string, number>;

/** A size that no line gives is fixed by the limits. */
export function sizeFrom(layout: Layout, values: Values): Shape {
  const along = (axis: keyof Size): number =>
    values.get(layout.square ? "side" : axis) ?? layout[axis][0];
  if (!layout.layers) return { rows: along("rows"), cols: along("cols") };
  const layers = values.get("layers") ?? layout.layers[0];
  return { rows: Math.max(layers, 0) * along("rows"), cols: along("cols"), layers };
}

export function slotsOf({ before, after }: Layout): Slot[] {
  return [...before, ...after].flat();
}

/** The puzzle that a grid, the places marked in it and the numbers round it make together. */
export function puzzleFrom(
  layout: Layout,
  { rows, cols, cells }: Terrain,
  marked: Marked,
  values: Values,
): Puzzle {
  const numbered = slotsOf(layout).flatMap((slot): Place[] => {
    if (layout.isLine && "place" in slot)
      return [{ name: slot.place, row: 0, col: values.get(slot.name)! }];
    if (slot.holds !== "row") return [];
    const along = (axis: string): number => values.get(`${slot.place}.${axis}`)! - slot.from;
    return [{ name: slot.place, row: along("row"), col: along("col") }];
  });
  const names = Object.keys(layout.numbers);
  const numbers = Object.fromEntries(names.map((name) => [name, values.get(name)!]));
  const rest = { ...sizeFrom(layout, values), cells, numbers };
  if (hasOnlyMarks(layout)) return withMarked(rest, marked);
  const places = orderedPlaces(layout, { rows, cols }, [...placesOf(rest, marked), ...numbered]);
  return layout.isLine ? lineWith(layout, places, numbers) : { ...rest, places };
}

/** Every character that the layout names for a row, in order, as a message lists them. */
export function glyphsOf({ kinds, places }: Layout): string[] {
  const marks = places.flatMap((rule) => (rule.by === "glyph" ? [rule.glyph] : []));
  return [...kinds.map(({ glyph }) => glyph), ...marks].sort();
}

/** The name of a slot, as a message gives it. */
export function slotInWords(slot: Slot, words: Nouns): string {
  if (!("place" in slot)) return numberInWords(slot.name, words);
  const [place, isRow] = [words.place(slot.place), slot.holds === "row"];
  if (slot.name === slot.place)
    return { en: `the ${place}'s point`, ko: `${place}의 위치` }[words.language];
  if (words.language === "ko") return `${place}의 ${isRow ? "행" : "열"}`;
  return `the ${place}'s ${isRow ? "row" : "column"}`;
}

export function numberInWords(name: string, words: Nouns): string {
  const own = words.number(name);
  return (own === name && SIZE_WORDS.get(name)?.[words.language]) || own;
}

const SIZE_WORDS = new Map([
  ["rows", { en: "the number of rows", ko: "행의 수" }],
  ["cols", { en: "the number of columns", ko: "열의 수" }],
  ["layers", { en: "the number of layers", ko: "층의 수" }],
  ["side", { en: "the side", ko: "한 변의 길이" }],
]);
