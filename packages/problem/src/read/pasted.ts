// Two forms that people paste: a whole input on one line, and the argument of `solution`. Each is
// rewritten as the judge's lines, so that one reader checks them all.
import { InputError } from "@gridwalk/grid-core";
import { countCodePoints, Lines } from "@gridwalk/grid-core/internal";
import type { Position } from "../failure.js";
import type { Layout, Slot } from "../layout.js";
import type { Puzzle } from "../puzzle.js";
import { counted } from "../words.js";
import { answerBelow, pastedAnswer } from "./answer-below.js";
import { sizeFrom } from "./assemble.js";
import { korean } from "./korean.js";
import { MOST_BYTES, refuseLongLine } from "./one-line.js";

/** A piece of the input, and where it stood. */
interface Word extends Position {
  readonly text: string;
}

/** Lines of words. None is empty. */
type Rewritten = readonly (readonly Word[])[];

/** Reads the new lines, and puts any error back at its place in the original. */
export function* readRewritten(
  rewritten: Rewritten,
  read: (lines: Lines) => Iterable<Puzzle>,
): Generator<Puzzle> {
  const text = rewritten.map((words) => words.map((word) => word.text).join(" ")).join("\n");
  try {
    yield* read(new Lines(new TextEncoder().encode(text)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const words = rewritten[error.line - 1]!;
    let [index, offset] = [0, error.column - 1];
    while (index < words.length - 1 && offset > countCodePoints(words[index]!.text)) {
      offset -= countCodePoints(words[index++]!.text) + 1;
    }
    const { line, column } = words[index]!;
    throw new InputError(
      error.code,
      error.message,
      { line, column: column + offset },
      error.hint,
      error.values,
    );
  }
}

/** Reads the judge's lines. If the first is at fault, it may be a whole input that could not be unfolded. */
export function* readUnfolded(
  layout: Layout,
  lines: Lines,
  read: (lines: Lines) => Iterable<Puzzle>,
): Generator<Puzzle> {
  const [first, rest] = [lines.fork(), lines.fork()];
  try {
    yield* read(lines);
  } catch (error) {
    if (!(error instanceof InputError) || error.line !== first.line || first.done) throw error;
    refuseLongLine(first);
    first.end = first.lineEnd();
    rest.next();
    const cases = rest.done ? 0 : casesOnLine(layout, first, read);
    if (cases === 0) throw error;
    const message = "there is text after the line that holds the whole input";
    throw answerBelow(rest, cases) ?? rest.error("trailing-text", message, "expected nothing more");
  }
}

/** 0 unless the line is a whole input. */
function casesOnLine(
  layout: Layout,
  line: Lines,
  read: (lines: Lines) => Iterable<Puzzle>,
): number {
  const rewritten = fromOneLine(layout, line);
  try {
    return rewritten ? [...readRewritten(rewritten, read)].length : 0;
  } catch (error) {
    if (error instanceof InputError) return 0;
    throw error;
  }
}

/** The lines of an input that stands on one, if blanks part all its numbers and cells. */
export function fromOneLine(layout: Layout, lines: Lines): Rewritten | undefined {
  if ((layout.hasGrid && !layout.spaced) || lines.end - lines.at > MOST_BYTES) return undefined;
  const scout = lines.fork();
  scout.next();
  if (lines.done || !scout.done) return undefined;
  const words = wordsOf(lines, /[^\s\u200b-\u200f\u2060]+/gu);
  const rewritten: Word[][] = [];
  let at = 0;
  const cut = (length: number): Word[] => {
    const line = words.slice(at, at + Math.max(length, 1));
    if (line.length > 0) rewritten.push(line);
    at += line.length;
    return line;
  };
  const values = new Map<string, number>();
  const cutNumbers = (slots: readonly Slot[]): void => {
    for (const [index, { text }] of cut(slots.length).entries()) {
      values.set(slots[index]!.name, Number(text) || 0);
    }
  };
  const closing = layout.until?.split(" ") ?? [];
  if (layout.counted) cut(1);
  while (at < words.length) {
    const isLast = words.length - at === closing.length;
    if (isLast && closing.every((text, index) => words[at + index]!.text === text)) {
      cut(closing.length);
      break;
    }
    layout.before.forEach(cutNumbers);
    const { rows, cols } = sizeFrom(layout, values);
    for (let row = 0; layout.hasGrid && row < rows && at < words.length; row++) cut(cols);
    layout.after.forEach(cutNumbers);
  }
  return rewritten;
}

/** Code that may stand before a list: `maps = `, `print(solution(` or `int[][] maps = new int[][]`. */
const CODE = /\s*\p{L}[^"'{]*?[=(\]:〉]/u;
/** Matches all that comes before the list's first bracket. A title such as "[Input]" is no list. */
const LIST_START = new RegExp(
  String.raw`^\s*(?=[[{]\s*[\]}])|^(?:${CODE.source})?\s*(?=[[{]\s*(?:[[{"']|$))`,
  "u",
);

/** Whether the current line opens a list of rows. */
export function beginsArgument(lines: Lines): boolean {
  return LIST_START.test(lines.text());
}

const TOKEN = /"[^"]*"|'[^']*'|(?:#|\/\/)\s.*|[^\s,[\]{}"']+|[^\s,]/gu;
const COMMENT = /^(#|\/\/)\s/;
const OPENING = /^[[{]$/;
const CLOSING = /^[\]}]$/;
const FORM = 'expected rows such as [[1,1],[0,1]] or ["SO","XE"]';
const KOREAN_FORM = '[[1,1],[0,1]] 또는 ["SO","XE"] 같은 형태여야 합니다';

/** The lines for a list of rows, in the brackets and quotes of Python, JavaScript, Java or C++. */
export function fromArgument(layout: Layout, lines: Lines): Rewritten {
  if (lines.end - lines.at > MOST_BYTES) {
    throw lines.error(
      "too-large",
      "the list of rows is over 4 MiB",
      "use the judge's format",
      korean("행의 목록이 4 MiB보다 큽니다", "표준 입력 형식으로 넣으세요"),
    );
  }
  const { line } = lines;
  const skipped = countCodePoints(LIST_START.exec(lines.text())![0]);
  const tokens = wordsOf(lines, TOKEN).filter(
    (each) => (each.line > line || each.column > skipped) && !COMMENT.test(each.text),
  );
  let at = 1;
  const take = (): Word => {
    if (at < tokens.length) return tokens[at++]!;
    throw lines.error(
      "missing-row",
      "the list of rows is not closed",
      "expected a closing bracket",
      korean("행의 목록이 닫히지 않았습니다", "닫는 괄호가 와야 합니다"),
    );
  };
  const rows: Word[][] = [];
  for (let token = take(); !CLOSING.test(token.text); token = take()) {
    const row: Word[] = [];
    if (/^(".*"|'.*')$/su.test(token.text)) {
      let { column } = token;
      for (const text of token.text.slice(1, -1)) row.push({ ...token, text, column: ++column });
    } else if (OPENING.test(token.text)) {
      for (let cell = take(); !CLOSING.test(cell.text); cell = take()) row.push(cell);
    } else
      throw new InputError(
        "bad-header",
        `row ${rows.length + 1} is not a row`,
        token,
        FORM,
        korean(`${rows.length + 1}번째 항목이 행이 아닙니다`, KOREAN_FORM),
      );
    const cols = (rows[0] ?? row).length;
    if (row.length === 0 || row.length !== cols) {
      const message = `row ${rows.length + 1} has ${counted(row.length, "cell")}`;
      const hint = `expected a row of ${cols ? counted(cols, "cell") : "cells"}`;
      throw new InputError(
        row.length > cols ? "long-row" : "short-row",
        message,
        token,
        hint,
        cols ? ["cells", rows.length, row.length, cols] : [],
      );
    }
    rows.push(row);
  }
  if (rows.length === 0)
    throw new InputError(
      "empty",
      "the list has no row",
      tokens[0]!,
      FORM,
      korean("목록에 행이 없습니다", KOREAN_FORM),
    );
  checkAfterList(tokens.slice(at));
  const size = ({ name }: Slot): Word => ({
    ...tokens[0]!,
    text: `${(name === "cols" ? rows[0]! : rows).length}`,
  });
  return [...layout.before.map((slots) => slots.map(size)), ...rows];
}

/** The call may be closed, and a later line may pass the list to `solution` by its name. */
function checkAfterList(tokens: readonly Word[]): void {
  const second = tokens.find(
    ({ text }, at) => OPENING.test(text) && /^[[{"']/.test(tokens[at + 1]?.text ?? ""),
  );
  if (second) {
    const message = "there is a second list of rows";
    throw new InputError(
      "extra-case",
      message,
      second,
      "give one list at a time",
      korean("행의 목록이 두 개 있습니다", "한 번에 하나씩 넣으세요"),
    );
  }
  const calls = new Set(
    tokens.flatMap(({ text, line }) => (/solution\(\w+\)/.test(text) ? line : [])),
  );
  const rest = tokens.filter(({ text, line }) => !calls.has(line) && !/^[);]+$/.test(text));
  if (rest.length === 0) return;
  if (/^-?\d+$/.test(rest.at(-1)!.text)) throw pastedAnswer(rest[0]!);
  const message = "there is text after the list of rows";
  throw new InputError("trailing-text", message, rest[0]!, "expected nothing more");
}

/** Takes all the lines that are left. */
function wordsOf(lines: Lines, pattern: RegExp): Word[] {
  const words: Word[] = [];
  for (; !lines.done; lines.next()) {
    const text = lines.text(true);
    let [column, from] = [1, 0];
    for (const { 0: word, index } of text.matchAll(pattern)) {
      column += countCodePoints(text.slice(from, index));
      from = index;
      words.push({ text: word, line: lines.line, column });
    }
  }
  return words;
}
