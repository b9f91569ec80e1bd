import { InputError } from "@gridwalk/grid-core";
import {
  type Complaint,
  type Complaints,
  type Language,
  type Translated,
  verbatim,
} from "./language.js";
import { inKorean } from "./read/korean.js";

/** An expected reason to stop, with exit code 2: shown as a message, never as a stack trace. */
export class Failure extends Error {
  /** A stable name for the reason, which `--json` prints. */
  readonly code: string;
  /** The message in every language. What only a problem's author or a maintainer meets is English in all. */
  readonly words: Translated;

  constructor(code: string, message: string | Translated) {
    const words = typeof message === "string" ? verbatim(message) : message;
    super(words.en);
    this.words = words;
    this.code = code;
  }
}

/** Bytes that the user gave, and what to call them in a message. */
export interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Set where the user named no problem, so that a fault may only mean a wrong guess. */
  readonly unnamed?: boolean;
}

/** A place in a file, counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A fault at a known place in a source, shown with the line that it is on. */
export class InputFailure extends Failure {
  readonly source: Source;
  readonly fault: InputError | (Position & Complaints & { readonly code: string });

  constructor(source: Source, fault: InputFailure["fault"]) {
    super(fault.code, { en: fault.message, ko: inLanguage(fault, "ko").message });
    this.source = source;
    this.fault = fault;
  }
}

/** Any error or breach in one language. The hint is empty where there is none. */
export function inLanguage(
  error: InputError | Failure | Complaints,
  language: Language,
): Complaint {
  if (error instanceof InputFailure) return inLanguage(error.fault, language);
  if (error instanceof Failure) return { message: error.words[language], hint: "" };
  if (language === "en") return { message: error.message, hint: error.hint };
  return error instanceof InputError ? inKorean(error) : error.ko;
}

/** A fault in a problem file. `path` may end in a line number. */
export class ProblemFailure extends Failure {
  constructor(path: string, field: string, cause: string) {
    super("bad-problem", `${path}: ${field}: ${cause}`);
  }
}

/** Runs a problem file's code, and blames that field for whatever it throws. */
export function blaming<T>(path: string, field: string, run: () => T, when = (): string => ""): T {
  try {
    return run();
  } catch (error) {
    throw blame(path, field, error, when());
  }
}

/** What a problem file's code threw, as a Failure with its line. `when` tells how to repeat it. */
export function blame(path: string, field: string, error: unknown, when = ""): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof Error))
    return new ProblemFailure(path, field, `it threw ${shown(error)}${when}`);
  const name = encodeURI(path.split(/[\\/]/).at(-1)!);
  const line = error.stack?.split(`/${name}:`)[1]?.match(/^\d+/)?.[0];
  return new ProblemFailure(line ? `${path}:${line}` : path, field, error.message + when);
}

/** Any value, in a few words for a message. */
export function shown(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value !== "object" || value === null) return String(value);
  if (!Array.isArray(value)) return value instanceof Promise ? "a promise" : "an object";
  const items = value.slice(0, 4).map((item) => (Array.isArray(item) ? "[…]" : shown(item)));
  return `[${items.join(", ")}${value.length > 4 ? ", …" : ""}]`;
}
