import { counted, type Problem, samplesOf, wrap } from "@gridwalk/problem";
import stringWidth from "string-width";

const WIDTH = 80;

/** The task, its input and its samples, as plain text. It may hold any character. */
export function statementOf(problem: Problem, judge: string | undefined): string {
  const { name, limits } = problem;
  const { statement, input } = problem.words("en");
  const { opening, lines, promises } = input;
  const bullet = (text: string): string => `- ${wrap(text, WIDTH - 2, stringWidth).join("\n  ")}`;
  const parts = [
    `${name}${judge ? ` (after ${judge})` : ""}: ${counted(limits.seconds, "second")}, ${limits.megabytes} MB`,
    ...paragraphsOf(statement).map(reflowed),
    ["Input", reflowed(opening), ...lines.map(bullet), ...promises.map(reflowed)].join("\n"),
    ...samplesOf(problem).map(({ input, output }) =>
      `Sample input\n${input}\nSample output\n${output}`.trimEnd(),
    ),
  ];
  return `${parts.join("\n\n")}\n`;
}

export function paragraphsOf(statement: string): string[] {
  return statement.split(/\r?\n\s*\n/);
}

/** A paragraph with an indented line or a list item is laid out by its author, and stays so. */
export function isLaidOut(paragraph: string): boolean {
  return /^([ \t]|[-*] )/m.test(paragraph);
}

function reflowed(paragraph: string): string {
  if (isLaidOut(paragraph)) return paragraph;
  return wrap(paragraph.replace(/\s+/g, " "), WIDTH, stringWidth).join("\n");
}
