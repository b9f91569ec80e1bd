import { columnsOf } from "../columns.js";

// In pixels, for words that are 14 pixels high.
export const LINE_HEIGHT = 21;
/** A generous mean for a character, since the viewer chooses the font. */
export const CHAR_WIDTH = 7.4;

export function textWidth(text: string): number {
  const narrow = text.replace(/[^ ,:()fijlrt]/g, "").length;
  return (columnsOf(text) - 0.4 * narrow) * CHAR_WIDTH * 1.2;
}

/** Keeps the end, which has the file's own name and the case. */
export function shortened(text: string, columns: number): string {
  if (columnsOf(text) <= columns) return text;
  const chars = [...text].slice(-columns);
  while (columnsOf(chars.join("")) >= columns) chars.shift();
  return `…${chars.join("")}`;
}
