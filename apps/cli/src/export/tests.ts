import { type Suite, type TestFile, weaknessOf } from "@gridwalk/cases";
import {
  escapeControls,
  hasRoute,
  type Problem,
  type Sample,
  samplesOf,
  type Translated,
} from "@gridwalk/problem";
import type { Opened } from "../problems/open.js";
import { wholeSuite } from "../suite/open.js";
import type { Files } from "./files.js";
import { plainSeconds } from "./work.js";

/** A file of the suite, written out. */
export interface Test extends Sample {
  readonly file: TestFile;
  /** Its path under `data`, with no ending. */
  readonly path: string;
  readonly isSample: boolean;
  /** The time that a plain right program needs for it. */
  readonly seconds: number;
}

/** The most characters in a test that is shown in place of a sample. */
const SAMPLE_LENGTH = 300;

/** The suite that `judge` runs, and what to tell the user of it. */
export async function testsOf(
  opened: Opened,
  seed: number,
): Promise<{ tests: Test[]; notes: Translated[] }> {
  const { problem } = opened;
  // This comes first, since it refuses a bad sample by its name.
  const hasSamples = samplesOf(problem).length > 0;
  const suite = await wholeSuite(opened, seed);
  const tests = writtenOut(problem, suite);
  const weakness = weaknessOf(problem, suite);
  const sample = tests.find(({ isSample }) => isSample)!;
  const notes = [
    ...(weakness ? [{ en: `Warning: ${weakness.en}`, ko: `경고: ${weakness.ko}` }] : []),
    ...(hasSamples
      ? []
      : [
          {
            en: `The problem file has no samples, so ${sample.file.name} is one.`,
            ko: `문제 파일에 예제가 없어서 ${sample.file.name} 테스트를 예제로 씁니다.`,
          },
        ]),
  ];
  return { tests, notes };
}

/** If the suite has no sample, one short test serves as that. */
function writtenOut(problem: Problem, suite: Suite): Test[] {
  const written = Array.from(suite.files(), (file) => ({
    file,
    input: problem.input(file.cases.map(({ puzzle }) => puzzle)),
    output: problem.output(file.cases.map(({ answer }) => answer)),
  }));
  const short = written.filter(({ input }) => input.length <= SAMPLE_LENGTH);
  const standIn = written.some(({ file }) => file.isSample)
    ? undefined
    : (short.find(({ file }) => hasRoute(file.cases[0]!)) ?? short[0] ?? written[0]);
  return written.map((test) => {
    const isSample = test.file.isSample ?? test === standIn;
    const path = `${isSample ? "sample" : "secret"}/${test.file.name}`;
    const seconds = plainSeconds(problem, test.file.cases, test.output);
    return { ...test, isSample, path, seconds };
  });
}

/** The files for `data`. */
export function dataOf(tests: readonly Test[]): Files {
  const files = new Map<string, string>();
  for (const { path, input, output, file, isSample } of tests) {
    files.set(`${path}.in`, input).set(`${path}.ans`, output);
    if (isSample) continue;
    const catches = file.catches.length > 0 ? [`Catches: ${file.catches.join(", ")}`] : [];
    const lines = [file.purpose, ...catches].map((line) => `${escapeControls(line)}\n`);
    files.set(`${path}.desc`, lines.join(""));
  }
  return files;
}
