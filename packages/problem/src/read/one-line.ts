import { type Lines, openInput } from "@gridwalk/grid-core/internal";
import { korean } from "./korean.js";

/** To unfold a line makes an object of each word. This is room for a grid of 1000 by 1000. */
export const MOST_BYTES = 1 << 22;

/** No solver package's format has a header of more numbers than this. */
const LONGEST_HEADER = 4;

/**
 * Whether an input stands on one line, perhaps with words below it, such as its answer. A solver
 * package's own reader cannot unfold that.
 */
export function isOneLine(input: string | Uint8Array): boolean {
  const lines = openInput(input);
  const isLong = (lines.numbers()?.length ?? 0) > LONGEST_HEADER;
  lines.next();
  return lines.done || (isLong && lines.numbers() === null);
}

/** Throws if the current line is the last, and is too long to unfold. */
export function refuseLongLine(lines: Lines): void {
  const rest = lines.fork();
  rest.next();
  if (!rest.done || lines.lineEnd() - lines.at <= MOST_BYTES) return;
  throw lines.error(
    "too-large",
    "the input is on one line of over 4 MiB",
    "use the judge's format, with a line for each row",
    korean("입력 전체가 4 MiB를 넘는 한 줄입니다", "문제의 입력 형식대로 행마다 줄을 바꾸세요"),
  );
}
