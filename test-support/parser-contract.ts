import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "./grids.js";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);
const bytesBefore = (hex) => (text) => Buffer.concat([Buffer.from(hex, "hex"), Buffer.from(text)]);

export const SAVED_FORMS = {
  "as bytes": (text) => new TextEncoder().encode(text),
  "as part of a larger buffer": (text) => Buffer.from(`???${text}???`).subarray(3, -3),
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with CR": (text) => text.replaceAll("\n", "\r"),
  "with no final newline": (text) => text.trimEnd(),
  "with Ctrl-Z on the last line": (text) => `${text.trimEnd()}\x1a`,
  "with Ctrl-Z on a line of its own": (text) => `${text}\x1a\r\n`,
  "with a byte-order mark": bytesBefore("efbbbf"),
  "in UTF-16LE": (text) => utf16(text.replaceAll("\n", "\r\n")),
  "in UTF-16BE": (text) => utf16(text).swap16(),
  "with blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\t\u00a0\n\n")}`,
  indented: eachLine("    $&"),
  "with trailing blanks": eachLine("$& \t"),
  "with tabs": (text) => eachLine("\t$&")(text.replaceAll(" ", "\t")),
  "with no-break spaces": (text) => eachLine("$&\u00a0")(text.replaceAll(" ", "\u00a0")),
  "with no-break spaces in Latin-1": (text) => Buffer.from(eachLine("$&\u00a0")(text), "latin1"),
  "with ideographic spaces": (text) => eachLine("\u3000$&")(text.replaceAll(" ", "\u3000")),
  "with ideographic spaces in CP949": (text) => Buffer.from(eachLine("$&\xa1\xa1")(text), "latin1"),
  "with zero-width spaces": eachLine("\u200b$&\u200b"),
  "in a code fence": (text) => `\`\`\`text\n${text}\`\`\`\n`,
  "under a heading, in a code fence": (text) => `## Input\n\n~~~\n${text}~~~~`,
  "under titles": (text) => `10047 - A problem\n=====\nSample Input\n${text}`,
  "under a Korean title": (text) => `예제 입력 1\n${text}`,
  "under a Korean title in CP949": bytesBefore("bfb9c1a620c0d4b7c220310d0a"),
};

/** What an InputError says, as one line that a test can hold it to. */
export function faultOf(read) {
  try {
    read();
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return `${error.line}:${error.column} ${error.code}: ${error.message}`;
  }
  return "no fault";
}

export function contentsOf(solver, input) {
  return solver.parse(input).map((puzzle) => [solver.toRows(puzzle), puzzle.start, puzzle.goal]);
}

/** What holds for every parser, given one clean input. */
export function testParserContract(solver, clean) {
  test.each(Object.entries(SAVED_FORMS))("the input reads the same %s", (_, save) => {
    expect(contentsOf(solver, save(clean))).toEqual(contentsOf(solver, clean));
  });

  test.each([
    ["", "1:1 empty: the input is empty"],
    ["\ufeff \r\n\n", "1:1 empty: the input is empty"],
    [Buffer.from("89504e470d0a1a0a0000", "hex"), "1:1 binary: the input is binary, not text"],
    [Buffer.from(clean, "utf16le"), "1:1 binary: the input is binary, not text"],
    [new Uint8Array(2 ** 28 + 1), "1:1 too-large: the input is over 256 MiB"],
    ["```\n1\n```\n  49\n", "4:3 trailing-text: there is text after the code fence"],
  ])("what is not a puzzle is refused (%#)", (input, fault) => {
    expect(faultOf(() => solver.parse(input))).toBe(fault);
  });

  test("a puzzle survives cloning, and solving does not change it", () => {
    for (const puzzle of solver.parse(clean)) {
      const clone = structuredClone(puzzle);
      expect(solver.findRoute(clone)?.steps).toEqual(solver.findRoute(puzzle)?.steps);
      expect(solver.solve(clone)).toBe(solver.solve(puzzle));
      expect(clone).toEqual(puzzle);
    }
    const [puzzle] = solver.parse(clean);
    const before = structuredClone(puzzle);
    solver.solve(puzzle);
    solver.findRoute(puzzle);
    expect(puzzle).toEqual(before);
  });

  test("iterating a route gives its steps, as often as asked", () => {
    const route = solver.findRoute(solver.parse(clean)[0]);
    expect([[...route], [...route]]).toEqual([route.steps, route.steps]);
    expect(route.steps).toBe(route.steps);
  });

  test("the array from parse is not taken for a puzzle", () => {
    expect(() => solver.solve(solver.parse(clean))).toThrow("expected one puzzle");
  });

  test("a clone of a puzzle carries its own cells and nothing else", () => {
    const parsed = solver.parse(clean);
    const built = parsed.map((puzzle) => solver.fromRows(solver.toRows(puzzle), puzzle));
    for (const { store } of structuredClone([...parsed, ...built])) {
      expect(store.buffer.byteLength).toBe(store.length);
    }
  });

  test.each(["solve", "findRoute", "toRows"])("%s refuses another problem's puzzle", (name) => {
    const [puzzle] = solver.parse(clean);
    const problem = puzzle.problem === "swim" ? "mirror" : "swim";
    expect(() => solver[name]({ ...puzzle, problem })).toThrow(
      new TypeError(`expected a ${puzzle.problem} puzzle, not a ${problem} puzzle`),
    );
  });

  test("any bytes give puzzles or an InputError with a place", () => {
    const piece = fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc
        .constantFrom(..."\n\r \t012#!*.STst-\u00a0\u200b😀\x1b", "```\n", "0 0\n", "99999999999")
        .map((text) => Buffer.from(text)),
    );
    const edits = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(6), piece), { maxLength: 3 });
    const damaged = edits.map((list) =>
      list.reduce(
        (bytes, [at, cut, put]) =>
          Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]),
        Buffer.from(clean),
      ),
    );
    const soup = fc.array(piece, { maxLength: 30, size: "max" }).map((list) => Buffer.concat(list));
    check(fc.oneof(damaged, soup, fc.uint8Array()), 20_000, (bytes) => {
      const fault = faultOf(() => solver.parse(bytes).map(solver.solve));
      expect(fault).toMatch(/^(no fault|[1-9]\d*:[1-9]\d* [a-z-]+: \P{Cc}+)$/u);
    });
  });
}
