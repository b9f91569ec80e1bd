import { expect, test } from "vitest";
import { agreement } from "../../../test-support/agreement.js";
import { allGrids, cellsHolding, check, grids, SIZES } from "../../../test-support/grids.js";
import { isCutOff } from "../src/flood.js";
import { findRoute, format, fromRows, solve } from "../src/index.js";
import { oracle, replay } from "./oracle.js";

const agreesWithOracle = agreement({ fromRows, solve, findRoute }, oracle, replay);

test("the rider overshoots the target to bring green down", () => {
  expect(solve(fromRows(["ST.."]))).toBe(8);
});

test("two cells are room enough to bring green down", () => {
  expect(solve(fromRows(["ST"]))).toBe(14);
});

test("the rider starts facing north", () => {
  expect(solve(fromRows([..."T....S"]))).toBe(5);
  expect(solve(fromRows([..."S....T"]))).toBe(7);
});

test("a target that is walled off has no answer", () => {
  expect(solve(fromRows(["S#T"]))).toBeNull();
});

test("the output has a blank line between cases, and none after the last", () => {
  expect(format([null, 49])).toBe(
    "Case #1\ndestination not reachable\n\nCase #2\nminimum time = 49 sec\n",
  );
});

test("every grid of up to 8 cells agrees with the oracle", () => {
  for (const grid of allGrids("#.", "ST", 8)) agreesWithOracle(grid);
});

test.each(SIZES)("grids agree with the oracle: %s", (_, rows, cols, runs) => {
  check(grids("#..", "ST", rows, cols), runs, agreesWithOracle);
});

test("a start with no open neighbour has no answer, however large the rest", () => {
  expect(solve(fromRows(["S#...", "#....", "....T"]))).toBeNull();
});

test.each([
  ["the start", "ST"],
  ["the target", "TS"],
])("a small room round %s is found without a search, and a door in it is not missed", (_, ends) => {
  const field = Array(60).fill(".".repeat(60));
  const rows = (wall) =>
    [`${ends[0]}.#`, "..#", wall, ...field, ends[1]].map((row) => row.padEnd(60, "."));
  expect(isCutOff(fromRows(rows("###")))).toBe(true);
  expect(isCutOff(fromRows(rows("#.#")))).toBe(false);
  agreesWithOracle({ rows: rows("###") });
  agreesWithOracle({ rows: rows("#.#") });
});

test("every place for the target in a winding corridor agrees with the oracle", () => {
  const rows = ["S........", "########.", ".........", ".########", "........."];
  for (const { row, col } of cellsHolding(rows, ".")) {
    agreesWithOracle({ rows: rows.with(row, [...rows[row]].with(col, "T").join("")) });
  }
});

test("a ride of thousands of seconds agrees with the oracle", () => {
  const side = ".".repeat(2046);
  agreesWithOracle({ rows: [`S${side}`, `${"#".repeat(2046)}.`, `T${side}`, `.${side}`] });
});
