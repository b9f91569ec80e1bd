import { type Note, verbatim } from "@gridwalk/problem";

/** A learner's source, decoded, with LF line ends. Its lines are numbered as in their file. */
export interface Code {
  readonly path: string;
  readonly text: string;
}

/** The compiler refused the program. */
export class CompileError extends Error {
  /** Our own word on the cause, if there is one. The message is the compiler's, and may be empty. */
  readonly note: Note | undefined;

  constructor(message: string, note?: Note) {
    super(message.trim());
    this.note = note;
  }

  /** The compiler's errors come last. They point at the first line of `path` that has one. */
  notesOn(path: string): Note[] {
    const lines = this.message.split("\n");
    const first = lines.find((line) => /error\b.*:/i.test(line)) ?? lines[0]!;
    const numberIn = (text: string): string | undefined =>
      /^(?::|", line )(\d+)/.exec(text.split(path)[1] ?? "")?.[1];
    const line = Number(numberIn(first) ?? numberIn(this.message)) || undefined;
    const errors = { ...verbatim(this.message), code: "compiler", values: [first], line };
    return [...(this.note ? [this.note] : []), ...(this.message ? [errors] : [])];
  }
}

export const C_COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

/** Puts `text` in place of a part of a source. */
export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** Each line keeps its number. An edit that lies inside another is left out. */
export function withEdits(text: string, edits: readonly Edit[]): string {
  const breaksIn = (part: string): string => part.replace(/[^\n]/g, "");
  let result = "";
  let at = 0;
  for (const edit of edits.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    if (edit.from < at) continue;
    const lost = breaksIn(text.slice(edit.from, edit.to)).slice(breaksIn(edit.text).length);
    result += text.slice(at, edit.from) + edit.text + lost;
    at = edit.to;
  }
  return result + text.slice(at);
}

/** An edit that blanks a part of a text, and keeps every position. */
export function blanking(text: string, from: number, to: number): Edit {
  return { from, to, text: text.slice(from, to).replace(/[^\n]/g, " ") };
}
