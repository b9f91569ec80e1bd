import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { InputError } from "@gridwalk/grid-core";
import { inputTooLarge, MAX_INPUT_BYTES } from "@gridwalk/grid-core/internal";
import { Failure, InputFailure, type Source } from "@gridwalk/problem";
import { blocking } from "./blocking.js";
import { systemCause, systemCode } from "./system-error.js";

/** Reads a file whole. No file, or "-", is standard input. */
export function readSource(file: string | undefined): Source {
  const piped = file === undefined || file === "-";
  const name = piped ? "<stdin>" : file;
  if (piped && fstatSync(0).isCharacterDevice() && process.stdin.isTTY) {
    throw new Failure("usage", {
      en: "no input: name a file, or pipe one in",
      ko: "입력이 없습니다. 파일 이름을 주거나 파이프로 넣으세요",
    });
  }
  let descriptor = 0;
  try {
    if (!piped) descriptor = openSync(file, "r");
    return { name, bytes: readAll(descriptor) };
  } catch (error) {
    if (error instanceof InputError) throw new InputFailure({ name, bytes: Buffer.of() }, error);
    throw new Failure("unreadable", {
      en: `cannot read ${name}: ${systemCause(error).en}`,
      ko: `${name} 파일을 읽을 수 없습니다: ${systemCause(error).ko}`,
    });
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** Runs `read`, and ties any InputError from it to its source. */
export function locating<T>(source: Source, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputFailure(source, error) : error;
  }
}

function readAll(descriptor: number): Uint8Array {
  const { size } = fstatSync(descriptor);
  if (size > MAX_INPUT_BYTES) throw inputTooLarge();
  // A pipe's length is unknown, so the room grows; a file fits at once, with a byte to spare.
  let bytes = new Uint8Array(Math.max(size + 1, 1 << 16));
  let length = 0;
  for (let count = -1; count !== 0; length += count) {
    if (length > MAX_INPUT_BYTES) throw inputTooLarge();
    if (length === bytes.length) {
      const full = bytes;
      bytes = new Uint8Array(Math.min(length * 16, MAX_INPUT_BYTES + 1));
      bytes.set(full);
    }
    count = readSome(descriptor, bytes.subarray(length));
  }
  return bytes.subarray(0, length);
}

function readSome(descriptor: number, room: Uint8Array): number {
  try {
    return blocking(() => readSync(descriptor, room));
  } catch (error) {
    // This is how Windows ends a pipe.
    if (systemCode(error) === "EOF") return 0;
    throw error;
  }
}
