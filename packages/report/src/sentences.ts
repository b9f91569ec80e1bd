// A report's parts as text in one language.
import type { ProgramFailure } from "@gridwalk/draw";
import { type Peak, VERDICT_WORDS } from "@gridwalk/judge";
import { counted, type Language, type Note, type Translated } from "@gridwalk/problem";
import type { Counterexample, Report } from "./report.js";
import { REPORT_WORDS } from "./words.js";

/** A note with its advice. */
export function sentenceOf(note: Note, language: Language): string {
  return note.advice ? `${note[language]} ${note.advice[language]}` : note[language];
}

/** The same, led by its place and followed by the line that it quotes, as compilers do. */
export function placedSentenceOf(note: Note, program: string, language: Language): string {
  const sentence = sentenceOf(note, language);
  const { line, quote } = note;
  return quote === undefined ? sentence : `${program}:${line}: ${sentence}\n  ${line} | ${quote}`;
}

export function timeOf({ seconds }: Peak): string {
  return `${seconds.toFixed(2)} s`;
}

export function memoryOf({ megabytes }: Peak): string {
  return megabytes === null ? "" : `${Math.ceil(megabytes)} MB`;
}

/** One line on what was run and what it used. Every report but a CE's has it. */
export function summaryOf({ tally, peak }: Report): Translated {
  const used = [timeOf(peak), memoryOf(peak)].filter(Boolean);
  return {
    en: `Ran ${counted(tally.cases, "case")}, up to side ${tally.largestSide}. Peak use: ${used.join(" and ")}.`,
    ko: `케이스 ${tally.cases}개 실행, 한 변 최대 ${tally.largestSide}. 최대 사용량: ${used.join(", ")}.`,
  };
}

/** What the page shows of a report. */
export function pageFailureOf(
  report: Report,
  counterexample: Counterexample,
  language: Language,
): ProgramFailure {
  const { program, verdict, mistake, hint } = report;
  const {
    input,
    expected,
    actual,
    errors,
    argument,
    smaller,
    highlighted,
    otherRoute,
    failingCase,
  } = counterexample;
  const words = REPORT_WORDS[language];
  const say = (note: Note): string => placedSentenceOf(note, program, language);
  const excerpts = [
    { title: words.errors, text: errors },
    { title: words.asArgument(words.input), text: argument ?? "" },
    { title: words.smallerInput, text: smaller?.argument ?? smaller?.input ?? "" },
  ];
  return {
    ...{ program, verdict, verdictWords: VERDICT_WORDS[verdict][language] },
    ...{ input, expected, actual, highlighted, otherRoute, failingCase },
    notes: [summaryOf(report)[language], ...report.notes.map(say)],
    evidence: report.evidence.map(say),
    mistake: mistake ? { id: mistake.id, text: say(mistake) } : null,
    hint: hint && { title: words.hint, text: say(hint) },
    warnings: report.warnings.map((note) => `${words.warning} ${say(note)}`),
    excerpts: excerpts.filter(({ text }) => text.trim() !== ""),
  };
}
