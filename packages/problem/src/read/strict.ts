import type { Position, Source } from "../failure.js";
import { inEachLanguage } from "../language.js";
import { faceOf } from "../layers.js";
import type { Layout, Slot } from "../layout.js";
import type { Marked } from "../marked.js";
import type { Problem } from "../problem.js";
import type { Range } from "../problem-file.js";
import { FLOOR, type Place, type Shape } from "../puzzle.js";
import { glyphsOf, puzzleFrom, sizeFrom, slotInWords } from "./assemble.js";
import { StrictLines } from "./strict-lines.js";

/**
 * Holds a file to the judge's exact format and limits, and gives its number of cases.
 * Throws an InputFailure at the first fault.
 */
export function validateInput(problem: Problem, source: Source): number {
  const { cases, counted, until } = problem.layout;
  const lines = new StrictLines(source);
  const [announced] = counted
    ? lines.numbers([{ name: { en: "the number of cases", ko: "케이스 수" }, range: cases }])
    : [1];
  let count = 0;
  do {
    validateCase(problem, lines);
    count++;
  } while (until === undefined ? count < announced! : !lines.skip(until));
  lines.end();
  return count;
}

function validateCase(problem: Problem, lines: StrictLines): void {
  const { layout } = problem;
  const values = new Map<string, number>();
  const lineOf = new Map<string, number>();
  const readNumbers = (slots: readonly Slot[]): void => {
    const wanted = slots.map((slot) => ({
      name: inEachLanguage((language) => slotInWords(slot, problem.words(language))),
      range: rangeOf(layout, slot),
    }));
    for (const [index, value] of lines.numbers(wanted).entries()) {
      values.set(slots[index]!.name, value);
      lineOf.set(slots[index]!.name, lines.line);
    }
  };
  layout.before.forEach(readNumbers);
  const size = sizeFrom(layout, values);
  const { rows, cols } = size;
  const top = lines.line + 1;
  const { cells, marked } = readGrid(layout, lines, size);
  layout.after.forEach(readNumbers);

  const breach = problem.breach(puzzleFrom(layout, { rows, cols, cells }, marked, values), {
    given: true,
  });
  if (!breach) return;
  const positionOf = (cell: Partial<Place> & Pick<Place, "row" | "col">): Position => {
    const line = lineOf.get(`${cell.name}.row`);
    if (line) return { line, column: 1 };
    if (!layout.hasGrid) return { line: lines.line, column: 1 };
    const blanks = layout.blankAfterLayer ? Math.floor(cell.row / faceOf(size).rows) : 0;
    return { line: top + cell.row + blanks, column: cell.col * (layout.spaced ? 2 : 1) + 1 };
  };
  const isLast = layout.after.length > 0 || !layout.hasGrid;
  const whole = { line: lineOf.get(breach.number ?? "") ?? (isLast ? lines.line : top) };
  const { message, hint, ko } = breach;
  lines.fail(
    { en: message, ko: ko.message },
    { en: hint, ko: ko.hint },
    breach.cell ? positionOf(breach.cell) : whole,
  );
}

/** A place's numbers are held to the largest grid here, and to their own once it is known. */
function rangeOf(layout: Layout, slot: Slot): Range {
  if (!("place" in slot)) return slot.range;
  return [slot.from, (slot.holds === "row" ? layout.rows : layout.cols)[1] - 1 + slot.from];
}

function readGrid(
  layout: Layout,
  lines: StrictLines,
  size: Shape,
): { cells: Uint8Array; marked: Marked } {
  const { rows, cols } = size;
  const kinds = new Map(layout.kinds.map(({ glyph }, kind) => [glyph, kind]));
  const rules = layout.places.filter((rule) => rule.by === "glyph");
  const names = new Map(rules.map(({ glyph, name }) => [glyph, name]));
  const isCell = (char: string): boolean =>
    kinds.has(char) || names.has(char) || (layout.othersAreFloor && /^[!-~]$/.test(char));
  const others = { en: " or another character", ko: " 또는 그 밖의 문자" };
  const glyphs = inEachLanguage(
    (language) => glyphsOf(layout).join(" ") + (layout.othersAreFloor ? others[language] : ""),
  );
  const cells = new Uint8Array(rows * cols);
  const marked = new Map(rules.map(({ name }): [string, number[]] => [name, []]));
  for (let row = 0; layout.hasGrid && row < rows; row++) {
    const text = lines.row(cols, isCell, layout.spaced ? " " : "", glyphs);
    for (let col = 0; col < cols; col++) {
      const name = names.get(text[col]!);
      if (name !== undefined) marked.get(name)!.push(row * cols + col);
      cells[row * cols + col] = kinds.get(text[col]!) ?? FLOOR;
    }
    if (layout.blankAfterLayer && (row + 1) % faceOf(size).rows === 0) lines.blank();
  }
  return { cells, marked };
}
