import { expect, test } from "vitest";
import { Problem, samplesOf } from "../src/index.js";
import { RULES, read, walk, withInput } from "./small-problem.js";

function faultOf(run) {
  try {
    run();
  } catch (error) {
    if (error.code === "bad-problem") return error.message;
    throw error;
  }
  return "no fault";
}

test("a file with no default export is told so", () => {
  expect(faultOf(() => new Problem(undefined, { path: "a.mjs", code: "" }))).toBe(
    "a.mjs: export default: it is missing; expected an object",
  );
});

test.each([
  [{ name: undefined }, "name: it is missing; expected some text"],
  [{ name: "a\nb" }, 'name: expected one line of text, but got "a\\nb"'],
  [{ statement: 3 }, "statement: expected some text, but got 3"],
  [{ limits: { seconds: 1 } }, "limits.megabytes: it is missing"],
  [{ limits: { seconds: 0, megabytes: 1 } }, "limits.seconds: expected a number above 0"],
  [{ rules: {} }, "rules: expected a function, but got an object"],
  [{ output: undefined }, "output: it is missing; expected a function"],
  [{ input: undefined }, "input: it is missing"],
  [{ ouptut: 1 }, 'export default: unknown field "ouptut"'],
  [{ labels: { keys: "ab" } }, "labels.keys: expected a list of words, or a function"],
  [{ samples: "1 2\nST" }, "samples: expected a list of strings"],
])("the part %j is refused by name", (changes, message) => {
  expect(faultOf(() => walk(changes))).toContain(`walk.mjs: ${message}`);
});

const SIZE = { rows: [1, 9], cols: [1, 9] };

test.each([
  [{ lines: ["rows cols"] }, 'input.lines: expected "grid" exactly once'],
  [{ lines: ["rows", "grid"] }, 'input.lines: no line holds "cols"'],
  [{ lines: ["rows cols k", "grid"] }, 'input.lines: "k" is not in input.numbers'],
  [{ lines: ["rows cols rows", "grid"] }, 'input.lines: "rows" stands there twice'],
  [{ lines: ["rows", "grid", "cols"] }, "input.lines: the size must precede the grid"],
  [{ numbers: { ...SIZE, rows: [5, 2] } }, "input.numbers.rows: expected [least, most]"],
  [{ numbers: { ...SIZE, rows: [0, 2] } }, "input.numbers.rows: expected [least, most]"],
  [{ numbers: { ...SIZE, cols: [1, Infinity] } }, "input.numbers.cols: expected [least, most]"],
  [{ numbers: { ...SIZE, cols: [1, 1e9] } }, "input.numbers: the largest grid is past the limit"],
  [{ cells: { wall: "#" } }, "input.cells.floor: it is missing"],
  [{ cells: { floor: " " } }, "input.cells.floor: expected one or more visible ASCII"],
  [{ cells: { floor: ".", wall: "S" } }, 'input: the character "S" has two meanings'],
  [{ places: { grid: "S" } }, 'input: the name "grid" has two meanings'],
  [{ places: { start: "top" } }, "input.places.start: expected one character, or a corner"],
  [{ places: { start: { from: 2 } } }, "input.places.start.from: expected 0 or 1"],
  [{ places: { start: { from: 0 } } }, 'input.lines: no line holds "start.row"'],
  [{ places: { doors: { glyph: "D" } } }, "input.places.doors.count: it is missing"],
  [{ cells: { floor: "." }, walled: true }, "input.walled: it needs a wall"],
  [{ cases: [1, 2], until: "0 0" }, "input.until: give either cases or until"],
  [{ numbers: { rows: [1, 1], cols: [1, 1] } }, "input.places: no input can be legal: they need 2"],
  [{ spaced: "yes" }, "input.spaced: expected true or false"],
])("the layout %j is refused by name", (changes, message) => {
  expect(faultOf(() => withInput(changes))).toContain(`walk.mjs: ${message}`);
});

const fail = () => {
  throw new Error("oops");
};
const [puzzle] = read(walk(), "1 3\nS.T\n");
const KEYS = { state: { keys: 2 }, starts: [{ row: 0, col: 0, keys: 0 }] };

test.each([
  [
    { moves: fail },
    "rules.moves: oops\nIt happened at { row: 0, col: 0 }, on this input:\n1 3\nS.T",
  ],
  [{ goal: fail }, "rules.goal: oops"],
  [{ goal() {} }, "rules.goal: it returned nothing"],
  [{ goal: undefined }, "rules.goal: it is missing"],
  [{ starts: [{ row: 1, col: 0 }] }, "rules.starts[0].row: expected a whole number from 0 to 0"],
  [{ state: { keys: 2 } }, "rules.starts[0].keys: it is missing"],
  [{ state: { keys: 0 } }, "rules.state.keys: expected a whole number from 1 up"],
  [{ state: { cost: 2 } }, "rules.state.cost: that name is taken"],
  [{ state: { a: 2 ** 30, b: 2 ** 30 } }, "rules.state: cells times values is past the limit"],
  [{ ...KEYS, moves: (from, go) => go({ ...from, keys: 2 }) }, "rules.moves: keys must be"],
  [{ moves: (_, go) => go({ row: 0, col: 1 }, -1) }, "rules.moves: a move's cost must be"],
  [{ starts: [{ row: 0, col: 0, cost: 5 }] }, 'rules.starts[0]: unknown field "cost"'],
  [{ maxcost: 3 }, 'rules: unknown field "maxcost"'],
])("rules with a fault name it (%#)", (changes, message) => {
  const problem = walk({ rules: (...given) => ({ ...RULES(...given), ...changes }) });
  expect(faultOf(() => problem.solve(puzzle))).toContain(`walk.mjs: ${message}`);
});

test.each([
  [{ rules: fail }, (problem) => problem.solve(puzzle), "rules: oops"],
  [{ rules: async () => ({}) }, (problem) => problem.solve(puzzle), "but got a promise"],
  [{ legal: fail }, (problem) => problem.breach(puzzle), "legal: oops"],
  [{ legal() {} }, (problem) => problem.breach(puzzle), "legal: expected true, false or a reason"],
  [{ output: (cost) => cost }, (problem) => problem.output([null]), "output: expected text"],
  [{ labels: { keys: fail } }, (problem) => problem.label("keys", 0), "labels.keys: oops"],
  [{ labels: { kyes: [] } }, (problem) => problem.solve(puzzle), "labels.kyes: rules.state has no"],
  [{ samples: ["1 2\nSS"] }, samplesOf, 'samples[0]: on its line 2, the grid has 2 of "S"'],
])("a function with a fault is named (%#)", (changes, use, message) => {
  expect(faultOf(() => use(walk(changes)))).toContain(message);
});
