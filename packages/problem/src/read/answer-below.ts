import { InputError } from "@gridwalk/grid-core";
import type { Lines } from "@gridwalk/grid-core/internal";
import type { Position } from "../failure.js";

/** Such as "15", "#1 -1" or "IMPOSSIBLE". */
const ANSWER = /^\s*(#\d+\s+)?(-?\d+|[a-z]+)\s*$/i;
/** Such as "Sample Output 1" or "예제 출력". */
const TITLE = /output|answer|result|출력|정답/i;

export function pastedAnswer(position: Position): InputError {
  const message = "the input is followed by what looks like its answer";
  return new InputError("trailing-text", message, position, "remove it, and give the input alone");
}

/** The error for the lines that are left, if they look like the answers to so many cases. */
export function answerBelow(lines: Lines, cases: number): InputError | undefined {
  const scout = lines.fork();
  let answers = 0;
  for (; !scout.done && ANSWER.test(scout.text()); scout.next()) answers++;
  const isAnswer = TITLE.test(lines.text()) || (scout.done && answers === cases);
  return isAnswer ? pastedAnswer({ line: lines.line, column: 1 }) : undefined;
}
