// Checks the two inputs that are no plain grid: a line, and layers.
import { MAX_CELLS } from "@gridwalk/grid-core/internal";
import type { Layout, PlaceRule } from "../layout.js";
import type { Range } from "../problem-file.js";
import type { Expect } from "./expect.js";
import { SIZES } from "./numbers.js";

type Sides = Pick<Layout, "rows" | "cols" | "square">;

export function checkedLine(
  expect: Expect,
  { lastPoint }: Record<string, unknown>,
  ranges: ReadonlyMap<string, Range>,
  hasGrid: boolean,
): Sides {
  const last = lastPoint as number;
  const fits = Number.isInteger(last) && last >= 1 && last < MAX_CELLS;
  expect.that(fits, "input.lastPoint", last, `a whole number from 1 to ${MAX_CELLS - 1}`);
  if (hasGrid || SIZES.some((name) => ranges.has(name))) {
    expect.fail("input.lastPoint", "a line has no grid, no cells and no size in input.numbers");
  }
  return { rows: [1, 1], cols: [1, last + 1], square: false };
}

export function checkedLayers(
  expect: Expect,
  input: Record<string, unknown>,
  { rows, cols }: Sides,
  hasGrid: boolean,
  places: readonly PlaceRule[],
): Pick<Layout, "layers" | "blankAfterLayer"> {
  const blankAfterLayer = expect.flag("input.blankAfterLayer", input.blankAfterLayer);
  if (input.layers === undefined) {
    if (blankAfterLayer) expect.fail("input.blankAfterLayer", "it needs input.layers");
    return { layers: undefined, blankAfterLayer };
  }
  const layers = expect.range("input.layers", input.layers, 1);
  const fail = (cause: string): never => expect.fail("input.layers", cause);
  if (!hasGrid) fail('they need "grid" in input.lines');
  if (input.walled) fail("they cannot be walled");
  if (places.some(({ by }) => by === "numbers")) fail("each place must be a character or a corner");
  if (layers[1] * rows[1] * cols[1] > MAX_CELLS)
    fail(`the largest grid is past the limit of ${MAX_CELLS} cells`);
  return { layers, blankAfterLayer };
}
