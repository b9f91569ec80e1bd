import { type Translated, verbatim } from "@gridwalk/problem";

const DENIED = { en: "permission denied", ko: "권한이 없습니다" };

const SYSTEM_CAUSES: Record<string, Translated> = {
  EACCES: DENIED,
  EISDIR: { en: "it is a folder", ko: "파일이 아니라 폴더입니다" },
  ENOENT: { en: "no such file or folder", ko: "그런 파일이나 폴더가 없습니다" },
  ENOSPC: { en: "the disk is full", ko: "디스크가 가득 찼습니다" },
  ENOTDIR: { en: "a part of the path is not a folder", ko: "경로의 일부가 폴더가 아닙니다" },
  EPERM: DENIED,
  EROFS: { en: "the disk is read-only", ko: "읽기 전용 디스크입니다" },
};

/** The code of a failed system call, such as ENOENT. */
export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a system call failed, in plain words. */
export function systemCause(error: unknown): Translated {
  return SYSTEM_CAUSES[systemCode(error) ?? ""] ?? verbatim((error as Error).message);
}

/** The error that a system call would throw, for a check that is made before it. */
export function systemError(code: "EISDIR" | "ENOTDIR"): Error {
  return Object.assign(new Error(code), { code });
}
