import { InputError, type InputErrorCode, type Size } from "@gridwalk/grid-core";
import { BLANKS, type Lines, MAX_CELLS, openInput } from "@gridwalk/grid-core/internal";
import { inEachLanguage, type Nouns, type Translated, withParticle } from "../language.js";
import { hasOnlyMarks, type Layout, ruleOf, type Slot } from "../layout.js";
import { breachOfBorder, breachOfBounds, breachOfMarks, within } from "../legality.js";
import { cellName, contains, indexAt, type Puzzle } from "../puzzle.js";
import { listed, mustBeIn, rangeInWords } from "../words.js";
import { answerBelow } from "./answer-below.js";
import { numberInWords, puzzleFrom, sizeFrom, slotInWords, slotsOf } from "./assemble.js";
import { GridReader, type ReadGrid } from "./grid.js";
import { korean } from "./korean.js";
import {
  beginsArgument,
  fromArgument,
  fromOneLine,
  readRewritten,
  readUnfolded,
} from "./pasted.js";

/** A layout with no problem has only its ids for words. */
const IDS = inEachLanguage(
  (language): Nouns => ({ language, cell: String, place: String, number: String }),
);

/**
 * The cases of an input as people save it, one at a time. The size and the number of cases may pass
 * the judge's limits. With `takesArgument`, it may be a grid as `solution` gets it. Throws an
 * InputError that gives the place and the cause.
 */
export function readPuzzles(
  layout: Layout,
  input: string | Uint8Array,
  takesArgument = false,
  nouns: Translated<Nouns> = IDS,
): Generator<Puzzle> {
  const grids = new GridReader(layout);
  const beginsWithRow = !layout.counted && layout.before.length === 0;
  const isRow = (lines: Lines): boolean => beginsWithRow && grids.mayBeRow(lines, layout.cols[0]);
  const isArgument = (lines: Lines): boolean =>
    takesArgument && beginsArgument(lines) && !isRow(lines);
  const read = (lines: Lines): Generator<Puzzle> =>
    new FileReader(layout, nouns, lines, grids).puzzles();
  const lines = openInput(input, (first) => isRow(first) || isArgument(first));
  const rewritten = isArgument(lines) ? fromArgument(layout, lines) : fromOneLine(layout, lines);
  return rewritten ? readRewritten(rewritten, read) : readUnfolded(layout, lines, read);
}

class FileReader {
  readonly #layout: Layout;
  readonly #nouns: Translated<Nouns>;
  readonly #lines: Lines;
  readonly #grids: GridReader;
  /** The numbers of the current case, and the line that each stands on. */
  readonly #values = new Map<string, number>();
  readonly #lineOf = new Map<string, number>();
  /** The grid that ended on the line before, of which the current line may be an extra row. */
  #above: { readonly size: Size; readonly name: string } | undefined;
  #floor = new Uint8Array();
  #casesRead = 0;

  constructor(layout: Layout, nouns: Translated<Nouns>, lines: Lines, grids: GridReader) {
    this.#layout = layout;
    this.#nouns = nouns;
    this.#lines = lines;
    this.#grids = grids;
  }

