import { fstatSync, writeSync } from "node:fs";
import { escapeControls, Failure } from "@gridwalk/problem";
import { blocking } from "./blocking.js";
import { systemCause, systemCode } from "./system-error.js";

/** Thrown when the reader of standard output has gone, so that the command tidies up and ends. */
export class ClosedPipe extends Error {}

let isJson = false;

/** Says that all that is printed from now on is JSON. */
export function printOnlyJson(): void {
  isJson = true;
}

/** `JSON.stringify` leaves some characters that steer a terminal, such as U+009B and U+202E. */
function escapedJson(json: string): string {
  return json.replace(/[\x7f-\uffff]/g, (char) =>
    escapeControls(char) === char ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * Writes to standard output, and returns once it is written. Going round `process.stdout` saves
 * its start-up time, and keeps a slow reader from piling a long route up in memory.
 */
export function print(given: string): void {
  const text = isJson ? escapedJson(given) : given;
  // A Windows console needs Node's stream to show anything but ASCII.
  if (process.platform === "win32" && fstatSync(1).isCharacterDevice()) {
    process.stdout.write(text);
    return;
  }
  const bytes = Buffer.from(text);
  try {
    for (let sent = 0; sent < bytes.length; ) sent += blocking(() => writeSync(1, bytes, sent));
  } catch (error) {
    if (["EPIPE", "ECONNRESET", "EOF"].includes(systemCode(error) ?? "")) throw new ClosedPipe();
    throw new Failure("unwritable", {
      en: `cannot write the output: ${systemCause(error).en}`,
      ko: `결과를 출력할 수 없습니다: ${systemCause(error).ko}`,
    });
  }
}

const BLOCK_LENGTH = 1 << 16;

/** Prints many small pieces in a few large writes. */
export function printAll(pieces: Iterable<string>): void {
  let block = "";
  for (const piece of pieces) {
    block += piece;
    if (block.length >= BLOCK_LENGTH) {
      print(block);
      block = "";
    }
  }
  print(block);
}
