import type { Outcome } from "@gridwalk/judge";
import { Failure } from "@gridwalk/problem";
import type { Program } from "./builder.js";

/** The exit codes with which sh and a batch file say that they could not start a command. */
const NOT_STARTED: readonly (number | string)[] = [126, 127, 9009];

const NO_FILE = /No such file|FileNotFound|NoSuchFile|ENOENT|Cannot find module/;

/** A command for the user's shell. */
export function shellProgram(command: string): Program {
  return {
    launch: { command, cwd: process.cwd() },
    warnings: [],
    tidy: (stderr) => stderr,
    checkRunnable(outcome) {
      const stderr = outcome.stderr.trim();
      if (NOT_STARTED.includes(outcome.status) || refusedByCmd(command, outcome)) {
        throw new Failure("cannot-run", {
          en: `the shell could not run the command:\n${stderr}`,
          ko: `셸이 명령을 실행하지 못했습니다:\n${stderr}`,
        });
      }
      if (NO_FILE.test(stderr)) {
        const message = "the command needs a file that is not there; with --run, the case comes";
        throw new Failure("cannot-run", {
          en: `${message} on standard input only:\n${stderr}`,
          ko: `명령에 필요한 파일이 없습니다. --run에서는 케이스가 표준 입력으로만 주어집니다:\n${stderr}`,
        });
      }
    },
  };
}

/**
 * Windows's cmd exits with 1 for an unknown command, as a crashed program may. Its message is in
 * the user's language, but is short, and quotes the command's name in its first line.
 */
function refusedByCmd(command: string, { status, stdout, stderr }: Outcome): boolean {
  const lines = stderr.trim().split("\n");
  if (status !== 1 || stdout !== "" || lines.length > 2) return false;
  // cmd takes the slash of ./main for the start of a switch.
  const name = /"[^"]*"|[^\s/]+/.exec(command)?.[0];
  const quoted = [`'${name}'`, `"${name}"`, "The system cannot find the path specified"];
  return quoted.some((words) => lines[0]!.includes(words));
}
