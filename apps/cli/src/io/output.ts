import { fstatSync, writeSync } from "node:fs";
import { Failure } from "@gridwalk/problem";
import { blocking } from "./blocking.js";
import { systemCause, systemCode } from "./system-error.js";

/** Thrown when the reader of standard output has gone, so that the command tidies up and ends. */
export class ClosedPipe extends Error {}

/**
 * Writes to standard output, and returns once it is written. Going round `process.stdout` saves
 * its start-up time, and keeps a slow reader from piling a long route up in memory.
 */
export function print(text: string): void {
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
    throw new Failure("unwritable", `cannot write the output: ${systemCause(error)}`);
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
