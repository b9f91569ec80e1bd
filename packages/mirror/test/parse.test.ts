import { expect, test } from "vitest";
import { contentsOf, faultOf, testParserContract } from "../../../test-support/parser-contract.js";
import * as solver from "../src/index.js";

testParserContract(solver, "6\n#..!.*\n.*.*..\n!..!.!\n.*.*..\n*!.!*.\n.*...#\n");

test.each([
  ["spaces between the cells", "3\n# ! .\n! ! .\n* # .\n"],
  ["a stray space", "3\n# !.\n!! .\n*#.\n"],
])("a file may have %s", (_, input) => {
  expect(contentsOf(solver, input)[0][0]).toEqual(["#!.", "!!.", "*#."]);
});

test.each([
  ["2\n#\n.#\n", "2:2 short-row: row 1 of the house has 1 of its 2 cells"],
  ["2\n#.\n.#!\n", "3:3 long-row: row 2 of the house has 3 cells, not 2"],
  ["3\n#.#\n...\n", "3:4 missing-row: the house has 2 of its 3 rows"],
  ["2\n##\n..\n!!\n", "4:1 extra-row: the house has an extra row, after its 2"],
  ["2\n..\n..\n", "1:1 missing-end: the house has no door"],
  ["2\n..\n.#\n", "3:2 missing-end: the house has only one door"],
  ["2\n##\n.#\n", "3:2 extra-end: the house has a third door"],
  ["2\n##\n.！\n", '3:2 unknown-cell: row 2 of the house has an unknown cell, "！"'],
  ["2\n##\n..\n2\n##\n..\n", "4:1 trailing-text: there is text after the house"],
  ["##\n..\n", "1:1 bad-header: the house does not begin with its size"],
  ["99999\n", "1:1 too-large: the house is 99999 by 99999, past the limit of 16777216 cells"],
])("%j is refused", (input, fault) => {
  expect(faultOf(() => solver.parse(input))).toBe(fault);
});
