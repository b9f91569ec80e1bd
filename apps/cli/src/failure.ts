import type { InputError } from "@gridwalk/grid-core";

/** An expected reason to stop, with exit code 2: shown as a message, never as a stack trace. */
export class Failure extends Error {
  /** A stable name for the reason, which `--json` prints. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Bytes that the user gave, and what to call them in a message. */
export interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A fault at a known place in a source, shown with the line that it is on. */
export class InputFailure extends Failure {
  readonly source: Source;
  readonly fault: Pick<InputError, "line" | "column" | "hint">;

  constructor(source: Source, fault: InputFailure["fault"] & { code: string; message: string }) {
    super(fault.code, fault.message);
    this.source = source;
    this.fault = fault;
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EISDIR: "it is a folder",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
};

/** The code of a failed system call, such as ENOENT. */
export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a system call failed, in plain words. */
export function systemCause(error: unknown): string {
  return SYSTEM_CAUSES[systemCode(error) ?? ""] ?? (error as Error).message;
}
