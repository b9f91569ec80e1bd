import type { Kind, PlaceRule } from "../layout.js";
import type { Range } from "../problem-file.js";
import { listed } from "../words.js";
import type { Expect } from "./expect.js";

export const GLYPHS = /^[!-~]+$/;

const ONE: Range = [1, 1];

/** Checks the entries of `input.places`. */
export function checkedPlaces(
  expect: Expect,
  places: readonly [string, unknown][],
  kinds: readonly Kind[],
  isLine: boolean,
): PlaceRule[] {
  if (isLine) {
    if (places.length === 0) expect.fail("input.places", "a line needs at least one");
    return places.map(([name, place]) => {
      expect.that(place === "point", `input.places.${name}`, place, '"point", as this is a line');
      return { name, count: ONE, on: ["floor"], by: "numbers" };
    });
  }
  const rules = places.map(([name, place]) => checkedPlace(expect, name, place));
  const grounds = [...new Set(kinds.map(({ name }) => name))];
  // A character hides the cell under it, so it is on floor, and no other character can be there.
  const unmarked = ["floor", ...rules.flatMap(({ by, name }) => (by === "glyph" ? [] : name))];
  for (const { name, by, on } of rules) {
    const known = by === "glyph" ? unmarked : grounds;
    const holds = on.length > 0 && on.every((each) => known.includes(each));
    expect.that(holds, `input.places.${name}.on`, on, `some of ${listed(known)}`);
  }
  return rules;
}

function checkedPlace(expect: Expect, name: string, place: unknown): PlaceRule {
  const field = `input.places.${name}`;
  const plain = { name, count: ONE, on: ["floor"] };
  if (isGlyph(place)) return { ...plain, by: "glyph", glyph: place, isList: false };
  if (typeof place === "string") {
    return { ...plain, ...checkedCorner(expect, field, place, "one character, or a corner") };
  }
  const given = expect.object(field, place);
  const on = expect.texts(`${field}.on`, given.on ?? plain.on);
  if ("corner" in given) {
    const { corner } = expect.object(field, place, ["corner", "on"]);
    return { ...plain, on, ...checkedCorner(expect, `${field}.corner`, corner, "a corner") };
  }
  if ("from" in given) {
    const { from } = expect.object(field, place, ["from", "on"]);
    expect.that(from === 0 || from === 1, `${field}.from`, from, "0 or 1");
    return { ...plain, on, by: "numbers" };
  }
  const { glyph, count } = expect.object(field, place, ["glyph", "count", "on"]);
  expect.that(isGlyph(glyph), `${field}.glyph`, glyph, "one visible ASCII character");
  const range = typeof count === "number" ? [count, count] : count;
  return {
    name,
    count: expect.range(`${field}.count`, range, 0, true),
    on: ["floor", ...on],
    by: "glyph",
    glyph: glyph as string,
    isList: true,
  };
}

function checkedCorner(
  expect: Expect,
  field: string,
  value: unknown,
  wanted: string,
): { by: "corner"; bottom: boolean; right: boolean } {
  const corner = typeof value === "string" ? /^(top|bottom) (left|right)$/.exec(value) : null;
  expect.that(corner !== null, field, value, `${wanted} such as "top left"`);
  return { by: "corner", bottom: corner![1] === "bottom", right: corner![2] === "right" };
}

function isGlyph(text: unknown): text is string {
  return typeof text === "string" && text.length === 1 && GLYPHS.test(text);
}
