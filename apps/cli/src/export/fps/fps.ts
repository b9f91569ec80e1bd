import {
  counted,
  escapeControls,
  Failure,
  inEachLanguage,
  type Translated,
} from "@gridwalk/problem";
import type { Opened } from "../../problems/open.js";
import type { Choices, Export } from "../files.js";
import { memoryNote, memoryOf } from "../settings.js";
import { catchTable } from "../table.js";
import { type Test, testsOf } from "../tests.js";
import { tooShort } from "../time-limit.js";
import { checkerFor } from "./checker.js";
import { mistakesIn, mostCellsIn } from "./choose.js";
import { fit } from "./fit.js";
import { type Judge, LEAST_TESTS } from "./judges.js";
import { xmlOf } from "./xml.js";

const COMPILE_CHECKER = {
  en: `The file has a checker, which forgives blanks at the end of a line. When you edit the problem in
QingdaoU, press Compile under Special Judge before you save.`,
  ko: `줄 끝의 공백을 허용하는 채점기가 들어 있습니다. QingdaoU에서 문제를 고칠 때는
저장하기 전에 "Special Judge" 아래의 "Compile"을 누르세요.`,
};

const NO_FULL_SIZE = {
  en: "No test of the largest size is left, so a slow program or one with a short array may pass.",
  ko: "가장 큰 크기의 테스트가 남지 않아, 느리거나 배열이 작은 프로그램도 통과할 수 있습니다.",
};

/** A problem as FPS XML, with as much of its suite as this judge takes. */
export async function buildFps(
  opened: Opened,
  judge: Judge,
  { seed, timeLimit, lang }: Choices,
): Promise<Export<string>> {
  const { problem } = opened;
  if (timeLimit !== undefined && timeLimit > judge.mostSeconds) {
    const cause = `${judge.name} cannot run ${LEAST_TESTS} tests in every language with a longer one`;
    throw new Failure("usage", {
      en: `--time-limit can be at most ${judge.mostSeconds}: ${cause}`,
      ko: `--time-limit은 ${judge.mostSeconds} 이하여야 합니다. 더 길면 ${judge.name}에서 테스트 ${LEAST_TESTS}개를 모든 언어로 실행할 수 없습니다`,
    });
  }
  const { tests: all, notes } = await testsOf(opened, seed);
  const { tests, seconds, needed } = fit(all, judge, problem.limits.seconds, timeLimit);
  const samples = all.filter(({ isSample }) => isSample);
  const checker = judge.countsBlanks ? checkerFor(tests) : undefined;
  const refusal = {
    en: `Warning: by default, ${judge.name} refuses a memory limit over ${judge.mostMegabytes} MB.`,
    ko: `경고: ${judge.name}의 기본 설정은 ${judge.mostMegabytes} MB가 넘는 메모리 제한을 받지 않습니다.`,
  };
  return {
    content: xmlOf(opened, samples, tests, seconds, lang, checker),
    testCount: tests.length,
    timeLimit: {
      en: `${counted(seconds, "second")} for ${judge.sumsTime ? "all tests together" : "each test"}`,
      ko: `${judge.sumsTime ? "모든 테스트를 합쳐" : "테스트마다"} ${seconds}초`,
    },
    table: catchTable(
      tests,
      lang,
      "",
      (test) => `${{ en: "test", ko: "테스트" }[lang]} ${tests.indexOf(test) + 1}`,
    ),
    notes: [
      notes,
      memoryNote(problem) ?? [],
      memoryOf(problem) > judge.mostMegabytes ? refusal : [],
      tooShort(seconds, needed),
      losses(all, tests, judge),
      checker ? COMPILE_CHECKER : [],
    ].flat(),
  };
}

/** What the tests that were left out would have caught. */
export function losses(all: readonly Test[], kept: readonly Test[], judge: Judge): Translated[] {
  if (kept.length === all.length) return [];
  const caught = mistakesIn(kept);
  const weakened = [...mistakesIn(all.filter((test) => !kept.includes(test)))];
  const listed = (label: Translated, ids: readonly string[]): Translated[] =>
    ids.length > 0
      ? [inEachLanguage((language) => `${label[language]}: ${escapeControls(ids.join(", "))}.`)]
      : [];
  return [
    {
      en: `Left out ${all.length - kept.length} of the suite's ${counted(all.length, "test")}, to stay within ${judge.name}'s limits on time and size.`,
      ko: `${judge.name}의 시간과 크기 제한에 맞추려고 테스트 ${all.length}개 중 ${all.length - kept.length}개를 뺐습니다.`,
    },
    ...(mostCellsIn(kept) < mostCellsIn(all) ? [NO_FULL_SIZE] : []),
    ...listed(
      { en: "No longer caught", ko: "이제 잡지 못하는 실수" },
      weakened.filter((id) => !caught.has(id)),
    ),
    ...listed(
      {
        en: "Caught by fewer tests, so some forms may pass",
        ko: "잡는 테스트가 줄어 일부는 통과할 수 있는 실수",
      },
      weakened.filter((id) => caught.has(id)),
    ),
  ];
}
