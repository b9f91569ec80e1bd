import { expect, test } from "vitest";
import { faultOf } from "../../../test-support/parser-contract.js";
import { settled, testsOf, withNumber } from "../src/index.js";
import { INPUT, RULES, read, validate, walk, withInput } from "./small-problem.js";

const DIGITS = {
  ...INPUT,
  cells: { floor: "1", wall: ["-1"] },
  spaced: true,
  places: { start: "top left", target: "bottom right" },
};
const NUMBERS = { parameter: "maps", rows: "numbers" };
const STRINGS = { parameter: "maps", rows: "strings" };

test("the rules see a cell of several characters whole", () => {
  let seen: unknown;
  const rules = (puzzle, helpers) => {
    const { grid } = puzzle;
    seen = [grid.at({ row: 0, col: 1 }), grid.at({ row: 0, col: 2 }), grid.findAll("-1")];
    return RULES(puzzle, helpers);
  };
  const problem = walk({ input: DIGITS, rules });
  problem.rules(read(problem, "2 2\n1 -1\n1 1")[0]);
  expect(seen).toEqual(["-1", undefined, [{ row: 0, col: 1 }]]);
});

test.each([
  [{ input: DIGITS, function: NUMBERS }, "2 2\n1 -1\n1 1", "[[1,-1],[1,1]]"],
  [{ function: STRINGS }, "2 2\nS#\n.T", '["S#",".T"]'],
])("a puzzle is written as the argument of solution (%#)", (file, text, written) => {
  const problem = walk(file);
  expect(problem.argumentsOf(read(problem, text)[0])).toBe(written);
});

test.each([
  [{ function: NUMBERS }, 'function.rows: rows of numbers cannot hold the cell "#"'],
  [{ input: DIGITS, function: STRINGS }, 'rows of strings cannot hold the cell "-1"'],
  [{ function: { ...STRINGS, parameter: "a b" } }, "function.parameter: expected a name"],
  [{ function: STRINGS, input: { ...INPUT, cases: [1, 2] } }, "function: it gets one case"],
  [{ input: { ...DIGITS, spaced: false } }, 'input.cells: the cell "-1" needs spaced: true'],
  [{ generate: "maze" }, "generate: expected a function"],
])("a file that cannot work is refused (%#)", (file, message) => {
  expect(() => walk(file)).toThrow(message);
});

test("the author's tests are answered by the rules, and must be legal", () => {
  expect(testsOf(walk({ tests: ["1 3\nS.T"] }))).toEqual([{ input: "1 3\nS.T\n", output: "2\n" }]);
  expect(() => testsOf(walk({ tests: ["1 3\nS.."] }))).toThrow("walk.mjs: tests[0]: on its line 2");
});

test("the author's generator gives a puzzle, or is blamed for its text", () => {
  const generate = ({ cols, random }) => `1 ${cols}\nS${".".repeat(random(1, 3))}T`;
  const problem = walk({ generate });
  const request = { rows: 1, cols: 5, random: (_, most) => most };
  expect(problem.solve(problem.generate(request))).toBe(4);
  expect(() => problem.generate({ ...request, cols: 6 })).toThrow(
    "generate: on line 2 of its input for 1 by 6, row 1 of the grid has 5 of its 6 cells",
  );
});

const BOARD = {
  cases: [1, 9],
  lines: ["side", "start.row start.col", "target.row target.col"],
  numbers: { side: [2, 9] },
  places: { start: { from: 0 }, target: { from: 0 } },
};

test("an input with no grid is all floor", () => {
  const problem = walk({ input: BOARD });
  const text = "2\n3\n0 0\n2 2\n2\n1 1\n1 1\n";
  expect(validate(problem, text)).toBe(2);
  expect(read(problem, text).map((puzzle) => problem.solve(puzzle))).toEqual([4, 0]);
  expect(problem.input(read(problem, text))).toBe(text);
  expect(() => validate(problem, "1\n3\n0 0\n3 0\n")).toThrow("the target is off the grid");
  expect(() => withInput({ ...BOARD, cells: undefined, places: { start: "S" } })).toThrow(
    "input.places.start: a character needs a grid",
  );
});

