import {
  type Judgement,
  judge,
  type Limits,
  type Runnable,
  Tester,
  type TestPlan,
  VERDICT_WORDS,
  type Verdict,
} from "@gridwalk/judge";
import type { Note, Translated } from "@gridwalk/problem";

/** A verdict, and the tester that it came from. */
export interface Judged {
  readonly tester: Tester;
  readonly judgement: Judgement;
  /** What there is to say of PyPy. */
  readonly pypy?: Note;
}

const PYPY = {
  passed: {
    code: "pypy-passed",
    en: "the program is too slow under CPython (python3), and passed only under PyPy.",
    ko: "CPython(python3)에서는 시간 초과이고 PyPy에서만 통과했습니다.",
    advice: { en: "Choose PyPy3 when you submit it.", ko: "제출할 때 PyPy3를 선택하세요." },
  },
  used: {
    code: "pypy-used",
    en: "The program is too slow under CPython (python3), so it was judged under PyPy.",
    ko: "CPython(python3)에서는 시간 초과여서 PyPy로 채점했습니다.",
  },
  missing: {
    code: "pypy-missing",
    en: 'It may pass under PyPy, a faster Python, which is tried if pypy3 is on the PATH. To install it: "sudo apt install pypy3" (Debian, Ubuntu), "brew install pypy3" (macOS), or see pypy.org (Windows).',
    ko: '더 빠른 Python인 PyPy에서는 통과할 수도 있습니다. PATH에 pypy3가 있으면 PyPy로도 채점합니다. 설치 방법: "sudo apt install pypy3" (Debian, Ubuntu), "brew install pypy3" (macOS), pypy.org 참고 (Windows).',
  },
};

/** PyPy needs more memory than CPython, so it may be quick enough and still fail. */
function noBetter(verdict: Verdict, { seconds, megabytes }: Limits): Note {
  const limit = verdict === "MLE" ? `, ${megabytes} MB` : verdict === "TLE" ? `, ${seconds} s` : "";
  const { en, ko } = VERDICT_WORDS[verdict];
  return {
    code: "pypy-no-better",
    values: [verdict],
    en: `PyPy, a faster Python, was tried too, and the program did not pass there: ${verdict} (${en}${limit}).`,
    ko: `더 빠른 Python인 PyPy로도 실행해 보았지만 통과하지 못했습니다: ${verdict} (${ko}${limit}).`,
  };
}

/** Judges a Python program again under PyPy, if CPython was too slow and PyPy is not. */
export async function withPyPy(
  program: Runnable,
  first: Judged,
  plan: TestPlan,
  onProgress: (doing: Translated) => void,
): Promise<Judged> {
  const { failure } = first.judgement;
  if (!program.underPyPy || failure?.outcome.exceeded !== "time") return first;
  const faster = await program.underPyPy();
  if (!faster) return { ...first, pypy: PYPY.missing };
  onProgress({ en: "trying PyPy", ko: "PyPy로 실행 중" });
  const { problem, jobs } = first.tester;
  const tester = new Tester(problem, faster.runner, { limits: faster.limits, jobs, quick: false });
  const { outcome, verdict } = await tester.run(failure.cases);
  if (outcome.exceeded || outcome.status !== 0)
    return { ...first, pypy: noBetter(verdict, faster.limits) };
  const judgement = await judge(tester, plan, onProgress);
  return { tester, judgement, pypy: judgement.failure ? PYPY.used : PYPY.passed };
}
