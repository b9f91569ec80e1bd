import { expect, test } from "vitest";
import { Problem } from "../src/index.js";

function problemWith(more) {
  const file = {
    name: "mine",
    limits: { seconds: 1, megabytes: 64 },
    input: {
      lines: ["rows cols", "grid"],
      numbers: { rows: [1, 9], cols: [1, 9] },
      cells: { floor: ".", lava: "~" },
      places: { start: "S" },
    },
    rules: ({ start }) => ({ starts: [start], moves() {}, goal: () => true }),
    output: (cost) => cost ?? -1,
    statement: "Walk.",
    ...more,
  };
  return new Problem(file, { path: "mine.mjs", code: "" });
}

test("a file with no words shows its statement and its ids in every language", () => {
  const words = problemWith({}).words("ko");
  expect([words.title, words.statement, words.cell("lava")]).toEqual(["mine", "Walk.", "lava"]);
  expect([words.cell("floor"), words.cell("constructor")]).toEqual(["빈칸", "constructor"]);
});

test("a file with one language shows that one", () => {
  const ko = { title: "용암", statement: "걸으세요.", cells: { lava: "용암" } };
  const words = problemWith({ statement: undefined, words: { ko } }).words("en");
  expect([words.title, words.statement, words.cell("lava")]).toEqual(["용암", "걸으세요.", "용암"]);
});

test("in a file with both, Korean falls back to English, and English to the id", () => {
  const words = { en: { cells: { floor: "ash" } }, ko: { cells: { lava: "용암" } } };
  const problem = problemWith({ words });
  expect(problem.named("cell", "floor")).toEqual({ en: "ash", ko: "ash" });
  expect(problem.named("cell", "lava")).toEqual({ en: "lava", ko: "용암" });
});

test("an author's Input section takes the place of ours", () => {
  const { input } = problemWith({ words: { en: { input: "\nA map.\n" } } }).words("en");
  expect(input).toEqual({ opening: "A map.", lines: [], promises: [] });
});

const UNITS = { cost: ["# step", "# steps"], answer: ["# cell", "# cells"] };

test.each([
  [(cost) => cost + 1, 11, "12 cells", "12 cells, so 11 steps"],
  [(cost) => cost + 1, 0, "1 cell", "1 cell, so 0 steps"],
  [(cost, number) => `#${number} ${cost}`, 1, "1 cell", undefined],
  [(cost) => `Case 1\ntime = ${cost} sec`, 49, "49 cells", undefined],
  [(cost) => `Case 1: ${cost ?? "no way"}`, null, "no way (no route)", undefined],
  [(cost) => (cost === null ? "NO" : "YES"), 3, "YES", "YES, so 3 steps"],
])("the heading is the printed answer: %s of %s", (output, cost, heading, why) => {
  const words = problemWith({ output, words: { en: UNITS } }).words("en");
  expect(words.answer(cost)).toMatchObject({ heading, why });
});

test.each([
  [{ statement: undefined }, "statement: it is missing"],
  [{ words: { kr: {} } }, 'words: unknown field "kr"'],
  [{ words: { ko: { cells: { larva: "용암" } } } }, 'words.ko.cells: unknown field "larva"'],
  [{ words: { ko: { cost: "걸음" } } }, "words.ko.cost: expected a text with # for the number"],
  [{ words: { en: { title: "a\nb" } } }, "words.en.title: expected one line of text"],
])("a fault in the words names its field: %j", (more, message) => {
  expect(() => problemWith(more)).toThrow(`mine.mjs: ${message}`);
});

test("a word for a field that the state lacks is refused", () => {
  const problem = problemWith({ words: { ko: { fields: { keys: "열쇠" } } } });
  expect(() => problem.rules([...problem.read("1 1\nS")][0])).toThrow("words.ko.fields.keys");
});
