import { openInput } from "@gridwalk/grid-core/internal";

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
