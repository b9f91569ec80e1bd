import { type Case, type Note, type Problem, sideOf } from "@gridwalk/problem";
import { dearestIn, reachesPast } from "../answers.js";
import { fullSide } from "../generate/sizes.js";
import { LARGEST_SIDE } from "./parts.js";
import type { Suite } from "./suite.js";

/** No more than this share of a suite's files may have nothing but its least answer. */
const MOST_TRIVIAL = 1 / 4;

/** A grid up to this side is small, and one of three times that is large. */
const SMALL_SIDE = 15;

const ADVICE = {
  en: "Check the problem's rules, or add harder inputs with its tests or generate.",
  ko: "문제의 규칙을 확인하거나, tests나 generate로 더 어려운 입력을 추가하세요.",
};

/** A warning for a suite that a wrong or slow program could pass too easily. */
export function weaknessOf(problem: Problem, suite: Suite): Note | undefined {
  const files = Array.from(suite.files(), ({ cases }) => cases);
  const cases = files.flat();
  const first = problem.formatCase(cases[0]?.answer ?? null, 0);
  if (cases.every(({ answer }) => problem.formatCase(answer, 0) === first)) {
    return {
      code: "one-answer",
      en: "every test has the same answer, so passing them proves little.",
      ko: "모든 테스트의 답이 같아서 통과해도 큰 의미가 없습니다.",
      advice: {
        en: "Check the problem's rules, or add samples with other answers.",
        ko: "문제의 규칙을 확인하거나 답이 다른 예제를 추가하세요.",
      },
    };
  }
  const small = cases
    .filter(({ puzzle, answer }) => answer !== null && sideOf(puzzle) <= SMALL_SIDE)
    .map(({ answer }) => dearestIn(answer))
    .sort((a, b) => a - b);
  // Where the problem has no small grids, there is nothing to compare the rest with.
  if (small.length === 0) return undefined;
  const isLeast = ({ answer }: Case): boolean => answer !== null && !reachesPast(answer, small[0]!);
  const trivial = files.filter((file) => file.every(isLeast)).length;
  if (trivial > MOST_TRIVIAL * files.length) {
    return {
      code: "trivial-tests",
      en: `${trivial} of the ${files.length} tests have the least answer, which is easy to get right.`,
      ko: `테스트 ${files.length}개 중 ${trivial}개는 답이 최솟값이라 맞히기 쉽습니다.`,
      advice: ADVICE,
    };
  }
  const full = Math.min(fullSide(problem.layout), LARGEST_SIDE);
  const isLong = ({ puzzle, answer }: Case): boolean =>
    sideOf(puzzle) >= full && reachesPast(answer, small.at(-1)!);
  if (full >= 3 * SMALL_SIDE && !cases.some(isLong)) {
    return {
      code: "no-long-route",
      en: `no large test has a longer route than the small ones have, so a slow program may pass.`,
      ko: `큰 테스트 중에 작은 테스트보다 경로가 긴 것이 없어서 느린 프로그램도 통과할 수 있습니다.`,
      advice: ADVICE,
    };
  }
  return undefined;
}
