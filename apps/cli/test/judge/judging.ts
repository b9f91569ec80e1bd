import { readFileSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { gridwalk, hasTool, scratchFolder } from "../command.js";

export const PROGRAMS = join(import.meta.dirname, "programs");

const TOOLS = { ".c": "gcc", ".cpp": "g++", ".java": "javac", ".py": "python3" };
const installed = Object.fromEntries(
  Object.entries(TOOLS).map(([ending, tool]) => [ending, hasTool(tool)]),
);

/** Whether this machine has the compiler for a file. */
export function canRun(file) {
  return installed[extname(file)] ?? true;
}

/** The text of a program from programs/, with each pair's first text replaced by its second. */
export function textOf(file, edits = []) {
  return edits.reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`${file} does not hold ${from}`);
      return text.replaceAll(from, () => to);
    },
    readFileSync(join(PROGRAMS, file), "utf8"),
  );
}

/** Writes a file into a folder of its own, and gives its path. */
export function written(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function edited(file, ...edits) {
  return written(basename(file), textOf(file, edits));
}

/** Runs `judge --json` on one program, and gives its document with the exit code. */
export function judged(args, options = {}) {
  const { status, stdout, stderr } = gridwalk(["judge", ...args, "--json"], options);
  return { ...JSON.parse(stdout), status, stderr };
}
