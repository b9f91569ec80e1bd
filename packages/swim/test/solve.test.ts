import { expect, test } from "vitest";
import { agreement } from "../../../test-support/agreement.js";
import { allGrids, check, grids, SIZES } from "../../../test-support/grids.js";
import { isCutOff } from "../src/flood.js";
import { findRoute, format, fromRows, solve } from "../src/index.js";
import { toTiles } from "../src/tiles.js";
import { oracle, replay } from "./oracle.js";

const agreesWithOracle = agreement({ fromRows, solve, findRoute }, oracle, replay);

const cutOff = (puzzle) => isCutOff(toTiles(puzzle), puzzle.start, puzzle.goal);

function across(...rows) {
  const goal = { row: rows.length - 1, col: rows[0].length - 1 };
  return fromRows(rows, { start: { row: 0, col: 0 }, goal });
}

test.each([
  ["a whirlpool is entered at second 3", "020", 4],
  ["a whirlpool met at its rest costs no wait", "00020", 4],
  ["each whirlpool of a chain needs its own rest", "0220", 7],
  ["the swimmer may leave a whirlpool at once", "20", 1],
  ["a goal on a whirlpool is entered like any other", "02", 3],
  ["a start on the goal takes no time", "2", 0],
  ["a rock bars the way", "010", null],
])("%s", (_, row, answer) => {
  expect(solve(across(row))).toBe(answer);
});

test("the output numbers the cases, and writes -1 for no route", () => {
  expect(format([8, null])).toBe("#1 8\n#2 -1\n");
});

test.each(["00", "02", "20", "22"])(
  "every sea of up to 6 cells agrees with the oracle, ends on %s",
  (ends) => {
    for (const sea of allGrids("012", ends, 6)) agreesWithOracle(sea);
  },
);

test.each(SIZES)("seas agree with the oracle: %s", (_, rows, cols, runs) => {
  check(grids("102", "00", rows, cols), runs, agreesWithOracle);
  check(grids("102", "22", rows, cols), runs / 4, agreesWithOracle);
});

test("the flood proves a wide sea cut off, and leaves a long channel to the search", () => {
  const wide = across(...Array(64).fill("0".repeat(64)).with(20, "1".repeat(64)));
  const channel = across(`${"0".repeat(2000)}1${"0".repeat(2000)}`);
  expect([cutOff(wide), solve(wide)]).toEqual([true, null]);
  expect([cutOff(channel), solve(channel)]).toEqual([false, null]);
});

test("the flood finds a start in a small pool, though the goal's side is all narrow channels", () => {
  const channels = Array.from({ length: 200 }, (_, row) =>
    (row % 8 === 7 ? "" : "0".padStart(200, "1")).padEnd(200, "0"),
  );
  const sea = (wall) => across("001".padEnd(200, "0"), wall.padEnd(200, "1"), ...channels.slice(7));
  const [shut, open] = [sea("111"), sea("011")];
  expect([cutOff(shut), solve(shut)]).toEqual([true, null]);
  expect([cutOff(open), solve(open)]).toEqual([false, 193 + 1 + 199]);
});

// With few whirlpools or none, one tile often holds every swimmer, and is crossed with no queue.
test("calm seas agree with the oracle", () => {
  check(grids("100", "00", [1, 40], [1, 40]), 1000, agreesWithOracle);
});
