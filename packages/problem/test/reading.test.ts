import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../../test-support/grids.js";
import { faultOf } from "../../../test-support/parser-contract.js";
import { InputFailure, settled, terrainOf } from "../src/index.js";
import { INPUT, read, validate, walk, withInput } from "./small-problem.js";

/** Cells that could pass for a title, a fence, an underline, a number or a closing line. */
const ALPHABETS = ["LW", "01", "10", ".#", "~`", "-=", "ED", "[{", "0-", ["0", "-1"], ["10", "1"]];

/** A random layout, and a file of random puzzles in it. The file may be illegal. */
const files = fc.gen().map((gen) => {
  const pick = (...items) => gen(fc.constantFrom, ...items);
  const between = (min, max) => gen(fc.integer, { min, max });
  const [floor, wall] = pick(...ALPHABETS);
  const sizeLine = pick("", "rows cols", "cols rows", "side");
  const side = between(1, 4);
  const size = sizeLine.includes("rows") ? { rows: [1, 4], cols: [1, 4] } : { side: [1, 4] };
  const start = pick("top left", "S", { from: 0 }, { glyph: "S", count: [0, 2] });
  const hasGrid = typeof start !== "object" || start.glyph || pick(true, true, false);
  const rest = [pick("", "k"), start.from === 0 ? "start.row start.col" : ""];
  const lines = [sizeLine, hasGrid ? "grid" : "", ...rest];
  const input = {
    ...pick({}, { cases: [1, 3] }, { until: pick("0", "0 0", "1", "END", "-1") }),
    lines: (pick(false, true) ? [rest[0], ...lines.toSpliced(2, 1)] : lines).filter(Boolean),
    numbers: { ...(sizeLine ? size : { side: [side, side] }), ...(rest[0] && { k: [-1, 11] }) },
    cells: hasGrid ? { floor: [floor], wall: [wall] } : undefined,
    spaced: floor.length + wall.length > 2 || pick(false, true),
    othersAreFloor: pick(false, true),
    places: { start },
  };
  const problem = walk({ input });
  const { layout } = problem;
  const puzzles = Array.from({ length: between(1, Math.min(layout.cases[1], 3)) }, () => {
    const rows = between(...layout.rows);
    const cols = layout.square ? rows : between(...layout.cols);
    const terrain = terrainOf({ rows, cols }, () => between(0, layout.kinds.length - 1));
    const places = Array.from({ length: between(...layout.places[0].count) }, () => ({
      name: "start",
      row: between(0, rows - 1),
      col: between(0, cols - 1),
    }));
    return settled(layout, { ...terrain, places, numbers: rest[0] ? { k: between(-1, 11) } : {} });
  });
  // Where any character is floor, so is a small letter that looks like a mark.
  const text = problem.input(puzzles);
  const mayHide = input.othersAreFloor && floor === ".";
  return { input, problem, puzzles, text: mayHide ? text.replace(".", "s") : text };
});

test("whatever validate accepts reads back unchanged, in any layout", () => {
  let legal = 0;
  check(files, 600, ({ input, problem, puzzles, text }) => {
    const where = `${JSON.stringify(input)}\n${text}`;
    if (puzzles.some((puzzle) => problem.breach(puzzle))) return;
    legal++;
    expect(validate(problem, text), where).toBe(puzzles.length);
    expect(read(problem, text), where).toEqual(puzzles);
  });
  expect(legal).toBeGreaterThan(400);
});

test("a case that begins with the closing line is illegal", () => {
  const problem = withInput({ until: "1 2" });
  expect(() => validate(problem, "1 2\nST\n1 2\n")).toThrow(InputFailure);
});

const CORNERS = { start: "top left", target: "bottom right" };
const LETTERS = withInput({
  until: "0",
  lines: ["grid"],
  numbers: { side: [3, 3] },
  cells: { floor: "L", wall: "W" },
  places: CORNERS,
});

test("a title above a row of letters is skipped, and a damaged row is not", () => {
  expect(read(LETTERS, "Sample Input\nLLL\nWWL\nLLL\n0")).toHaveLength(1);
  expect(faultOf(() => read(LETTERS, "lll\nwwl\nlll\n0"))).toContain("1:1 unknown-cell");
  expect(faultOf(() => read(LETTERS, "LL\nWL\n0"))).toContain("1:3 short-row");
});

const DIGITS = { ...INPUT, cells: { floor: "1", wall: "0" }, spaced: true, places: CORNERS };
const MANY = withInput({ ...DIGITS, until: "0" });
const NUMBERS = walk({ input: DIGITS, function: { parameter: "maps", rows: "numbers" } });
const STRINGS = walk({ function: { parameter: "maps", rows: "strings" } });

