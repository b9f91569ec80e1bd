import { type Language, type Problem, samplesOf, type Translated } from "@gridwalk/problem";
import { callOf } from "./caller.js";
import { CALLERS } from "./form.js";

/** What leads the statement of a problem that asks for a function. */
export interface CallDescription {
  /** It leads into the declarations. */
  readonly opening: string;
  readonly declarations: readonly { readonly language: string; readonly code: string }[];
  /** Each sample as a call, such as `solution([[1,1],[0,1]])`, with what it must return. */
  readonly examples: readonly { readonly call: string; readonly result: string }[];
  /** It leads into the Input section, which only a whole program needs. */
  readonly otherwise: string;
}

const NAMES = { python: "Python", javascript: "JavaScript", cpp: "C++", java: "Java" } as const;

const OTHERWISE: Translated = {
  en: "You may also write a whole program, which reads this input and prints the answer.",
  ko: "함수 대신, 아래 입력을 읽고 답을 출력하는 전체 프로그램을 써도 됩니다.",
};

export function describeCall(problem: Problem, language: Language): CallDescription | undefined {
  const call = callOf(problem);
  if (!call) return undefined;
  const isNumbers = call.rows === "numbers";
  const opening = {
    en: `Write a function named solution that returns the answer. Its parameter, ${call.parameter}, is the grid: a list of rows, each a ${isNumbers ? "list of numbers" : "string"}.`,
    ko: `답을 반환하는 solution 함수를 작성하세요. 격자는 매개변수 ${call.parameter}에 ${isNumbers ? "2차원 정수 배열" : "한 행이 문자열 하나인 배열"}로 주어집니다.`,
  };
  return {
    opening: opening[language],
    declarations: Object.entries(NAMES).map(([id, name]) => ({
      language: name,
      code: CALLERS[id as keyof typeof NAMES].signature(call),
    })),
    examples: samplesOf(problem).map(({ input, output }) => ({
      call: `solution(${problem.argumentsOf([...problem.read(input)][0]!)})`,
      result: output.trim(),
    })),
    otherwise: OTHERWISE[language],
  };
}
