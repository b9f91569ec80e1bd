import { expect, test } from "vitest";
import { faultOf } from "../../../test-support/parser-contract.js";
import { settled } from "../src/index.js";
import { read, validate, walk, withInput } from "./small-problem.js";

const NUMBERED = withInput({
  cases: [1, 3],
  lines: ["k", "cols rows", "grid", "start.col start.row", "target.col target.row"],
  numbers: { k: [-1, 2], rows: [1, 9], cols: [1, 9] },
  cells: { floor: "0", wall: "1" },
  spaced: true,
  places: { start: { from: 1 }, target: { from: 1 } },
});
const CORNERS = withInput({ places: { start: "bottom left", target: "top right" } });
const FIXED = withInput({ lines: ["grid"], numbers: { side: [2, 2] } });
const WALLED = withInput({ walled: true, until: "END" });
const WIDE = withInput({
  cells: { floor: ["0", "10"], wall: ["-1"] },
  spaced: true,
  places: { start: "S", target: "T", coins: { glyph: "1", count: [0, Infinity] } },
});

test.each([
  ["cells of several characters", WIDE, "2 3\nS 10 T\n1 -1 0\n", "2\n"],
  ["numbers on both sides of the grid", NUMBERED, "1\n-1\n3 2\n0 0 0\n0 0 0\n1 1\n3 1\n", "2\n"],
  ["corners", CORNERS, "2 3\n.#.\n...\n", "3\n"],
  ["a fixed size", FIXED, "S#\n.T\n", "2\n"],
  ["a closing word", WALLED, "3 4\n####\n#ST#\n####\n3 5\n#####\n#S#T#\n#####\nEND\n", "1\n-1\n"],
])("a layout with %s is read, validated, solved and written back", (_, problem, text, output) => {
  const puzzles = read(problem, text);
  expect(validate(problem, text)).toBe(puzzles.length);
  expect(problem.output(puzzles.map((puzzle) => problem.solve(puzzle)))).toBe(output);
  expect(problem.input(puzzles)).toBe(text);
});

test("lines of numbers may stand on one", () => {
  expect(read(NUMBERED, "1\n0 2 1\n00\n1 1 2 1")).toEqual(
    read(NUMBERED, "1\n0\n2 1\n0 0\n1 1\n2 1"),
  );
});

test.each([
  [NUMBERED, "1\n3\n2 1\n0 0\n1 1\n2 1", "2:1 bad-header: k is outside its limits, for case 1"],
  [NUMBERED, "1\n0\n3 2\n0 0 0\n1 1\n2 1", "5:1 missing-row: case 1 has 1 of its 2 rows"],
  [NUMBERED, "1\n0\n3 1\n0 0 0\n0 0 0\n1 1\n2 1", "5:1 extra-row: case 1 has an extra row"],
  [NUMBERED, "1\n0\n3 1\n0 0 0\n0 1\n2 1", "5:1 bad-end: the start of case 1 (1, 0) is off the"],
  [NUMBERED, "1\n0\n3 1\n0 1 0\n1 1\n2 1", "6:1 bad-end: the target of case 1 (1, 2) is on a wall"],
  [
    NUMBERED,
    "1\n0\n3 1\n0 10\n1 1\n3 1",
    '4:3 unknown-cell: row 1 of case 1 has an unknown cell, "10"',
  ],
  [NUMBERED, "2\n0\n1 1\n0\n1 1\n1 1", "6:4 missing-case: the input has 1 of its 2 cases"],
  [
    NUMBERED,
    "1\n0\n1 1\n0\n1 1\n1 1\n0\n1 1",
    "7:1 extra-case: the input has more cases than the 1",
  ],
  [CORNERS, "2 3\n..#\n...", "2:3 bad-end: the target of the grid (0, 2) is on a wall"],
  [CORNERS, "1 2\n..\n..", "3:1 extra-row: the grid has an extra row, after its 1"],
  [CORNERS, "1 2\n..\n1 ?", "3:1 trailing-text: there is text after the end"],
  [CORNERS, "0 2\n", "1:1 bad-header: the grid has no cells"],
  [CORNERS, "4096 4096\n.", "2:2 short-row: row 1 of the grid has 1 of its 4096 cells"],
  [CORNERS, `${"9".repeat(23)} 2\n.`, "1:1 too-large: the grid is past the limit of 16777216"],
  [WALLED, "3 4\n####\n#ST.\n####", "3:4 unknown-cell: the border has a gap at (1, 3)"],
  [WALLED, "3 4\n####\n#ST#\nEND", "4:1 missing-row: case 1 has 2 of its 3 rows"],
  [WIDE, "1 4\nS 10 -2 T", '2:6 unknown-cell: row 1 of the grid has an unknown cell, "-2"'],
  [FIXED, "SS\n.T", '1:2 extra-end: the grid has too many of "S"'],
  [FIXED, "S.\n..", '1:1 missing-end: the grid has 0 of "T"'],
])("a malformed input gets its place and cause (%#)", (problem, text, fault) => {
  expect(faultOf(() => read(problem, text))).toContain(fault);
});

test("a grid past the judge's size is read, and is illegal", () => {
  const problem = walk();
  const [puzzle] = read(problem, "1 10\nS........T");
  expect(problem.breach(puzzle).hint).toBe("the judge allows 1 to 9 columns");
  expect(problem.legalCase(puzzle, { anySize: true }).answer).toBe(9);
});

test("settling walls the border, and clears the cell under each place", () => {
  const places = [
    { name: "target", row: 1, col: 2 },
    { name: "start", row: 1, col: 1 },
  ];
  const cells = Uint8Array.of(0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0);
  const puzzle = settled(WALLED.layout, { rows: 3, cols: 4, cells, places, numbers: {} });
  expect([puzzle]).toEqual(read(WALLED, "3 4\n####\n#ST#\n####"));
});

test("a route's steps have an action, even where the rules give none", () => {
  const problem = walk();
  const steps = [...problem.route(read(problem, "1 2\nST")[0])];
  expect(steps).toEqual([
    { row: 0, col: 0, action: "start", cost: 0, state: { row: 0, col: 0 } },
    { row: 0, col: 1, action: "move", cost: 1, state: { row: 0, col: 1 } },
  ]);
});

test("the input is described from the layout", () => {
  const { opening, lines } = NUMBERED.words("en").input;
  expect([opening, ...lines.slice(0, 2)]).toEqual([
    "The first line is the number of cases (1 to 3). Each has:",
    "a line with k (-1 to 2)",
    "a line with the number of columns (1 to 9) and the number of rows (1 to 9)",
  ]);
});
