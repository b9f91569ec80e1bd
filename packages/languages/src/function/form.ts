import type { Note, Translated } from "@gridwalk/problem";
import type { Code } from "../code.js";
import type { SourceLanguage } from "../languages.js";
import { atLine, lineAt } from "../warnings.js";
import type { Call, Caller } from "./caller.js";
import { cppCaller } from "./cpp.js";
import { javaCaller } from "./java.js";
import { javascriptCaller } from "./javascript.js";
import { pythonCaller } from "./python.js";

/** How a source is judged: by a call of its `solution`, as a whole program, or not at all. */
export type Form =
  { readonly is: "function" } | { readonly is: "program" | "neither"; readonly reason: Note };

/** C has no function form, so its learner is pointed to that of C++. */
export const CALLERS: Readonly<Record<SourceLanguage["name"], Caller>> = {
  c: cppCaller,
  cpp: cppCaller,
  java: javaCaller,
  python: pythonCaller,
  javascript: javascriptCaller,
};

export function formOf({ name }: SourceLanguage, code: Code, call: Call): Form {
  const { path, text } = code;
  const { readsAt, solution, prints } = CALLERS[name].outline(text);
  const signature = CALLERS[name].signature(call);
  const declaring = (cause: Translated): Note => ({
    code: "undeclared",
    values: [signature],
    en: `${cause.en} Declare it as: ${signature}`,
    ko: `${cause.ko} 다음과 같이 선언하세요: ${signature}`,
  });
  if (readsAt !== undefined) {
    const advice = solution
      ? {
          en: " To have solution called for you, remove the code that reads.",
          ko: " solution의 반환값으로 채점받으려면 입력을 읽는 코드를 지우세요.",
        }
      : { en: "", ko: "" };
    const reason = atLine(code, lineAt(text, readsAt), {
      code: "whole-program",
      en: `this line reads input, so the file was judged as a whole program, which must print its answer.${advice.en}`,
      ko: `이 줄에서 입력을 읽으므로, 답을 직접 출력해야 하는 전체 프로그램으로 채점했습니다.${advice.ko}`,
    });
    return { is: "program", reason };
  }
  if (solution === "method") {
    const reason = declaring({
      en: `${path} has solution as a method, but it must be a function outside any class.`,
      ko: `${path}의 solution은 메서드입니다. 클래스 밖의 함수여야 합니다.`,
    });
    return { is: "neither", reason };
  }
  if (solution && name === "c") {
    const reason = declaring({
      en: `${path} has a function named solution, but one in C cannot be called. Write a whole program, or use C++ in a .cpp file.`,
      ko: `${path}의 solution은 C 함수여서 호출할 수 없습니다. main이 있는 전체 프로그램을 쓰거나, .cpp 파일에 C++로 작성하세요.`,
    });
    return { is: "neither", reason };
  }
  if (solution) return { is: "function" };
  const reason = declaring({
    en: `${path} has no function named solution that takes the grid${prints ? ", so it was judged as a whole program" : ""}.`,
    ko: `${path}에 격자를 받는 solution 함수가 ${prints ? "없어서 전체 프로그램으로 채점했습니다" : "없습니다"}.`,
  });
  return { is: prints ? "program" : "neither", reason };
}
