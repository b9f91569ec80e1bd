import { expect, test } from "vitest";
import { contentsOf, faultOf, testParserContract } from "../../../test-support/parser-contract.js";
import * as solver from "../src/index.js";

testParserContract(solver, "3 9\nS...#....\n.##.#.##.\n........T\n1 3\nT#S\n0 0\n");

test.each([
  ["no closing 0 0", "1 3\nS.T", ["S.T"]],
  ["lower-case ends", "1 3\ns.t\n", ["S.T"]],
  ["lower-case letters beside capital ends", "1 6\nsSsstT\n", [".S...T"]],
  ["spaces between the cells", "2 3\nS . T\n# . #\n", ["S.T", "#.#"]],
  ["a stray space", "2 3\nS.T\n# .#\n", ["S.T", "#.#"]],
  ["any visible character as an open cell", "2 4\nS<&T\né😀7#\n", ["S..T", "...#"]],
  ["a row of digits", "2 2\nST\n10\n", ["ST", ".."]],
])("a file may have %s", (_, input, rows) => {
  expect(contentsOf(solver, input)[0][0]).toEqual(rows);
});

test.each([
  ["2 3\nS.T\n..\n", "3:3 short-row: row 2 of case 1 has 2 of its 3 cells"],
  ["2 3\nS.T\n. .\n", "3:4 short-row: row 2 of case 1 has 2 of its 3 cells"],
  ["1 3\nS😀.T\n", "2:4 long-row: row 1 of case 1 has 4 cells, not 3"],
  ["1 2\nST\n3 2\nS.\n.T\n0 0\n", "6:1 missing-row: case 2 has 2 of its 3 rows"],
  ["2 4\nS..T\n10 10\n", "3:1 missing-row: case 1 has 1 of its 2 rows"],
  ["2 3\r\n\r\nS.T\r\n\r\n", "3:4 missing-row: case 1 has 1 of its 2 rows"],
  ["```\n2 3\nS.T\n```\n", "3:4 missing-row: case 1 has 1 of its 2 rows"],
  ["1 3\nS.T\n...\n0 0\n", "3:1 extra-row: case 1 has an extra row, after its 1"],
  ["\n1 3\n..T\n", "2:1 missing-end: case 1 has no S"],
  ["2 3\nS.T\n .T.\n", "3:3 extra-end: case 1 has a second T"],
  ["1 3\nsst\n", "2:2 extra-end: case 1 has a second s"],
  ["1 3\nS\x1bT\n", "2:2 unknown-cell: row 1 of case 1 has an unknown cell, U+001B"],
  ["1 2\nST\n0 0\nCase #1\n", '4:1 trailing-text: there is text after "0 0"'],
  ["S.T\n1 2\nST\n", "1:1 bad-header: case 1 does not begin with its size"],
  ["1 4 x\nSabT\n1 2\nST\n", "1:1 bad-header: case 1 does not begin with its size"],
  ["Sample Input\n", "1:13 bad-header: case 1 does not begin with its size"],
  ["0 3\n", "1:1 bad-header: case 1 has no cells"],
  ["-1 3\n", "1:1 bad-header: case 1 has no cells"],
  ["4097 4096\n", "1:1 too-large: case 1 is 4097 by 4096, past the limit of 16777216 cells"],
  ["1 16777216\nST\n", "2:3 short-row: row 1 of case 1 has 2 of its 16777216 cells"],
])("%j is refused", (input, fault) => {
  expect(faultOf(() => solver.parse(input))).toBe(fault);
});

test.each([
  [[], "1:1 empty: the grid is empty"],
  [["S.", "", ".T"], "2:1 short-row: row 2 is empty"],
  [["S.", "T"], "2:2 short-row: row 2 of the grid has 1 of its 2 cells"],
  [["S T"], "1:2 unknown-cell: a blank is not a cell"],
])("the rows %j are refused", (rows, fault) => {
  expect(faultOf(() => solver.fromRows(rows))).toBe(fault);
});

test.each([
  [23, "9".repeat(23)],
  [400, `${"9".repeat(40)}…`],
  [70_000, `${"9".repeat(40)}…`],
])("a header of %i nines is quoted as it is written, up to 40 digits", (length, quoted) => {
  expect(faultOf(() => solver.parse(`${"9".repeat(length)} 2\nST\n`))).toBe(
    `1:1 too-large: case 1 is ${quoted} by 2, past the limit of 16777216 cells`,
  );
});
