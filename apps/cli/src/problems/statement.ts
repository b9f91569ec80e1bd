import { type CallDescription, describeCall } from "@gridwalk/languages";
import {
  counted,
  isLaidOut,
  type Language,
  type Problem,
  paragraphsOf,
  samplesOf,
  wrap,
} from "@gridwalk/problem";
import stringWidth from "string-width";
import { tableOf } from "../io/columns.js";

const WIDTH = 80;

const WORDS = {
  en: {
    head: (judge: string | undefined, seconds: number) =>
      `${judge ? ` (after ${judge})` : ""}: ${counted(seconds, "second")}`,
    examples: "Examples",
    input: "Input",
    sampleInput: "Sample input",
    sampleOutput: "Sample output",
  },
  ko: {
    head: (judge: string | undefined, seconds: number) =>
      `${judge ? ` (원작 ${judge})` : ""}: ${seconds}초`,
    examples: "입출력 예",
    input: "입력",
    sampleInput: "예제 입력",
    sampleOutput: "예제 출력",
  },
};

/** The task, its input and its samples, as plain text. It may hold any character. */
export function statementOf(
  problem: Problem,
  judge: string | undefined,
  language: Language,
): string {
  const { name, limits } = problem;
  const { title, statement, input } = problem.words(language);
  const words = WORDS[language];
  const call = describeCall(problem, language);
  const bullet = (text: string): string => `- ${wrap(text, WIDTH - 2, stringWidth).join("\n  ")}`;
  const opening = paragraphsOf(input.opening).map(reflowed).join("\n\n");
  const parts = [
    `${name}${words.head(judge, limits.seconds)}, ${limits.megabytes} MB`,
    title === name ? [] : title,
    call ? declarationsOf(call) : [],
    paragraphsOf(statement).map(reflowed),
    call ? examplesOf(call, words.examples) : [],
    [words.input, opening, ...input.lines.map(bullet), ...input.promises.map(reflowed)].join("\n"),
    samplesOf(problem).map((sample) =>
      `${words.sampleInput}\n${sample.input}\n${words.sampleOutput}\n${sample.output}`.trimEnd(),
    ),
  ];
  return `${parts.flat().join("\n\n")}\n`;
}

function declarationsOf({ opening, declarations }: CallDescription): string {
  const rows = declarations.map(({ language, code }) => [`  ${language}`, code]);
  return [reflowed(opening), ...tableOf(rows)].join("\n");
}

function examplesOf({ examples, otherwise }: CallDescription, heading: string): string[] {
  const lines = examples.map(({ call, result }) => `  ${call} → ${result}`);
  return [...(lines.length > 0 ? [[heading, ...lines].join("\n")] : []), reflowed(otherwise)];
}

function reflowed(paragraph: string): string {
  if (isLaidOut(paragraph)) return paragraph;
  return wrap(paragraph.replace(/\s+/g, " "), WIDTH, stringWidth).join("\n");
}
