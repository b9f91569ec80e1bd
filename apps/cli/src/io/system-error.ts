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
