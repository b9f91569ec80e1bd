import { writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Failure, InputFailure } from "../../failure.js";
import { execute, type Launch, type Outcome } from "../run/execute.js";
import type { Workspace } from "../run/workspace.js";

/** A learner's source file, decoded, with LF line ends. */
export interface Code {
  readonly path: string;
  readonly text: string;
}

/** What a language's build has to work with. */
export interface Site {
  readonly workspace: Workspace;
  /** An empty folder for this program's files. */
  readonly folder: string;
  readonly code: Code;
}

/** A program that is ready to run. */
export interface Program {
  readonly launch: Launch;
  /** The time limit for this language, given the judge's. */
  allowance(seconds: number): number;
  /** Set where a run takes milliseconds, so that shrinking and diagnosis can afford many more. */
  readonly quick?: true;
  readonly warnings?: readonly string[];
  /** The same program under the sanitizers, if the compiler has them. */
  sanitized?(): Promise<Sanitized | undefined>;
  /** Its error output, in the learner's own names. */
  tidy(stderr: string): string;
  /** Throws a Failure if a failed run shows that the program cannot be run here as it is. */
  checkRunnable?(outcome: Outcome): void;
}

export interface Sanitized {
  readonly launch: Launch;
  /** What a run's error output shows to be wrong, with its line. */
  finding(stderr: string): string | undefined;
}

export interface Language {
  readonly endings: readonly string[];
  /** Matches each comment. */
  readonly comments: RegExp;
  build(site: Site): Promise<Program>;
}

/** The compiler refused the program. The message is the compiler's. */
export class CompileError extends Error {}

export const C_COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

/** The usual allowance for an interpreted language. */
export function interpreted(seconds: number): number {
  return seconds * 3 + 2;
}

const BUILD_SECONDS = 120;

/** Runs a compiler, or another tool of the build. Its messages are in English, to be read by us. */
export async function runTool(
  { workspace, folder }: Site,
  command: readonly string[],
): Promise<Outcome> {
  const launch = { command, cwd: folder, env: { LC_ALL: "C" } };
  const outcome = await execute(workspace, launch, { seconds: BUILD_SECONDS });
  if (outcome.stopped !== "time") return outcome;
  throw new Failure("cannot-run", `${command[0]} did not finish in ${BUILD_SECONDS} seconds`);
}

/** The first of these tools that runs with `args`, and what it printed. */
export async function findTool(
  site: Site,
  names: readonly string[],
  args: readonly string[],
  install: string,
): Promise<{ name: string; stdout: string }> {
  for (const name of names) {
    // Windows reports a missing program as an error; a POSIX shell, as an exit code.
    const outcome = await runTool(site, [name, ...args]).catch(() => undefined);
    if (outcome?.status === 0) return { name, stdout: outcome.stdout };
  }
  const message = `${site.code.path} needs ${names[0]}, which is not installed or not on the PATH`;
  throw new Failure("missing-compiler", `${message}.\nTo install it: ${install}`);
}

/** Writes the copy of the source that is built, and gives its path. */
export function writeCopy({ folder }: Site, name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Makes messages about the copy speak of the learner's file. */
export function inOwnNames({ folder, code }: Site, copy: string): (text: string) => string {
  return (text) => text.replaceAll(copy, () => code.path).replaceAll(folder + sep, "");
}

/** No verdict: the file is a part of some larger project. */
export function missingMain({ path }: Code): Failure {
  const advice = "name the function that reads the input main, or add one that calls it";
  return new Failure("cannot-run", `${path} has no main function: ${advice}`);
}

/** No verdict: the program needs `name`, which is not here. It points at the line that asks. */
export function missingPart(code: Code, name: string): Failure {
  const lines = code.text.split("\n");
  const asks = (text: string): boolean =>
    text.includes(name) && /\b(include|import|require)\b/.test(text);
  const index = Math.max(lines.findIndex(asks), 0);
  return new InputFailure(
    { name: code.path, bytes: Buffer.from(code.text) },
    {
      code: "cannot-run",
      message: `the program needs ${name}, which was not found`,
      hint: "remove this line, or put what it needs into this file",
      line: index + 1,
      column: Math.max(lines[index]!.indexOf(name), 0) + 1,
    },
  );
}
