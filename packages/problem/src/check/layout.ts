import { MAX_CELLS } from "@gridwalk/grid-core/internal";
import type { Kind, Layout, PlaceRule, Slot } from "../layout.js";
import type { Range } from "../problem-file.js";
import { Expect } from "./expect.js";
import { checkedNumbers, SIZES } from "./numbers.js";
import { checkedPlaces, GLYPHS } from "./places.js";
import { checkedLayers, checkedLine } from "./shapes.js";

const FIELDS =
  "cases until lines numbers cells places spaced othersAreFloor walled alwaysRoute layers blankAfterLayer lastPoint".split(
    " ",
  );
/** A puzzle keeps a cell's kind in one byte. */
const MOST_KINDS = 256;

/** Checks a problem file's `input`, and works out its layout. */
export function checkedLayout(value: unknown, path: string): Layout {
  const expect = new Expect(path);
  const input = expect.object("input", value, FIELDS);
  const isLine = input.lastPoint !== undefined;
  const { ranges, bounds } = checkedNumbers(expect, input.numbers ?? (isLine ? {} : undefined));
  const texts = expect.texts("input.lines", input.lines).map((line) => line.trim());
  // Whoever describes cells means to have a grid, and is told if the lines leave it out.
  const hasGrid = texts.includes("grid") || input.cells !== undefined;
  const kinds = checkedKinds(expect, hasGrid ? input.cells : { floor: "." });
  const places = Object.entries(expect.object("input.places", input.places ?? {}));
  const rules = checkedPlaces(expect, places, kinds, isLine);
  const marked = rules.find(({ by }) => by === "glyph");
  if (marked && !hasGrid) expect.fail(`input.places.${marked.name}`, "a character needs a grid");
  refuseRepeat(expect, "the character", [
    ...kinds.map(({ glyph }) => glyph),
    ...rules.flatMap((rule) => (rule.by === "glyph" ? [rule.glyph] : [])),
  ]);
  const numbers = [...ranges].filter(([name]) => !SIZES.includes(name));
  refuseRepeat(expect, "the name", ["grid", ...SIZES, ...[...numbers, ...places].map(([n]) => n)]);

  const wall = kinds.findIndex(({ name }) => name === "wall");
  const walled = expect.flag("input.walled", input.walled);
  if (walled && wall < 0) expect.fail("input.walled", "it needs a wall in input.cells");
  const spaced = expect.flag("input.spaced", input.spaced);
  const long = kinds.find(({ glyph }) => glyph.length > 1);
  if (long && !spaced) expect.fail("input.cells", `the cell "${long.glyph}" needs spaced: true`);
  const size = isLine ? checkedLine(expect, input, ranges, hasGrid) : checkedSize(expect, ranges);
  const stack = checkedLayers(expect, input, size, hasGrid, rules);
  const { layers } = stack;
  if (layers)
    refuseRepeat(expect, "the name", ["layers", ...[...numbers, ...places].map(([n]) => n)]);
  const counts: Slot[] = layers ? [{ holds: "size", name: "layers", range: layers }] : [];
  const lines = checkedLines(expect, texts, hasGrid, [...slotsOf(ranges, places), ...counts]);
  checkRoom(expect, { ...size, layers }, walled, rules);
  return {
    ...checkedCases(expect, input),
    ...lines,
    ...size,
    ...stack,
    isLine,
    hasGrid,
    numbers: Object.fromEntries(numbers),
    bounds,
    kinds,
    wall: wall < 0 ? undefined : wall,
    places: rules,
    spaced,
    wide: long !== undefined,
    othersAreFloor: expect.flag("input.othersAreFloor", input.othersAreFloor),
    walled,
    alwaysRoute: expect.flag("input.alwaysRoute", input.alwaysRoute),
  };
}

function refuseRepeat(expect: Expect, what: string, items: readonly string[]): void {
  const repeat = items.find((item, index) => items.indexOf(item) < index);
  if (repeat) expect.fail("input", `${what} "${repeat}" has two meanings`);
}

function checkedCases(
  expect: Expect,
  { cases, until }: Record<string, unknown>,
): Pick<Layout, "cases" | "counted" | "until"> {
  if (until === undefined) {
    const counted = cases !== undefined;
    return {
      cases: counted ? expect.range("input.cases", cases, 1, true) : [1, 1],
      counted,
      until,
    };
  }
  if (cases !== undefined) expect.fail("input.until", "give either cases or until, not both");
  const line = expect.text("input.until", until);
  expect.that(/^[!-~]+( [!-~]+)*$/.test(line), "input.until", line, 'one line, such as "0 0"');
  return { cases: [1, Infinity], counted: false, until: line };
}

