import { type Alphabet, KNOWN_PAIR } from "./alphabet.js";
import { CR, LF, type Lines, pastBlanks, SPACE } from "./lines.js";

/**
 * Takes the current line as a row, four cells at a time, if it holds only the alphabet's glyphs,
 * side by side or with one space between each. Otherwise gives false and leaves the line to the
 * forgiving reader. Nearly all of a big file goes this way.
 */
export function readPlainRow(
  lines: Lines,
  { pairs }: Alphabet,
  target: DataView,
  first: number,
  cols: number,
): boolean {
  const { bytes, view } = lines;
  let from = pastBlanks(bytes, lines.at);
  const gap = bytes[from + 1] === SPACE ? 2 : 1;
  const last = from + (cols - 1) * gap;
  if (last >= lines.end) return false;
  const end = pastBlanks(bytes, last + 1);
  if (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) return false;

  let known = KNOWN_PAIR;
  let strays = 0;
  let to = first;
  for (const stop = last - 4 * gap; from <= stop; from += 4 * gap, to += 4) {
    let glyphs = view.getInt32(from, true);
    if (gap === 2) {
      const more = view.getInt32(from + 4, true);
      strays |= (glyphs ^ 0x20002000) | (more ^ 0x20002000);
      glyphs =
        (glyphs & 0xff) | ((glyphs >> 8) & 0xff00) | ((more & 0xff) << 16) | ((more >> 16) << 24);
    }
    const low = pairs[glyphs & 0xffff]!;
    const high = pairs[glyphs >>> 16]!;
    known &= low & high;
    target.setInt32(to, (low | (high << 16)) & 0x03030303, true);
  }
  for (; from <= last; from += gap, to++) {
    if (gap === 2 && from < last) strays |= (bytes[from + 1]! ^ SPACE) << 8;
    const doubled = pairs[bytes[from]! * 0x101]!;
    known &= doubled;
    target.setUint8(to, doubled);
  }
  if (known === 0 || strays & 0xff00ff00) return false;
  lines.next(end);
  return true;
}
