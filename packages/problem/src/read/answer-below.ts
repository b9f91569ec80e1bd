import { InputError } from "@gridwalk/grid-core";
import { type Lines, openInput } from "@gridwalk/grid-core/internal";
import type { Position } from "../failure.js";
import { korean } from "./korean.js";

/** Such as "15", "#1 -1" or "IMPOSSIBLE". */
const ANSWER = /^\s*(#\d+\s+)?(-?\d+|[a-z]+)\s*$/i;
/** Such as "Sample Output 1" or "예제 출력", or the "Case #1" that heads the first answer. */
const TITLE = /output|answer|result|출력|정답|^\s*(case #1|problem 1:)(\s|$)/i;

export function pastedAnswer(position: Position): InputError {
  const message = "the input is followed by what looks like its answer";
  const values = korean(
    "입력 뒤에 정답으로 보이는 내용이 붙어 있습니다",
    "이 부분을 지우고 입력만 넣으세요",
  );
  return new InputError(
    "trailing-text",
    message,
    position,
    "remove it, and give the input alone",
    values,
  );
}

/** The error for the lines that are left, if they look like the answers to so many cases. */
export function answerBelow(lines: Lines, cases: number): InputError | undefined {
  const scout = lines.fork();
  let answers = 0;
  for (; !scout.done && ANSWER.test(scout.text()); scout.next()) answers++;
  const isAnswer = TITLE.test(lines.text()) || (scout.done && answers === cases);
  return isAnswer ? pastedAnswer({ line: lines.line, column: 1 }) : undefined;
}

/** The puzzles from a solver package's reader, which is too small to tell a pasted answer itself. */
export function* namingAnswerBelow<Puzzle>(
  input: string | Uint8Array,
  puzzles: Iterable<Puzzle>,
): Generator<Puzzle> {
  let cases = 0;
  try {
    for (const puzzle of puzzles) {
      cases++;
      yield puzzle;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, line } = error;
    const isBetweenCases = code === "extra-case" || (code === "bad-header" && cases > 0);
    if (code !== "trailing-text" && !isBetweenCases) throw error;
    const lines = openInput(input, () => true);
    while (!lines.done && lines.line < line) lines.next();
    // A reader may look past its only case before it gives that.
    throw answerBelow(lines, Math.max(cases, 1)) ?? error;
  }
}
