import { extname } from "node:path";
import { Failure } from "../../failure.js";
import { readSource } from "../../io/source.js";
import type { Workspace } from "../run/workspace.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { interpreted, type Language, type Program } from "./language.js";
import { c, cpp } from "./native.js";
import { python } from "./python.js";

const LANGUAGES: readonly Language[] = [c, cpp, java, python, javascript];

/** The exit codes with which sh and cmd say that they could not start a command. */
const NOT_STARTED: readonly (number | string)[] = [126, 127, 9009];

/** Builds a source file, in a folder of the workspace. Throws a CompileError or a Failure. */
export async function buildSource(workspace: Workspace, path: string): Promise<Program> {
  const ending = extname(path);
  const withEnding = (wanted: string): Language | undefined =>
    LANGUAGES.find(({ endings }) => endings.includes(wanted));
  const language = withEnding(ending) ?? withEnding(ending.toLowerCase());
  if (!language) {
    const known = LANGUAGES.map(({ endings }) => endings[0]).join(", ");
    const message = `cannot tell the language of ${path}: the endings are ${known}`;
    throw new Failure("usage", `${message}; for anything else, use --run`);
  }
  const text = decode(readSource(path).bytes).replace(/\r\n?/g, "\n");
  if (text.replace(language.comments, "").trim() === "") {
    const cause = text.trim() === "" ? "is empty" : "is commented out whole, from line 1";
    throw new Failure("cannot-run", `${path} ${cause}, so there is no program to run`);
  }
  return language.build({ workspace, folder: workspace.newFolder(), code: { path, text } });
}

/** A command for the user's shell. Its language is unknown, so it gets the widest allowance. */
export function shellProgram(command: string): Program {
  return {
    launch: { command, cwd: process.cwd() },
    allowance: interpreted,
    tidy: (stderr) => stderr,
    checkRunnable({ status, stderr }) {
      if (NOT_STARTED.includes(status)) {
        throw new Failure("cannot-run", `the shell could not run the command:\n${stderr.trim()}`);
      }
      if (/No such file|FileNotFound|NoSuchFile|ENOENT|Cannot find module/.test(stderr)) {
        const message = "the command needs a file that is not there; with --run, the case comes";
        throw new Failure("cannot-run", `${message} on standard input only:\n${stderr.trim()}`);
      }
    },
  };
}

/**
 * Read as bytes, a GBK comment can end in a backslash and swallow the next line. Which of the two
 * East Asian code pages is the true one matters little: the text is in comments and names.
 */
function decode(bytes: Uint8Array): string {
  const utf16 = { 65534: "utf-16le", 65279: "utf-16be" }[(bytes[0]! << 8) | bytes[1]!];
  for (const encoding of utf16 ? [utf16] : ["utf-8", "euc-kr", "gb18030"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // Try the next.
    }
  }
  return new TextDecoder().decode(bytes);
}
