import type { Assessment } from "@gridwalk/diagnosis";
import { escapeControls, type Failure, InputFailure, type Translated } from "@gridwalk/problem";
import { NoProgram } from "./no-program.js";
import type { Subject } from "./subject.js";

/** A way to print the results of several programs, each as soon as it is known. */
export interface Sheet {
  heading(): string;
  row(subject: Subject, assessment: Assessment): string;
  /** The row of a program that got no verdict. */
  refusal(subject: Subject, failure: Failure): string;
  totals(): string;
}

const THE_FILE: Translated = { en: "the file", ko: "이 파일" };
const LINE: Translated = { en: "line", ko: "줄" };

/** A message about a program, on one line, for a row that shows the program's path already. */
export function inRow({ name, language }: Subject, message: string): string {
  const line = message.startsWith(`${name}:`)
    ? `${LINE[language]} ${message.slice(name.length + 1)}`
    : message;
  return escapeControls(line.replace(name, THE_FILE[language]).replace(/\s*\n\s*/g, " "));
}

export function reasonOf(subject: Subject, failure: Failure): string {
  if (failure instanceof NoProgram) return escapeControls(failure.reason);
  const place = failure instanceof InputFailure ? `line ${failure.fault.line}: ` : "";
  return inRow(subject, place + failure.message);
}

/** Why a program got CE: the compiler's first error. */
export function firstError(subject: Subject, { verdict, notes }: Assessment): string {
  if (verdict !== "CE") return "";
  const lines = notes[0]![subject.language].split("\n");
  return inRow(subject, lines.find((line) => /error\b.*:/i.test(line)) ?? lines[0]!);
}
