import { inEachLanguage, type Note, type Translated } from "@gridwalk/problem";
import type { Code } from "./code.js";
import { atLine } from "./warnings.js";

const PLAIN_WORDS: readonly (readonly [RegExp, Translated])[] = [
  [/stack-overflow/, { en: "the recursion runs too deep", ko: "재귀가 너무 깊습니다" }],
  [
    /buffer-(over|under)flow|container-overflow/,
    { en: "an index is out of range", ko: "인덱스가 범위를 벗어났습니다" },
  ],
  [
    /use-after/,
    { en: "memory is used after its life has ended", ko: "수명이 끝난 메모리를 사용합니다" },
  ],
  [
    /SEGV/,
    {
      en: "a bad index or pointer leads outside the program's memory",
      ko: "잘못된 인덱스나 포인터가 프로그램의 메모리 밖을 가리킵니다",
    },
  ],
];

/**
 * A sanitizer's report as a note on a line. A report that names no line of
 * `copy` says nothing of the program: a sanitizer can fail on its own as it starts.
 */
export function sanitizerFinding(report: string, copy: string, code: Code): Note | undefined {
  const fault = /^.*(?:runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+))/m.exec(report);
  const place = fault && report.slice(fault.index).split(`${copy}:`)[1];
  const line = Number.parseInt(place ?? "", 10);
  if (!fault || Number.isNaN(line)) return undefined;
  const [, behaviour, access = ""] = fault;
  const words = PLAIN_WORDS.find(([pattern]) => pattern.test(access))?.[1];
  const cause = inEachLanguage(
    (language) =>
      behaviour?.replace(/ 0x[\da-f]+/g, "") ?? (words ? `${words[language]} (${access})` : access),
  );
  return atLine(code, line, {
    ...cause,
    code: access === "stack-overflow" ? "too-deep" : "sanitizer",
  });
}
