import type { Note } from "@gridwalk/problem";
import type { Code } from "./code.js";

const STRINGS = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

const NAMED_FILE = {
  code: "opens-file",
  en: "this line opens a file.",
  ko: "이 줄에서 파일을 엽니다.",
  advice: {
    en: "Online judges give only standard input and output, so remove it before you submit.",
    ko: "온라인 저지는 표준 입출력만 쓰므로 제출하기 전에 지우세요.",
  },
};

/** A note that points at a line, and quotes it. */
export function atLine({ text }: Code, line: number, note: Note): Note {
  return { ...note, line, quote: text.split("\n")[line - 1]?.trim() ?? "" };
}

/** The number of the line that this position is on. */
export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}

/** Blanks the comments, and keeps every position. A `//` in a string is no comment. */
export function withoutComments(text: string, comments: RegExp): string {
  const parts = new RegExp(`(${comments.source})|${STRINGS.source}`, "g");
  return text.replace(parts, (part, comment) => (comment ? part.replace(/[^\n]/g, " ") : part));
}

/**
 * A warning for each of these lines that `opens` a named file. One under an `if` or a `try` is left
 * alone, since that is how a program keeps it from an online judge.
 */
export function fileWarnings(code: Code, lines: readonly string[], opens: RegExp): Note[] {
  const indent = (line: string): number => line.search(/\S/);
  const isGuarded = (index: number): boolean => {
    const depth = indent(lines[index]!);
    const header = lines
      .slice(0, index)
      .findLast((line) => /\w/.test(line) && indent(line) < depth);
    const guard = /\b(if|else)\b(?!\s+__name__)|\btry:/;
    return guard.test(lines[index]!) || guard.test(header ?? "");
  };
  return [...lines.keys()]
    .filter((index) => opens.test(lines[index]!) && !/["'`]\/dev\//.test(lines[index]!))
    .filter((index) => !isGuarded(index))
    .map((index) => atLine(code, index + 1, NAMED_FILE));
}
