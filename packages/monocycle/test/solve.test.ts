import { offsets, storeOf } from "@gridwalk/grid-core/internal";
import { expect, test } from "vitest";
import { agreement } from "../../../test-support/agreement.js";
import { allGrids, check, grids, SIZES } from "../../../test-support/grids.js";
import { Bound } from "../src/bound.js";
import { Bits, distancesOf } from "../src/distances.js";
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

// Neither bound sees that the nook leaves no room for a detour, so the search must cover the field.
test.each([128, 129, 130, 131, 132])(
  "a field of 128 by %i with a target in a nook agrees with the oracle",
  (cols) => {
    const field = Array(128).fill(".".repeat(cols));
    const ending = (cells) => cells.padStart(cols, ".");
    const rows = [
      "S".padEnd(cols, "."),
      ...field.slice(9),
      ending("T#......"),
      ending("##......"),
      ...field.slice(-6),
    ];
    agreesWithOracle({ rows });
  },
);

test("no move lowers the bound by more than it takes", () => {
  check(grids("#..", "ST", [1, 9], [1, 9]), 1000, ({ rows }) => {
    const puzzle = fromRows(rows);
    const distances = distancesOf(puzzle);
    if (!distances) return;
    const bound = new Bound(puzzle, distances);
    const isReached = (cell) => distances.cells[cell] >= Bits.Heading;
    const states = [0, 1, 2, 3].flatMap((facing) =>
      [0, 1, 2, 3, 4].map((colour) => [facing, colour]),
    );
    const cells = [...storeOf(puzzle).keys()].filter(isReached);
    const savings = cells.flatMap((cell) =>
      offsets(puzzle).flatMap((step, heading) =>
        (isReached(cell + step) ? states : []).map(
          ([facing, colour]) =>
            bound.at(cell, facing, colour) -
            bound.at(cell + step, heading, (colour + 1) % 5) -
            [1, 2, 3, 2][(heading - facing) & 3],
        ),
      ),
    );
    expect(Math.max(...savings)).toBeLessThanOrEqual(0);
  });
});

// Times are kept modulo 4096, so a way round that costs about that much must not look free.
test.each([1020, 1023, 1026, 2044, 2045, 2046, 2047, 2048, 2049])(
  "a way round a wall of %i cells agrees with the oracle",
  (length) => {
    const side = ".".repeat(length);
    agreesWithOracle({ rows: [`S${side}`, `${"#".repeat(length)}.`, `T${side}`, `.${side}`] });
  },
);
