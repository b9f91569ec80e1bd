import { sep } from "node:path";
import type { Outcome } from "@gridwalk/judge";
import { Failure, listed } from "@gridwalk/problem";
import { execute } from "../process/execute.js";
import { diskFull } from "../process/workspace.js";
import type { Build } from "./builder.js";

const TOOL_LIMITS = { seconds: 60, megabytes: 4096 };

/**
 * Messages are in English, to be read by us. Temporary files get relative paths, since some MinGW
 * linkers refuse a path that is not ASCII, as any under a Korean user name is.
 */
const TOOL_ENV = { LC_ALL: "C", TMPDIR: ".", TMP: ".", TEMP: "." };

const NO_ROOM = /No space left on device|Disk quota exceeded|not enough space on the disk/;

/** Runs a compiler, or another tool of the build, in the build's folder. */
export async function runTool(build: Build, command: readonly string[]): Promise<Outcome> {
  const launch = { command, cwd: build.folder, env: TOOL_ENV };
  const outcome = await execute(build.workspace, launch, { ...TOOL_LIMITS, input: "" });
  // A compiler that runs out of room removes its files, and so leaves the disk looking sound.
  if (outcome.status !== 0 && NO_ROOM.test(outcome.stderr)) throw diskFull();
  if (outcome.exceeded || outcome.status === "SIGKILL") {
    const { seconds, megabytes } = TOOL_LIMITS;
    const cause = `did not finish within ${seconds} seconds and ${megabytes} MB`;
    throw new Failure("cannot-run", {
      en: `${command[0]} ${cause}`,
      ko: `${command[0]} 실행이 ${seconds}초, ${megabytes} MB 안에 끝나지 않았습니다`,
    });
  }
  return outcome;
}

/** A tool that ran, and what it printed. */
export type Found = Outcome & { readonly name: string };

/** The first of these tools that runs with `args`, if any does. */
export async function firstTool(
  build: Build,
  names: readonly string[],
  args: readonly string[],
): Promise<Found | undefined> {
  for (const name of names) {
    // Windows reports a missing program as an error; a POSIX shell, as an exit code.
    const outcome = await runTool(build, [name, ...args]).catch((error: Failure) => {
      if (error.code !== "cannot-run") throw error;
    });
    if (outcome?.status === 0) return { ...outcome, name };
  }
  return undefined;
}

/** The same for a tool that the build cannot do without. */
export async function findTool(
  build: Build,
  names: readonly string[],
  args: readonly string[],
  install: readonly string[],
): Promise<Found> {
  const found = await firstTool(build, names, args);
  if (found) return found;
  const usual = names.find((name) => !/-\d+$/.test(name));
  const message = `${build.code.path} needs ${usual}, which is not installed or not on the PATH`;
  throw new Failure("missing-compiler", {
    en: `${message}.\nTo install it: ${listed(install, "or")}`,
    ko: `${build.code.path} 파일을 채점하려면 ${usual} 명령이 필요한데, 설치되어 있지 않거나 PATH에 없습니다.\n설치 방법: ${install.join(", ")}`,
  });
}

/** Makes messages about the copy that was built speak of the learner's file. */
export function inOwnNames({ folder, code }: Build, copy: string): (text: string) => string {
  return (text) => text.replaceAll(folder + sep, "").replaceAll(copy, () => code.path);
}
