// A learner's program may read and write files by name, where a judge gives only the standard streams.
export { default as PYTHON_LAUNCHER } from "./assets/launch.py?raw";

/** Matches a line that opens a named file. */
export const OPENS_FILE = {
  c: /\bfreopen\s*\(|\bfopen\s*\([^)]*,\s*"r|\bifstream\s+\w+\s*[({]\s*"/,
  python: /\bsys\.std(in|out)\s*=\s*open\s*\(\s*[^\d\s]/,
  // Baekjoon took the relative dev/stdin for standard input too.
  javascript: /\breadFileSync\s*\(\s*["'`](?!(\.\/)?dev\/stdin)/,
};

const ANSWER_NAME = /out|ans|res/i;
const LOG_NAME = /log|debug|trace|err/i;

/** The files that a program wrote, with the one most likely to hold its answer first. */
export function likeliestAnswers(
  names: readonly string[],
  isTooLong: (name: string) => boolean,
): string[] {
  const doubt = (name: string): number =>
    4 * Number(isTooLong(name)) + 2 * Number(LOG_NAME.test(name)) - Number(ANSWER_NAME.test(name));
  return names.toSorted((a, b) => doubt(a) - doubt(b));
}
