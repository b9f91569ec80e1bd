import type { Translated } from "@gridwalk/problem";
import type { Outcome } from "./runner.js";

export type Verdict = "AC" | "WA" | "PE" | "TLE" | "MLE" | "OLE" | "RE" | "CE";

export const VERDICT_WORDS: Readonly<Record<Verdict, Translated>> = {
  AC: { en: "accepted", ko: "맞았습니다" },
  WA: { en: "wrong answer", ko: "틀렸습니다" },
  PE: { en: "presentation error", ko: "출력 형식이 잘못되었습니다" },
  TLE: { en: "time limit exceeded", ko: "시간 초과" },
  MLE: { en: "memory limit exceeded", ko: "메모리 초과" },
  OLE: { en: "output limit exceeded", ko: "출력 초과" },
  RE: { en: "runtime error", ko: "런타임 에러" },
  CE: { en: "compile error", ko: "컴파일 에러" },
};

const EXCEEDED = { time: "TLE", waiting: "TLE", memory: "MLE", output: "OLE" } as const;

/** The verdict on one run. */
export function verdictOf(outcome: Outcome, expected: string, allowsBlankEnd: boolean): Verdict {
  if (outcome.exceeded) return EXCEEDED[outcome.exceeded];
  if (outcome.status !== 0) return "RE";
  const actual = linesOf(outcome.stdout);
  while (allowsBlankEnd && actual.at(-1) === "") actual.pop();
  if (actual.join("\n") === linesOf(expected).join("\n")) return "AC";
  // A blank between two digits makes another number; any other is only layout.
  const packed = (text: string): string => text.match(/\d+|\S/g)?.join(" ") ?? "";
  return packed(outcome.stdout) === packed(expected) ? "PE" : "WA";
}

/** An output's lines, less what is never held against it: blanks at their ends, and CRLF. */
function linesOf(output: string): string[] {
  const lines = output.split("\n").map((line) => line.trimEnd());
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

/** The lines of an output that hold anything. */
export function filledLines(output: string): string[] {
  return linesOf(output).filter((line) => line !== "");
}