function checkedSize(
  expect: Expect,
  ranges: ReadonlyMap<string, Range>,
): Pick<Layout, "rows" | "cols" | "square"> {
  const given = SIZES.filter((name) => ranges.has(name)).join(" ");
  if (given !== "side" && given !== "rows cols") {
    expect.fail("input.numbers", "expected limits for both rows and cols, or for side alone");
  }
  const [rows, cols] = ["rows", "cols"].map((name) => ranges.get(name) ?? ranges.get("side")!);
  if (rows![1] * cols![1] > MAX_CELLS) {
    expect.fail("input.numbers", `the largest grid is past the limit of ${MAX_CELLS} cells`);
  }
  return { rows: rows!, cols: cols!, square: given === "side" };
}

function checkRoom(
  expect: Expect,
  { rows, cols, layers }: Pick<Layout, "rows" | "cols" | "layers">,
  walled: boolean,
  rules: readonly PlaceRule[],
): void {
  const inside = (most: number): number => Math.max(most - (walled ? 2 : 0), 0);
  const room = inside(rows[1]) * inside(cols[1]) * (layers?.[1] ?? 1);
  const needed = rules.reduce((sum, { by, count }) => sum + (by === "glyph" ? count[0] : 0), 0);
  if (needed <= room) return;
  const cause = `they need ${needed} cells, and input.numbers allows a grid with room for ${room}`;
  expect.fail("input.places", `no input can be legal: ${cause}`);
}

function checkedKinds(expect: Expect, value: unknown): Kind[] {
  const cells = { floor: undefined, ...expect.object("input.cells", value) };
  const kinds = Object.entries<unknown>(cells).flatMap(([name, glyphs]) => {
    expect.that(!/^\d*$/.test(name), "input.cells", name, 'names for keys, as in { wall: "#" }');
    const list: unknown[] = typeof glyphs === "string" || Array.isArray(glyphs) ? [...glyphs] : [];
    const holds =
      list.length > 0 && list.every((glyph) => typeof glyph === "string" && GLYPHS.test(glyph));
    expect.that(holds, `input.cells.${name}`, glyphs, "one or more visible ASCII characters");
    return (list as string[]).map((glyph) => ({ glyph, name }));
  });
  if (kinds.length > MOST_KINDS) expect.fail("input.cells", `expected at most ${MOST_KINDS} cells`);
  return kinds;
}

/** Every number that the lines may name. The places have been checked. */
function slotsOf(ranges: ReadonlyMap<string, Range>, places: [string, unknown][]): Slot[] {
  const slots = [...ranges].map(
    ([name, range]): Slot => ({ holds: SIZES.includes(name) ? "size" : "number", name, range }),
  );
  for (const [place, rule] of places) {
    if (rule === "point") slots.push({ holds: "col", name: place, place, from: 0 });
    const { from } = rule as { from?: number };
    if (from === undefined) continue;
    for (const holds of ["row", "col"] as const) {
      slots.push({ holds, name: `${place}.${holds}`, place, from });
    }
  }
  return slots;
}

function checkedLines(
  expect: Expect,
  texts: readonly string[],
  hasGrid: boolean,
  slots: readonly Slot[],
): Pick<Layout, "before" | "after"> {
  const fail = (cause: string): never => expect.fail("input.lines", cause);
  const grids = texts.filter((line) => line === "grid").length;
  if (hasGrid && grids !== 1) fail('expected "grid" exactly once, or no input.cells');
  if (texts.length === 0) fail("expected at least one line");
  const gridAt = hasGrid ? texts.indexOf("grid") : texts.length;
  const unused = new Map(slots.map((slot) => [slot.name, slot]));
  const slotsIn = (line: string): Slot[] =>
    line.split(/\s+/).map((name) => {
      const slot = unused.get(name);
      if (slot && unused.delete(name)) return slot;
      if (slots.some((each) => each.name === name)) fail(`"${name}" stands there twice`);
      return fail(`"${name}" is not in input.numbers, nor a place given by { from }`);
    });
  const before = texts.slice(0, gridAt).map(slotsIn);
  const after = texts.slice(gridAt + 1).map(slotsIn);
  if (after.flat().some(({ holds }) => holds === "size")) fail("the size must precede the grid");
  for (const slot of unused.values()) {
    const isFixedSize = slot.holds === "size" && slot.range[0] === slot.range[1];
    if (!isFixedSize) fail(`no line holds "${slot.name}"`);
  }
  return { before, after };
}
