/** Why an input was refused. The README says what each code means. */
export type InputErrorCode =
  | "empty"
  | "binary"
  | "too-large"
  | "bad-header"
  | "short-row"
  | "long-row"
  | "missing-row"
  | "extra-row"
  | "unknown-cell"
  | "missing-case"
  | "extra-case"
  | "missing-end"
  | "extra-end"
  | "bad-end"
  | "trailing-text";

/** A fault in the input. `message` gives the cause, and never holds a control character. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly code: InputErrorCode;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1, in code points. */
  readonly column: number;
  /** What would be right at that place. */
  readonly hint: string;
  /** What the sentence is made of, to say it in another language: its key, and then its values. A release may change them. */
  readonly values: readonly unknown[];

  constructor(
    code: InputErrorCode,
    message: string,
    place: { readonly line: number; readonly column: number },
    hint: string,
    values: readonly unknown[] = [],
  ) {
    super(message);
    this.code = code;
    this.line = place.line;
    this.column = place.column;
    this.hint = hint;
    this.values = values;
  }
}