test.each([
  ["1 3\n...", {}, [5, 6, 7]],
  ["1 1\n.", {}, [5]],
  ["1 3\n...", { maxCost: 6 }, []],
  ["1 1\n.", { maxCost: 4 }, []],
])("a start's cost is in every total: %j %j", (text, more, costs) => {
  const problem = walk({
    input: { ...INPUT, places: DIGITS.places },
    rules: (puzzle, helpers) => ({ ...RULES(puzzle, helpers), startCost: 5, ...more }),
  });
  const [puzzle] = read(problem, text);
  expect([...(problem.route(puzzle) ?? [])].map(({ cost }) => cost)).toEqual(costs);
  expect(problem.solve(puzzle)).toBe(costs.at(-1) ?? null);
});

test("a place may be on the kinds of cell that the file names", () => {
  const target = { corner: "bottom right", on: ["floor", "wall"] };
  const problem = withInput({ places: { start: "top left", target } });
  const [puzzle] = read(problem, "1 2\n.#");
  expect(validate(problem, "1 2\n.#\n")).toBe(1);
  expect(settled(problem.layout, puzzle)).toEqual(puzzle);
  expect(() => validate(problem, "1 2\n#.\n")).toThrow("the start is on a wall");
  expect(() => withInput({ places: { start: { ...target, on: ["lava"] } } })).toThrow(
    "input.places.start.on: expected some of floor and wall",
  );
});

test("a marked cell stands on another place only if the file allows it", () => {
  const withSword = (sword) => withInput({ places: { ...DIGITS.places, sword } });
  expect(() => validate(withSword("2"), "1 3\n2..\n")).toThrow("the sword is on the start");
  const lenient = withSword({ glyph: "2", count: 1, on: ["start"] });
  expect(validate(lenient, "1 3\n2..\n")).toBe(1);
  expect(() => validate(lenient, "1 3\n..2\n")).toThrow("the sword is on the target");
});

test("a limit may be another number", () => {
  const numbers = { ...INPUT.numbers, h: [1, "rows"] };
  const problem = withInput({ lines: ["rows cols", "grid", "h"], numbers });
  const [puzzle] = read(problem, "2 1\nS\nT\n2");
  expect(faultOf(() => read(problem, "2 1\nS\nT\n3"))).toContain("4:1 bad-header: h is outside");
  expect(problem.breach(withNumber(puzzle, "h", 3)).hint).toBe("expected at most rows, which is 2");
  expect(settled(problem.layout, withNumber(puzzle, "h", 9))).toEqual(puzzle);
  expect(problem.words("en").input.lines[2]).toBe(
    "a line with h (1 to 9, and at most the number of rows)",
  );
  expect(() => withInput({ numbers: { ...numbers, h: [1, "n"] } })).toThrow("input.numbers.h");
});

test("a case to avoid is legal from a user, and is never one of ours", () => {
  const problem = walk({ avoid: ({ rows }) => rows === 1 });
  const [puzzle] = read(problem, "1 2\nST");
  expect(validate(problem, "1 2\nST\n")).toBe(1);
  expect(problem.breach(puzzle).message).toContain("avoid");
  expect(problem.legalCase(puzzle)).toBeUndefined();
});

test("a surplus is refused where it stands, and the rest is not read", () => {
  expect(faultOf(() => read(walk(), "2 3\nSSS\n?"))).toContain("2:2 extra-end");
});

test("a list of places stays small, even where it has no limit", () => {
  const problem = withInput({ places: { exits: { glyph: "E", count: [1, Infinity] } } });
  const text = `1 1000001\n${"E".repeat(1_000_001)}`;
  expect(faultOf(() => read(problem, text))).toContain("2:1000001 too-large");
});
