import type { Layout } from "../layout.js";
import type { SolutionFunction } from "../problem-file.js";
import { glyphsOf, slotsOf } from "../read/assemble.js";
import { Expect } from "./expect.js";

/** Checks a problem file's `function`. Its one argument is the grid, which must be all of an input. */
export function checkedFunction(
  value: unknown,
  layout: Layout,
  path: string,
): SolutionFunction | undefined {
  if (value === undefined) return undefined;
  const expect = new Expect(path);
  const { parameter, rows } = expect.object("function", value, ["parameter", "rows"]);
  const isName = typeof parameter === "string" && /^[a-z_]\w*$/i.test(parameter);
  expect.that(isName, "function.parameter", parameter, 'a name, such as "maps"');
  const isForm = rows === "numbers" || rows === "strings";
  expect.that(isForm, "function.rows", rows, '"numbers" or "strings"');
  if (layout.layers) expect.fail("function", "it gets a list of rows, so it cannot get layers");
  const other = slotsOf(layout).find(({ holds }) => holds !== "size");
  if (other) expect.fail("function", `it gets only the grid, so it cannot get "${other.name}"`);
  if (layout.counted || layout.until !== undefined) {
    expect.fail("function", "it gets one case, so the input can have neither cases nor until");
  }
  const fits = rows === "numbers" ? /^(0|-?[1-9]\d*)$/ : /^.$/;
  const misfit = glyphsOf(layout).find((glyph) => !fits.test(glyph));
  if (misfit) expect.fail("function.rows", `rows of ${rows} cannot hold the cell "${misfit}"`);
  return value as SolutionFunction;
}
