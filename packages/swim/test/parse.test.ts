import { expect, test } from "vitest";
import { contentsOf, faultOf, testParserContract } from "../../../test-support/parser-contract.js";
import * as solver from "../src/index.js";

const FIVE = "5\n0 0 2 0 0\n1 1 1 1 2\n0 0 2 2 0\n0 1 1 1 1\n0 2 0 0 0\n";

testParserContract(solver, `2\n${FIVE}0 0\n4 4\n2\n0 1\n1 0\n0 0\n1 1\n`);

test.each([
  ["rows with no spaces", "1\n2\n02\n10\n0 0\n1 1\n"],
  ["the ends on one line", "1\n2\n0 2\n1 0\n0 0 1 1\n"],
  ["wide gaps", "1\n2\n0   2\n1 \t0\n0  0\n1  1\n"],
])("a file may have %s", (_, input) => {
  expect(contentsOf(solver, input)).toEqual([
    [["02", "10"], { row: 0, col: 0 }, { row: 1, col: 1 }],
  ]);
});

test.each([
  ["1\n3\n0 0 0\n0 0\n0 0 0\n0 0\n2 2\n", "4:4 short-row: row 2 of case 1 has 2 of its 3 cells"],
  ["1\n2\n0 0 0\n0 0\n0 0\n1 1\n", "3:5 long-row: row 1 of case 1 has 3 cells, not 2"],
  ["1\n3\n0 0 0\n0 0 0\n0 0\n2 2\n", "5:1 missing-row: case 1 has 2 of its 3 rows"],
  ["1\n3\n0 0 0\n0 0 0\n0 0 2 2\n", "5:1 missing-row: case 1 has 2 of its 3 rows"],
  [`1\n${FIVE}0 0 0 0 0\n0 0\n4 4\n`, "8:1 extra-row: case 1 has an extra row, after its 5"],
  ["1\n2\n0 0\n0 0\n0 0\n0 0\n1 1\n", "5:1 extra-row: case 1 has an extra row, after its 2"],
  [`2\n${FIVE}0 0\n4 4\n`, "9:4 missing-case: the input has 1 of its 2 cases"],
  [`1\n${FIVE}0 0\n4 4\n${FIVE}`, "10:1 extra-case: the input has more cases than the 1 announced"],
  ["1\n2\n0 3\n0 0\n0 0\n1 1\n", '3:3 unknown-cell: row 1 of case 1 has an unknown cell, "3"'],
  [
    "1\n3\n0 10\n000\n000\n0 0\n2 2\n",
    '3:3 unknown-cell: row 1 of case 1 has an unknown cell, "10"',
  ],
  ["1\n2\n0,0\n0 0\n0 0\n1 1\n", '3:2 unknown-cell: row 1 of case 1 has an unknown cell, ","'],
  [`1\n${FIVE}0 5\n4 4\n`, "8:1 bad-end: the start of case 1 (0, 5) is off the 5 by 5 grid"],
  [`1\n${FIVE}0 0\n-1 4\n`, "9:1 bad-end: the goal of case 1 (-1, 4) is off the 5 by 5 grid"],
  [`1\n${FIVE}0 0\n1 0\n`, "9:1 bad-end: the goal of case 1 (1, 0) is on a rock"],
  [`1\n${FIVE}0 0\n`, "8:4 missing-end: case 1 has no goal"],
  [`1\n${FIVE}0 0\n4 4\n#1 21\n`, "10:1 trailing-text: there is text after the last case"],
  [`${FIVE}0 0\n4 4\n`, "2:1 bad-header: case 1 does not begin with its size"],
  ["1\n4097\n", "2:1 too-large: case 1 is 4097 by 4097, past the limit of 16777216 cells"],
])("%j is refused", (input, fault) => {
  expect(faultOf(() => solver.parse(input))).toBe(fault);
});

test.each([
  ["1\n2\n0 0\n0 0\n1 1\n", "5:4 missing-end: case 1 has no goal; a row may be missing"],
  [
    "1\n4\n0000\n0000\n0000\n0 0 2 2\n",
    "6:8 missing-end: case 1 has no start; a row may be missing",
  ],
])("where an end can pass for a row, as in %j, the error says so", (input, fault) => {
  expect(faultOf(() => solver.parse(input))).toBe(fault);
});

// Rows are read four cells at a time, and the last four overlaps the one before by 0 to 3 cells.
test.each([8, 9, 10, 11])("a damaged byte anywhere in a row of %i cells is found", (side) => {
  const row = "0 1 2 0 1 2 0 1 2 0 1".slice(0, 2 * side - 1);
  for (let at = 0; at < row.length; at++) {
    const damaged = `${row.slice(0, at)}x${row.slice(at + 1)}`;
    const input = `1\n${side}\n${`${row}\n`.repeat(side - 1)}${damaged}\n0 0\n0 3\n`;
    expect(faultOf(() => solver.parse(input))).toMatch(`${side + 2}:${at + 1} unknown-cell`);
  }
});

test("fromRows takes any rectangle, spaced or not, and checks the ends", () => {
  const start = { row: 0, col: 0 };
  const sea = (goal) => solver.fromRows(["0 2 0", "011"], { start, goal });
  expect(solver.toRows(sea(start))).toEqual(["020", "011"]);
  expect(faultOf(() => sea({ row: 1, col: 1 }))).toBe("1:1 bad-end: the goal (1, 1) is on a rock");
  expect(faultOf(() => sea({ row: 0.5, col: 0 }))).toMatch("is off the 2 by 3 grid");
  expect(faultOf(() => sea(undefined))).toBe("1:1 missing-end: the sea has no goal");
});

const NINES = "9".repeat(23);

test.each([
  [`${NINES}\n`, `1:24 missing-case: the input has 0 of its ${NINES} cases`],
  [`1\n${NINES}\n`, `2:1 too-large: case 1 is ${NINES} by ${NINES}, past`],
  [`1\n${FIVE}0 ${NINES}\n4 4\n`, `8:1 bad-end: the start of case 1 (0, ${NINES}) is off`],
  [`1\n${FIVE}0 0 -${NINES} 4\n`, `8:1 bad-end: the goal of case 1 (-${NINES}, 4) is off`],
])("a huge number is quoted as it is written, in %j", (input, fault) => {
  expect(faultOf(() => solver.parse(input))).toMatch(fault);
});
