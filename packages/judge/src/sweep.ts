import type { Suite } from "@gridwalk/cases";
import { type Case, type Note, sideOf, type Translated, take } from "@gridwalk/problem";
import { fairRun, fewFailing } from "./follow-up.js";
import { earliest } from "./parallel.js";
import { isSmall } from "./small-traps.js";
import type { Tester, Trial } from "./tester.js";
import { VERDICT_WORDS } from "./verdict.js";

/** How far to go after the fixed suite: for so long, or, to be the same for all, so many files. */
export type Budget = { readonly seconds: number } | { readonly files: number };

/** What was run, up to and including the file that failed. */
export interface Tally {
  readonly cases: number;
  readonly largestSide: number;
}

/** The most that any of those runs used. */
export interface Peak {
  readonly seconds: number;
  /** Null where the system cannot tell. */
  readonly megabytes: number | null;
}

export interface Sweep {
  readonly failure: Trial | undefined;
  /** Set if the failure was stopped before the time limit. It is no verdict until a full run bears it out. */
  readonly isProvisional?: boolean;
  readonly tally: Tally;
  readonly peak: Peak;
  readonly warnings: readonly Note[];
}

/** In haste, a file of small cases gets this share of the time limit. */
const HASTE = 1 / 8;

/** What one file showed. */
interface FileRun {
  readonly trial: Trial;
  /** Unset for a file that passed, or that failed only because it is long. */
  readonly failure: Trial | undefined;
}

type File = { readonly cases: readonly Case[] };
type Files = Iterable<File> | AsyncIterable<File>;

/**
 * Runs the whole suite, the long file, and then further files, until one fails. A fault of layout
 * does not end it, because PE promises that the answers are right.
 */
export async function sweep(
  tester: Tester,
  suite: Suite,
  budget: Budget,
  onProgress: (doing: Translated) => void,
  isHasty: boolean,
): Promise<Sweep> {
  const results: FileRun[] = [];
  const worse = (): Trial | undefined =>
    results.map(({ failure }) => failure).find(isWorseThanLayout);
  const cutShort = new Set<Trial | undefined>();
  let done = 0;
  const runAll = async (doing: Translated, files: Files, isFixed: boolean): Promise<void> => {
    const tell = (): void =>
      onProgress({
        en: `${doing.en}, ${done} cases done`,
        ko: `${doing.ko}, 케이스 ${done}개 완료`,
      });
    tell();
    const own: FileRun[] = [];
    const found = await earliest(files, tester.jobs, async ({ cases }, signal, index) => {
      const isShort = isHasty && isFixed && cases.every(isSmall);
      const seconds = Math.min(
        Math.max(tester.limits.seconds * HASTE, 3 * tester.cutOff),
        tester.limits.seconds,
      );
      const trial = await fairRun(tester, cases, signal, isShort ? seconds : undefined);
      if (isShort && seconds < tester.limits.seconds && trial.verdict === "TLE")
        cutShort.add(trial);
      const failed = trial.verdict === "AC" ? undefined : trial;
      const failure = failed && !isFixed ? await fewFailing(tester, failed) : failed;
      own[index] = { trial, failure };
      done += cases.length;
      tell();
      return isWorseThanLayout(failure) || undefined;
    });
    // Runs past the one that failed depend on the number of jobs, and so must leave no trace.
    results.push(...own.slice(0, found && found.index + 1));
  };

  const making = new AbortController();
  const fixed = suite.filesAsMade(making.signal);
  await runAll({ en: "running the suite", ko: "테스트 실행 중" }, fixed, true).finally(() =>
    making.abort(),
  );
  const long = worse() ? undefined : suite.longFile();
  if (long) await runAll({ en: "running a long file", ko: "긴 파일 실행 중" }, [long], false);
  if (!worse())
    await runAll(
      { en: "running further cases", ko: "추가 케이스 실행 중" },
      inBudget(budget, suite.furtherFiles()),
      false,
    );

  const tooLong = results.find(({ trial, failure }) => trial.verdict !== "AC" && !failure)?.trial;
  const counted = results.filter(({ trial }) => trial !== tooLong);
  return {
    failure: worse() ?? results.find(({ failure }) => failure)?.failure,
    isProvisional: cutShort.has(worse()),
    tally: tallyOf(results.map(({ trial }) => trial)),
    peak: peakOf(counted.map(({ trial, failure }) => (failure ?? trial).outcome)),
    warnings: tooLong ? [longFileWarning(tooLong)] : [],
  };
}

export function tallyOf(trials: readonly Trial[]): Tally {
  const sides = trials.flatMap(({ cases }) => cases.map(({ puzzle }) => sideOf(puzzle)));
  return { cases: sides.length, largestSide: greatest(sides) };
}

export function peakOf(uses: readonly Peak[]): Peak {
  const sizes = uses.flatMap(({ megabytes }) => megabytes ?? []);
  return {
    seconds: greatest(uses.map(({ seconds }) => seconds)),
    megabytes: sizes.length > 0 ? greatest(sizes) : null,
  };
}

function isWorseThanLayout(failure: Trial | undefined): boolean {
  return failure !== undefined && failure.verdict !== "PE";
}

function longFileWarning({ cases, verdict, outcome }: Trial): Note {
  const usual = outcome.exceeded
    ? {
        en: "work or memory that piles up from case to case",
        ko: "케이스마다 쌓이는 작업이나 메모리가 있는지",
      }
    : {
        en: "an array that is too short for so many cases",
        ko: "그만큼의 케이스를 담기에 작은 배열이 있는지",
      };
  return {
    code: "long-file",
    values: [cases.length, verdict],
    en: `a file of ${cases.length} cases gets ${verdict} (${VERDICT_WORDS[verdict].en}).`,
    ko: `케이스 ${cases.length}개짜리 파일에서는 결과가 ${verdict}(${VERDICT_WORDS[verdict].ko})입니다.`,
    advice: {
      en: `The same cases pass a few at a time. An online judge may use so long a file, so look for ${usual.en}.`,
      ko: `같은 케이스를 몇 개씩 나누어 주면 통과합니다. 온라인 저지도 이렇게 긴 파일을 쓸 수 있으니, ${usual.ko} 확인하세요.`,
    },
  };
}

function* inBudget<T>(budget: Budget, files: Iterable<T>): Generator<T> {
  if ("files" in budget) return yield* take(files, budget.files);
  const deadline = performance.now() + budget.seconds * 1000;
  if (budget.seconds === 0) return;
  for (const file of files) {
    yield file;
    if (performance.now() >= deadline) return;
  }
}

function greatest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}
