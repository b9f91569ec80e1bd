import { type Translated, verbatim } from "@gridwalk/problem";

/** A learner's source, decoded, with LF line ends. Its lines are numbered as in their file. */
export interface Code {
  readonly path: string;
  readonly text: string;
}

/** The compiler refused the program. The message is the compiler's. */
export class CompileError extends Error {
  readonly text: Translated;

  constructor(message: string | Translated) {
    const text = typeof message === "string" ? verbatim(message) : message;
    super(text.en);
    this.text = text;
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
