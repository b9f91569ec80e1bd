import { expect, test } from "vitest";
import { agreement } from "../../../test-support/agreement.js";
import { allGrids, cellsHolding, check, grids, SIZES } from "../../../test-support/grids.js";
import { findRoute, format, fromRows, solve } from "../src/index.js";
import { bySettingMirrors, oracle, replay } from "./oracle.js";

const agreesWith = (reference) => agreement({ fromRows, solve, findRoute }, reference, replay);

test.each([
  ["doors that see each other need no mirror", ["#!.#"], 0],
  ["light passes a spot with no mirror", ["#!!", "**#"], 1],
  ["light does not turn on an empty cell", ["#.", ".#"], null],
  ["light does not wrap round the edge", ["*#", "#*"], null],
  ["a beam may cross itself", ["**!!", "#..!", "**.*", "**#*"], 3],
])("%s", (_, rows, answer) => {
  expect(solve(fromRows(rows))).toBe(answer);
});

test("a cell seen going one way may still be needed going another, however the house is turned", () => {
  let rows = ["!*!**", "!!!#!", "!*!!!", "!!!*!", ".#!!*"];
  for (let turn = 0; turn < 4; turn++) {
    rows = rows.map((_, col) =>
      rows
        .map((row) => row[col])
        .reverse()
        .join(""),
    );
    expect([solve(fromRows(rows)), solve(fromRows(rows.toReversed()))]).toEqual([2, 2]);
  }
});

test("the output is the number, or -1 for no route", () => {
  expect([format([2]), format([null])]).toEqual(["2\n", "-1\n"]);
});

test("every house of up to 8 cells agrees with the oracle", () => {
  for (const house of allGrids("*.!", "##", 8)) agreesWith(oracle)(house);
});

test("houses with few spots agree with setting mirrors in every way", () => {
  const houses = grids("*.!", "##", [3, 6], [3, 6]);
  check(
    houses.filter(({ rows }) => cellsHolding(rows, "!").length <= 7),
    400,
    agreesWith(bySettingMirrors),
  );
});

test.each(SIZES)("houses agree with the oracle: %s", (_, rows, cols, runs) => {
  check(grids("*.!", "##", rows, cols), 3 * runs, agreesWith(oracle));
});
