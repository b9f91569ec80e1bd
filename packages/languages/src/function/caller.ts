import { type Problem, type SolutionFunction, samplesOf } from "@gridwalk/problem";
import { CompileError } from "../code.js";

/** How `solution` is called, and where its argument stands in an input. */
export interface Call extends SolutionFunction {
  /** The lines above the grid. */
  readonly headerLines: number;
  readonly spaced: boolean;
  /** Set if an answer may be no number, such as "Fail". The function may then return a string. */
  readonly takesText: boolean;
}

/** What a source shows of how it is meant to be run. */
export interface Outline {
  /** The position at which it reads its input, if it does. */
  readonly readsAt: number | undefined;
  /** What its `solution` with a parameter is, if it has one. */
  readonly solution: "function" | "method" | undefined;
  readonly prints: boolean;
}

/** What is known of a source that only defines `solution`, in one language. */
export interface Caller {
  outline(text: string): Outline;
  /** How a learner should declare the function. */
  signature(call: Call): string;
  /** The source without its own runs of `solution`. Each line keeps its number. */
  withoutOwnCalls(text: string): string;
  /** Our code that calls the function, with names in capitals that `harnessOf` fills in. */
  readonly harness: string;
}

export function callOf(problem: Problem): Call | undefined {
  const { function: form, layout } = problem;
  if (!form) return undefined;
  const outputs = [
    ...(layout.alwaysRoute ? [1] : [1, null]).flatMap((cost) => outputFor(problem, cost)),
    ...samplesOf(problem).map(({ output }) => output),
  ];
  const takesText = outputs.some((output) => Number.isNaN(Number(output)));
  return { ...form, headerLines: layout.before.length, spaced: layout.spaced, takesText };
}

function outputFor(problem: Problem, cost: number | null): string[] {
  try {
    return [problem.output([cost])];
  } catch {
    // The file need not handle a cost that none of its cases has.
    return [];
  }
}

/** All four languages can read a 0 or a 1. */
export function harnessOf({ harness }: Caller, { headerLines, spaced, rows }: Call): string {
  return harness
    .replaceAll("HEADER_LINES", `${headerLines}`)
    .replaceAll("IS_SPACED", `${Number(spaced)}`)
    .replaceAll("IS_NUMBERS", `${Number(rows === "numbers")}`);
}

/** A source in C, C++ or Java with none of these can give no answer as a whole program. */
export const PRINTS = /print|put[sc]|write|cout/i;

export function positionOf(pattern: RegExp, text: string): number | undefined {
  return pattern.exec(text)?.index;
}

/** A source that compiles, but whose `solution` cannot take the grid or gives no answer. */
export function misdeclared(signature: string): CompileError {
  return new CompileError("", {
    code: "undeclared",
    values: [signature],
    en: `solution cannot be called. Declare it as: ${signature}`,
    ko: `solution 함수를 호출할 수 없습니다. 다음과 같이 선언하세요: ${signature}`,
  });
}
