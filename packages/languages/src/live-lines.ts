import { C_COMMENTS, type Code } from "./code.js";
import { withoutComments } from "./warnings.js";

/**
 * The lines of `copy` as the preprocessor left them: none under an `#ifdef` that is off, and with
 * each macro spelled out. Each keeps its place and its indent.
 */
export function liveLines(preprocessed: string, copy: string, code: Code): string[] {
  const original = withoutComments(code.text, C_COMMENTS).split("\n");
  const lines = original.map(() => "");
  let [file, index] = ["", 0];
  for (const line of preprocessed.split(/\r?\n/)) {
    const marker = /^# (\d+) "(.*)"/.exec(line);
    if (marker) [file, index] = [marker[2]!, Number(marker[1]) - 1];
    else if (file === copy && index < lines.length) {
      if (line.trim())
        lines[index] = (lines[index] || /^\s*/.exec(original[index]!)![0]) + line.trim();
      index++;
    }
  }
  return lines;
}
