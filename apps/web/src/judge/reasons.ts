// Why a browser gives no verdict.
import { atLine, type Code } from "@gridwalk/languages";
import { type Note, type Translated, verbatim } from "@gridwalk/problem";
import type { Doubt } from "../sandbox/engine.js";

const PLAIN_WORDS: readonly (readonly [RegExp, Translated])[] = [
  [
    /empty/,
    {
      en: "an empty queue, stack or vector is read",
      ko: "비어 있는 큐, 스택 또는 vector를 읽습니다",
    },
  ],
  [/index out of bounds/, { en: "an index is out of range", ko: "인덱스가 범위를 벗어납니다" }],
  [/null pointer/, { en: "a null pointer is used", ko: "널 포인터를 사용합니다" }],
  [
    /out of bounds/,
    {
      en: "a bad index or pointer leads outside the program's memory",
      ko: "잘못된 인덱스나 포인터가 프로그램의 메모리 밖을 가리킵니다",
    },
  ],
];

export const REASONS = {
  java: {
    code: "no-java",
    en: "Java cannot be judged here, because we found no Java for browsers whose licence lets this site carry it.",
    ko: "Java는 여기서 채점할 수 없습니다. 이 사이트에 실을 수 있는 라이선스의 브라우저용 Java를 찾지 못했기 때문입니다.",
  },
  stack: {
    code: "browser-stack",
    en: "The recursion went deeper than a browser allows. A judge has a far larger stack, so it may pass there.",
    ko: "재귀가 브라우저의 한도보다 깊어졌습니다. 온라인 저지는 스택이 훨씬 커서 통과할 수도 있습니다.",
    advice: {
      en: "Check that the recursion always ends, or use a queue.",
      ko: "재귀가 항상 끝나는지 확인하거나 큐로 바꿔 보세요.",
    },
  },
  memory: {
    code: "browser-memory",
    en: "The program asked for more memory than this browser would give.",
    ko: "프로그램이 이 브라우저가 줄 수 있는 것보다 많은 메모리를 요구했습니다.",
    advice: {
      en: "Look for a huge array, or a queue that never stops growing.",
      ko: "지나치게 큰 배열이나 끝없이 커지는 큐가 있는지 확인하세요.",
    },
  },
  slow: {
    code: "browser-clock",
    en: "The program went over the time limit, but by so little that the browser may be the cause.",
    ko: "시간 제한을 넘었지만 차이가 작아서, 브라우저가 느린 탓일 수도 있습니다.",
  },
  pypy: {
    code: "browser-pypy",
    en: "The program is too slow under CPython. It may pass under PyPy, a faster Python, which a browser lacks.",
    ko: "CPython에서는 시간 초과입니다. 더 빠른 Python인 PyPy에서는 통과할 수도 있지만, 브라우저에는 PyPy가 없습니다.",
  },
  compiler: {
    code: "browser-compiler",
    en: "The compiler here (clang, with no exceptions) refused the program. A judge's GCC may accept it.",
    ko: "이 사이트의 컴파일러(예외를 지원하지 않는 clang)로는 컴파일되지 않습니다. 온라인 저지의 GCC에서는 될 수도 있습니다.",
  },
  othersPassed: {
    code: "others-passed",
    en: "No wrong answer was found.",
    ko: "틀린 답은 찾지 못했습니다.",
  },
  header: (name: string): Note => ({
    code: "browser-header",
    en: `this line needs <${name}>. Some compilers bring it in unasked, and others refuse the program.`,
    ko: `이 줄에는 <${name}> 헤더가 필요합니다. 컴파일러에 따라 그냥 되기도 하고 컴파일 에러가 나기도 합니다.`,
    advice: { en: `Add #include <${name}>.`, ko: `맨 위에 #include <${name}> 한 줄을 추가하세요.` },
  }),
  unsupported: (what: string): Note => ({
    code: "browser-lacks",
    en: `The program uses something that does not work in a browser as it does on a judge: ${what}`,
    ko: `브라우저에서는 온라인 저지와 다르게 동작하는 기능을 사용합니다: ${what}`,
  }),
  undefined: (what: Translated): Note => ({
    code: "undefined-behaviour",
    en: `Undefined behaviour: ${what.en}. What happens then differs from one machine to the next.`,
    ko: `정의되지 않은 동작: ${what.ko}. 이런 코드는 컴퓨터마다 결과가 다릅니다.`,
    advice: { en: "Mend this first, and judge again.", ko: "이것부터 고친 뒤 다시 채점하세요." },
  }),
};

export function reasonFor({ cause, detail = "", line }: Doubt, code: Code): Note {
  if (cause === "unsupported") return REASONS.unsupported(detail);
  if (cause !== "undefined") return REASONS[cause];
  const note = REASONS.undefined(
    PLAIN_WORDS.find(([pattern]) => pattern.test(detail))?.[1] ?? verbatim(detail),
  );
  return line ? atLine(code, line, note) : note;
}
