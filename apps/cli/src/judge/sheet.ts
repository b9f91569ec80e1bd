import type { Verdict } from "@gridwalk/judge";
import {
  escapeControls,
  type Failure,
  InputFailure,
  type Note,
  type Translated,
} from "@gridwalk/problem";
import type { Report } from "@gridwalk/report";
import type { Colours } from "../io/terminal.js";
import { NoProgram } from "./no-program.js";
import type { Subject } from "./subject.js";

/** A way to print the results of several programs, each as soon as it is known. */
export interface Sheet {
  heading(): string;
  row(subject: Subject, report: Report): string;
  /** The row of a program that got no verdict. */
  refusal(subject: Subject, failure: Failure): string;
  totals(): string;
}

export function painted(verdict: Verdict, colours: Colours): string {
  return colours.bold((verdict === "AC" ? colours.green : colours.red)(verdict));
}

const THE_FILE: Translated = { en: "the file", ko: "이 파일" };
const LINE: Translated = { en: "line", ko: "줄" };

/** A compiler's message, or why there is no verdict, on one line, for a row that shows the program's path already. */
export function inRow({ name, language }: Subject, message: string): string {
  const line = message.startsWith(`${name}:`)
    ? `${LINE[language]} ${message.slice(name.length + 1)}`
    : message;
  return escapeControls(line.replace(name, THE_FILE[language]).replace(/\s*\n\s*/g, " "));
}

export function reasonOf(subject: Subject, failure: Failure): string {
  const { language } = subject;
  if (failure instanceof NoProgram) return escapeControls(failure.reason[language]);
  const place = failure instanceof InputFailure ? `${LINE[language]} ${failure.fault.line}: ` : "";
  return inRow(subject, place + failure.words[language]);
}

/** A note for a row, led by its line. `text` is the note with its advice, or without. */
export function noteInRow({ language }: Subject, { line }: Note, text: string): string {
  return escapeControls(line ? `${LINE[language]} ${line}: ${text}` : text);
}

/** Why a program got CE: the compiler's first error, or else our own word. */
export function firstError(subject: Subject, { verdict, notes }: Report): string {
  if (verdict !== "CE") return "";
  const last = notes.at(-1);
  return inRow(
    subject,
    `${(last?.code === "compiler" ? last.values?.[0] : last?.[subject.language]) ?? ""}`,
  );
}
