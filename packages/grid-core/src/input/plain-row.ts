import { FLOOR, indexOf } from "../board.js";
import { type Alphabet, KNOWN_PAIR } from "./alphabet.js";
import { CR, LF, type Lines, pastBlanks, SPACE } from "./lines.js";
import { noteMark, type Scan } from "./scan.js";

/**
 * Takes the current line as a row if it holds only the alphabet's glyphs and marks, side by side or
 * with one space between each. Otherwise gives false and leaves the line to the forgiving reader.
 * Nearly all of a big file goes this way. `target` is a view of the scan's store.
 */
export function readPlainRow(
  lines: Lines,
  scan: Scan,
  row: number,
  alphabet: Alphabet,
  target: DataView,
): boolean {
  const { bytes, view, at, line } = lines;
  const { store, cols, marks } = scan;
  const { pairs } = alphabet;
  const start = pastBlanks(bytes, at);
  const gap = bytes[start + 1] === SPACE ? 2 : 1;
  const last = start + (cols - 1) * gap;
  if (last >= lines.end) return false;
  const end = pastBlanks(bytes, last + 1);
  if (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) return false;

  const first = indexOf(scan, { row, col: 0 });
  const markCount = marks.length;
  for (let col = 0; col < cols; col++) {
    col += copyFours(view, start + col * gap, gap, pairs, target, first + col, cols - col);
    if (col === cols) break;
    const from = start + col * gap;
    const doubled = pairs[bytes[from]! * 0x101]!;
    const glyph = doubled ? "" : String.fromCharCode(bytes[from]!);
    if (
      (glyph && !alphabet.isMark(glyph)) ||
      (gap === 2 && from < last && bytes[from + 1] !== SPACE)
    ) {
      marks.length = markCount;
      return false;
    }
    if (glyph) noteMark(scan, { glyph, row, col, line, column: from - at + 1 });
    store[first + col] = glyph ? FLOOR : doubled;
  }
  lines.next(end);
  return true;
}

/**
 * Copies a row's last `most` cells, four at a time, until a four is not all glyphs. Gives the count.
 * The last four may overlap the one before it, so that no cell is left over.
 */
function copyFours(
  source: DataView,
  from: number,
  gap: number,
  pairs: Uint16Array,
  target: DataView,
  to: number,
  most: number,
): number {
  const lastFour = most - 4;
  if (lastFour < 0) return 0;
  // `| 0` and `imul` spare V8 a check for overflow.
  for (let count = 0; count < most; count = (count + 4) | 0) {
    const cell = Math.min(count, lastFour);
    const at = (from + Math.imul(cell, gap)) | 0;
    let glyphs = source.getInt32(at, true);
    if (gap === 2) {
      // This turns each space to 0. The row's last cell has none after it.
      const front = glyphs ^ 0x20002000;
      const back =
        count < lastFour
          ? source.getInt32((at + 4) | 0, true) ^ 0x20002000
          : (source.getInt32((at + 3) | 0, true) >>> 8) ^ 0x2000;
      if ((front | back) & 0xff00ff00) return count;
      glyphs = ((front | (front >>> 8)) & 0xffff) | ((back | (back >>> 8)) << 16);
    }
    const low = pairs[glyphs & 0xffff]!;
    const high = pairs[glyphs >>> 16]!;
    if (low === 0 || high === 0) return count;
    target.setInt32((to + cell) | 0, (low ^ KNOWN_PAIR) | ((high ^ KNOWN_PAIR) << 16), true);
  }
  return most;
}
