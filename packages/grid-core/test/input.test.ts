import { expect, test } from "vitest";
import { Alphabet, gridFromRows, indexOf, Lines } from "../src/internal.js";

test("a fork reads nothing before its place, so looking ahead in each case stays linear", () => {
  const bytes = new TextEncoder().encode(`${"\n".repeat(100)}first\nsecond\n`);
  const read = [];
  const watched = new Proxy(bytes, {
    get(target, key) {
      if (/^\d+$/.test(String(key))) read.push(Number(key));
      return key === "subarray" ? target.subarray.bind(target) : target[key];
    },
  });
  const lines = new Lines(watched);
  read.length = 0;
  const scout = lines.fork();
  scout.next();
  expect(Math.min(...read)).toBe(100);
  expect([lines.line, lines.text(), scout.line, scout.text()]).toEqual([
    101,
    "first",
    102,
    "second",
  ]);
});

test.each(["", " "])("an alphabet may have every visible ASCII glyph (gap %j)", (gap) => {
  const glyphs = Array.from({ length: 94 }, (_, cell) => String.fromCharCode(33 + cell));
  const alphabet = new Alphabet({ glyphs: glyphs.join(""), spaced: gap !== "" });
  const scan = gridFromRows([glyphs.join(gap)], alphabet);
  const first = indexOf(scan, { row: 0, col: 0 });
  expect([...scan.store.subarray(first, first + 94)]).toEqual([...glyphs.keys()]);
});

test.each([{ glyphs: "#·" }, { glyphs: "# " }, { glyphs: "#.", marks: "é" }])(
  "an alphabet that the byte reader would misread is refused: %j",
  (options) => {
    expect(() => new Alphabet(options)).toThrow(
      "glyphs and marks must be visible ASCII characters",
    );
  },
);