  *puzzles(): Generator<Puzzle> {
    const { counted, until } = this.#layout;
    if (counted) yield* this.#countedCases();
    else if (until === undefined)
      yield this.#readCase(this.#layout.isLine ? "the input" : "the grid");
    else {
      for (let number = 1; !this.#atUntil() && (number === 1 || !this.#lines.done); number++) {
        yield this.#readCase(`case ${number}`);
      }
      if (this.#atUntil()) this.#next();
    }
    if (this.#lines.done) return;
    const last = until === undefined ? (counted ? "the last case" : "the end") : `"${until}"`;
    throw this.#surplus("trailing-text", `there is text after ${last}`, "expected nothing more");
  }

  *#countedCases(): Generator<Puzzle> {
    const lines = this.#lines;
    const [count = -1, ...rest] = lines.numbers() ?? [];
    if (count < 0 || rest.length > 0) {
      const message = "the input does not begin with the number of cases";
      throw lines.error("bad-header", message, "expected one number", ["count"]);
    }
    const announced = this.#text();
    this.#next();
    for (let done = 0; done < count; done++) {
      if (lines.done) {
        const message = `the input has ${done} of its ${announced} cases`;
        throw lines.error("missing-case", message, "expected another case", [
          "cases",
          announced,
          done,
        ]);
      }
      yield this.#readCase(`case ${done + 1}`);
    }
    if (this.#holds(this.#layout.before)) {
      const message = `the input has more cases than the ${announced} announced`;
      throw this.#surplus("extra-case", message, "remove this case, or correct the count", [
        "extra case",
        announced,
      ]);
    }
  }

  #readCase(name: string): Puzzle {
    const layout = this.#layout;
    this.#readNumbers(layout.before, name);
    const size = this.#size(name);
    const follows = (): boolean =>
      layout.after.length > 0
        ? this.#holds(layout.after)
        : this.#atUntil() || (layout.cases[1] > 1 && this.#holds(layout.before));
    const grid = layout.hasGrid
      ? this.#grids.read(this.#lines, size, name, follows)
      : this.#blank(size);
    if (layout.hasGrid) this.#above = { size, name };
    this.#readNumbers(layout.after, name);
    const puzzle = puzzleFrom(layout, grid, grid.marked, this.#values);
    this.#checkBounds(puzzle, name);
    this.#checkPlaces(puzzle, grid, name);
    this.#casesRead++;
    return puzzle;
  }

  /** Nothing changes a puzzle, so blank grids share their cells. A few bytes may ask for millions. */
  #blank({ rows, cols }: Size): ReadGrid {
    if (this.#floor.length < rows * cols) this.#floor = new Uint8Array(rows * cols);
    return {
      rows,
      cols,
      cells: this.#floor.subarray(0, rows * cols),
      marked: new Map(),
      rowLines: [],
    };
  }

  /** Several lines of numbers may stand on one. */
  #readNumbers(expected: Layout["before"], name: string): void {
    for (let done = 0; done < expected.length; this.#next()) {
      const joined = this.#joinedLines(expected.slice(done));
      if (joined === 0) throw this.#missing(expected[done]!, name);
      const numbers = this.#lines.numbers()!;
      const slots = expected.slice(done, done + joined).flat();
      for (const [index, slot] of slots.entries()) this.#take(slot, numbers[index]!, name);
      done += joined;
    }
  }

  #take(slot: Slot, value: number, name: string): void {
    if (slot.holds === "number" && !within(slot.range, value)) {
      const message = `${slot.name} is outside its limits, for ${name}`;
      const values = korean(this.#outsideLimits(slot.name), mustBeIn(slot.range));
      throw this.#unexpected("bad-header", message, `expected ${rangeInWords(slot.range)}`, values);
    }
    if (this.#layout.isLine && "place" in slot) {
      const points = [0, this.#layout.cols[1] - 1] as const;
      if (!within(points, value)) {
        const { en, ko } = this.#nouns;
        const values = korean(`${slotInWords(slot, ko)}가 범위를 벗어났습니다`, mustBeIn(points));
        throw this.#unexpected(
          "bad-end",
          `the ${en.place(slot.place)} is off the line`,
          `expected ${rangeInWords(points)}`,
          values,
        );
      }
    }
    this.#values.set(slot.name, value);
    this.#lineOf.set(slot.name, this.#lines.line);
  }

  #outsideLimits(name: string): string {
    return `${numberInWords(name, this.#nouns.ko)} 값이 범위를 벗어났습니다`;
  }

  /** How many of these lines the current line holds the numbers of. */
  #joinedLines(expected: Layout["before"]): number {
    let left = this.#lines.numbers()?.length ?? 0;
    return (
      expected.findIndex((slots) => {
        left -= slots.length;
        return left === 0;
      }) + 1
    );
  }

  #holds(expected: Layout["before"]): boolean {
    return this.#joinedLines(expected) > 0;
  }

  #missing(slots: readonly Slot[], name: string): InputError {
    const { en, ko } = this.#nouns;
    const hint = `expected ${listed(slots.map((slot) => slotInWords(slot, en)))}`;
    const wanted = `이 줄에 올 값: ${slots.map((slot) => slotInWords(slot, ko)).join(", ")}`;
    const [first] = slots;
    if (slots.some(({ holds }) => holds === "size")) {
      return this.#unexpected(
        "bad-header",
        `${name} does not begin with its size`,
        hint,
        korean("격자의 크기가 와야 할 자리입니다", wanted),
      );
    }
    if (!("place" in first!)) {
      return this.#unexpected(
        "bad-header",
        `${name} has no line for ${first!.name}`,
        hint,
        korean(`${ko.number(first!.name)} 값이 없습니다`, wanted),
      );
    }
    // A row of spaced numbers and a line of this length can be written alike.
    const { cols } = sizeFrom(this.#layout, this.#values);
    const isInDoubt = this.#layout.spaced && cols === slots.length;
    const message = `${name} has no ${en.place(first.place)}${isInDoubt ? "; a row may be missing" : ""}`;
    const lack = `${withParticle(ko.place(first.place), "이")} 없습니다${isInDoubt ? ". 격자의 행이 빠졌을 수도 있습니다" : ""}`;
    return this.#unexpected("missing-end", message, hint, korean(lack, wanted));
  }

  #size(name: string): Size {
    const size = sizeFrom(this.#layout, this.#values);
    const slot = slotsOf(this.#layout).find(({ holds }) => holds === "size");
    const position = { line: this.#lineOf.get(slot?.name ?? "") ?? 1, column: 1 };
    if (size.rows < 1 || size.cols < 1) {
      const hint = "expected a size of 1 or more";
      throw new InputError("bad-header", `${name} has no cells`, position, hint, ["no cells"]);
    }
    if (size.rows * size.cols <= MAX_CELLS) return size;
    const message = `${name} is past the limit of ${MAX_CELLS} cells`;
    throw new InputError("too-large", message, position, "expected no more than 4096 by 4096");
  }

  /** The size is not held to its limits, even where they name another number. */
  #checkBounds(puzzle: Puzzle, name: string): void {
    const bounds = this.#layout.bounds.filter((bound) => bound.name in puzzle.numbers);
    const breach = breachOfBounds(bounds, puzzle, this.#nouns);
    if (!breach) return;
    const message = `${breach.number} is outside its limits, for ${name}`;
    const position = { line: this.#lineOf.get(breach.number!)!, column: 1 };
    throw new InputError(
      "bad-header",
      message,
      position,
      breach.hint,
      korean(this.#outsideLimits(breach.number!), breach.ko.hint),
    );
  }

  #checkPlaces(puzzle: Puzzle, { rowLines }: ReadGrid, name: string): void {
    const layout = this.#layout;
    const gap = breachOfBorder(layout, puzzle);
    const positionOf = (row: number, col: number): { line: number; column: number } => ({
      line: rowLines[row]!,
      column: col * (layout.spaced ? 2 : 1) + 1,
    });
    if (gap) {
      const position = positionOf(gap.cell!.row, gap.cell!.col);
      throw new InputError(
        "unknown-cell",
        gap.message,
        position,
        gap.hint,
        korean(gap.ko.message, gap.ko.hint),
      );
    }
    // A mark is on floor, and on the grid.
    for (const place of hasOnlyMarks(layout) ? [] : puzzle.places) {
      const isOnGrid = contains(puzzle, place);
      const isOnWall = isOnGrid && puzzle.cells[indexAt(puzzle, place)] === layout.wall;
      if (isOnWall ? ruleOf(layout, place).on.includes("wall") : isOnGrid) continue;
      const [row, col] = ["row", "col"].map((axis) => this.#values.get(`${place.name}.${axis}`));
      const written = cellName({ row: row ?? place.row, col: col ?? place.col });
      const fault = isOnGrid ? "is on a wall" : `is off the ${puzzle.rows} by ${puzzle.cols} grid`;
      const line = this.#lineOf.get(`${place.name}.row`);
      const position = line ? { line, column: 1 } : positionOf(place.row, place.col);
      const hint = `expected an open cell${line ? `, counted from ${row! - place.row}` : ""}`;
      const { en, ko } = this.#nouns;
      const message = `the ${en.place(place.name)} of ${name} ${written} ${fault}`;
      const where = isOnGrid
        ? `${ko.cell("wall")} 위에`
        : `${puzzle.rows}×${puzzle.cols} 격자 밖에`;
      const values = korean(
        `${ko.place(place.name)} ${withParticle(written, "이")} ${where} 있습니다`,
        `지나갈 수 있는 칸이어야 합니다${line ? `. 행과 열은 ${row! - place.row}부터 셉니다` : ""}`,
      );
      throw new InputError("bad-end", message, position, hint, values);
    }
    const clash = breachOfMarks(layout, puzzle, this.#nouns);
    if (clash) {
      const position = positionOf(clash.cell!.row, clash.cell!.col);
      throw new InputError(
        "bad-end",
        `in ${name}, ${clash.message}`,
        position,
        clash.hint,
        korean(clash.ko.message, clash.ko.hint),
      );
    }
  }

  /** An error for what follows the last case. */
  #surplus(
    code: InputErrorCode,
    message: string,
    hint: string,
    values?: readonly unknown[],
  ): InputError {
    const error = this.#unexpected(code, message, hint, values);
    return (error.code !== "extra-row" && answerBelow(this.#lines, this.#casesRead)) || error;
  }

  /** An error at the current line, unless the line is better explained as one row too many. */
  #unexpected(
    code: InputErrorCode,
    message: string,
    hint: string,
    values?: readonly unknown[],
  ): InputError {
    const [lines, above] = [this.#lines, this.#above];
    if (!above || !this.#grids.isRow(lines, above.size.cols))
      return lines.error(code, message, hint, values);
    const cause = `${above.name} has an extra row, after its ${above.size.rows}`;
    return lines.error("extra-row", cause, "remove this row, or correct the size", [
      "extra row",
      above.size.rows,
    ]);
  }

  #text(): string {
    return this.#lines.text().replace(BLANKS, " ").trim();
  }

  #atUntil(): boolean {
    const { until, before } = this.#layout;
    if (until === undefined) return false;
    // A header of "00" means 0, but a row of "00" is two cells.
    const header = before.length > 0 ? this.#lines.numbers()?.join(" ") : undefined;
    return header === until || this.#text() === until;
  }

  #next(): void {
    this.#above = undefined;
    this.#lines.next();
  }
}
