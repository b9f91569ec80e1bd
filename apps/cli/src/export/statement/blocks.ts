import {
  counted,
  escapeControls,
  isLaidOut,
  type Language,
  type Problem,
  paragraphsOf,
} from "@gridwalk/problem";
import type { Opened } from "../../problems/open.js";
import { memoryOf } from "../settings.js";

/** A part of a statement. Its text is plain: it has no control characters, and no escapes yet. */
export type Block =
  | { readonly kind: "heading" | "paragraph"; readonly text: string }
  | { readonly kind: "list" | "laid out"; readonly lines: readonly string[] };

export interface Sections {
  readonly task: readonly Block[];
  readonly input: readonly Block[];
  /** With its heading. A problem file has none. */
  readonly credit: readonly Block[];
}

const ENGLISH = {
  input: "Input",
  output: "Output",
  samples: (count: number): string => (count === 1 ? "Sample" : "Samples"),
  asInSample: "Print the answer in the form that the sample shows.",
  limits: (seconds: number, megabytes: number) =>
    `Time limit: ${counted(seconds, "second")}. Memory limit: ${megabytes} MB.`,
  credit: "Credit",
  after: (judge: string) =>
    `The task is that of ${judge}. This text and the tests come from the gridwalk project, which has no tie to that judge.`,
};

/** The words that every exported statement has. */
export const HEADINGS: Record<Language, typeof ENGLISH> = {
  en: ENGLISH,
  ko: {
    input: "입력",
    output: "출력",
    samples: () => "예제",
    asInSample: "예제와 같은 형식으로 답을 출력합니다.",
    limits: (seconds, megabytes) => `시간 제한: ${seconds}초. 메모리 제한: ${megabytes} MB.`,
    credit: "출처",
    after: (judge) =>
      `원작은 ${judge}입니다. 이 지문과 테스트는 gridwalk 프로젝트가 만들었으며, 원작 사이트와는 관계가 없습니다.`,
  },
};

export function sectionsOf({ problem, entry }: Opened, language: Language): Sections {
  const { statement, input } = problem.words(language);
  const { opening, lines, promises } = input;
  const { credit, after } = HEADINGS[language];
  return {
    task: prose(statement),
    input: [
      ...prose(opening),
      ...(lines.length > 0 ? [{ kind: "list", lines: lines.map(escapeControls) } as const] : []),
      ...(promises.length > 0 ? [paragraph(promises.join(" "))] : []),
    ],
    credit: entry ? [{ kind: "heading", text: credit }, paragraph(after(entry.judge))] : [],
  };
}

/** The whole statement, for any form of it to show. */
export function blocksOf(opened: Opened, language: Language): Block[] {
  const { task, input, credit } = sectionsOf(opened, language);
  return [...task, { kind: "heading", text: HEADINGS[language].input }, ...input, ...credit];
}

export function limitsLine(problem: Problem, seconds: number, language: Language): string {
  return HEADINGS[language].limits(seconds, memoryOf(problem));
}

function prose(text: string): Block[] {
  return paragraphsOf(text).map((each) => (isLaidOut(each) ? laidOut : paragraph)(each));
}

function paragraph(text: string): Block {
  return { kind: "paragraph", text: escapeControls(text.replace(/\s+/g, " ")) };
}

function laidOut(text: string): Block {
  const lines = text.replaceAll("\t", "    ").split(/\r?\n/);
  return { kind: "laid out", lines: lines.map(escapeControls) };
}