test.each([
  [MANY, "2 2 1 0 1 1  1 1 1 0\n", "2 2\n1 0\n1 1\n1 1\n1\n0\n"],
  [NUMBERS, "[[1,0,1],[1,1,1]]", "2 3\n1 0 1\n1 1 1\n"],
  [NUMBERS, "[Input]\n{\n  {1, 0},\n  {1, 1},\n}\n", "2 2\n1 0\n1 1\n"],
  ...[
    "maps = [[1,1],[0,1]]",
    "print(solution([[1,1],[0,1]]))  # 3",
    "print(solution(\n  [[1,1],[0,1]]\n))",
    "const maps = [\n  [1, 1], // top\n  [0, 1],\n];\nconsole.log(solution(maps));",
    "int[][] maps = new int[][]{{1,1},{0,1}};",
    "vector<vector<int>> maps = {{1,1},{0,1}};",
    "입력값 〉\t[[1, 1], [0, 1]]",
  ].map((pasted) => [NUMBERS, pasted, "2 2\n1 1\n0 1\n"]),
  [STRINGS, 'solution(["S#", ".T"])', "2 2\nS#\n.T\n"],
  [STRINGS, '["S#", ".T"]', "2 2\nS#\n.T\n"],
  [STRINGS, "```\n['ST']\n```", "1 2\nST\n"],
])("a pasted input is read as the judge's (%#)", (problem, pasted, text) => {
  expect(problem.input(read(problem, pasted))).toBe(text);
});

const ANSWER = "trailing-text: the input is followed by what looks like its answer";

test.each([
  [MANY, "2 2 1 0 x 1", "1:9 unknown-cell"],
  [MANY, "2 2 1 0 1", "1:10 short-row"],
  [MANY, "2 2 1 0", "1:8 missing-row"],
  [NUMBERS, "[[1,1],\n [1,7]]", "2:5 unknown-cell"],
  [NUMBERS, "[[1,1],[11]]", "1:8 short-row: row 2 has 1 cell"],
  [NUMBERS, "[[1,1],[1,1]", "1:13 missing-row: the list of rows is not closed"],
  [NUMBERS, "maps = [[1,7]]", "1:12 unknown-cell"],
  [NUMBERS, "[[1,1]] x", "1:9 trailing-text: there is text after"],
  [NUMBERS, "[[1,1]] 3", `1:9 ${ANSWER}`],
  [NUMBERS, "[[1,1]]\n기댓값 〉 2", `2:1 ${ANSWER}`],
  [NUMBERS, "2 2\n1 1\n0 1\n3", `4:1 ${ANSWER}`],
  [NUMBERS, "2 2\n1 1\n0 1\n예제 출력 1\n3", `4:1 ${ANSWER}`],
  [NUMBERS, "2 2 1 1 0 1\n3", `2:1 ${ANSWER}`],
  [NUMBERS, "1 2 1 1\n1 2 1 1", "2:1 trailing-text: there is text after the line"],
  [NUMBERS, "[[1,1]]\n[[1,0]]", "2:1 extra-case: there is a second list"],
  [NUMBERS, "solution([[1,1]])\nsolution([[1,0]])", "2:10 extra-case: there is a second list"],
  [NUMBERS, "[]", "1:1 empty"],
  [NUMBERS, "[[]]", "1:2 short-row"],
  [STRINGS, '["S#", "?T"]', "1:9 unknown-cell"],
  [STRINGS, '["S#", .T]', "1:8 bad-header: row 2 is not a row"],
])("a fault in a pasted input is shown where it was pasted (%#)", (problem, pasted, fault) => {
  expect(faultOf(() => read(problem, pasted))).toContain(fault);
});

test("an input on one line of over 4 MiB is refused for its length", () => {
  const fault = faultOf(() => read(NUMBERS, `1500 1500${" 1".repeat(1500 ** 2)}`));
  expect(fault).toContain("1:1 too-large: the input is on one line of over 4 MiB");
});

test("a mark on a place is refused, unless the problem lets it stand there", () => {
  const withKey = (key) => withInput({ places: { ...CORNERS, key } });
  expect(faultOf(() => read(withKey("K"), "1 3\nK.."))).toContain(
    "2:1 bad-end: in the grid, the key is on the start",
  );
  expect(faultOf(() => read(withKey("K"), "1 3\n..K"))).toContain("the key is on the target");
  expect(read(withKey({ glyph: "K", count: 1, on: ["start"] }), "1 3\nK..")).toHaveLength(1);
});
