import { extname } from "node:path";
import {
  CompileError,
  fileWarnings,
  hasModuleSyntax,
  javascript,
  missingPart,
  OPENS_FILE,
} from "@gridwalk/languages";
import { writeIn } from "../process/workspace.js";
import inThread from "./assets/in-thread.cjs?raw";
import redirect from "./assets/redirect.cjs?raw";
import type { Build, Program } from "./builder.js";
import { inOwnNames, runTool } from "./tools.js";

const STACK_MEGABYTES = 60;

export async function buildJavascript(build: Build): Promise<Program> {
  const { code, folder, limits } = build;
  const bare = javascript.withoutComments(code.text);
  const check = async (copy: string): Promise<{ copy: string; path: string; refusal?: string }> => {
    const path = writeIn(folder, copy, code.text);
    const { status, stderr } = await runTool(build, [process.execPath, "--check", path]);
    return status === 0 ? { copy, path } : { copy, path, refusal: stderr };
  };
  const isModule = extname(code.path) === ".mjs" || hasModuleSyntax(code.text);
  let checked = await check(isModule ? "program.mjs" : "program.cjs");
  if (checked.refusal?.includes("await is only valid")) checked = await check("program.mjs");
  const rename = inOwnNames(build, checked.copy);
  const tidy = (stderr: string): string =>
    rename(stderr).replace(/^ +at .*\bnode:.*\n|^Node\.js v.*\n|file:\/\//gm, "");
  if (checked.refusal !== undefined) throw new CompileError(tidy(checked.refusal));
  const preload = writeIn(folder, "redirect.cjs", redirect);
  const start =
    process.platform === "win32"
      ? [writeIn(folder, "in-thread.cjs", inThread), `${STACK_MEGABYTES}`, preload]
      : [`--stack-size=${STACK_MEGABYTES * 1000}`, "--require", preload];
  const flags = [
    // Without these, the garbage that Node lets pile up would depend on the machine's memory.
    ...[`--max-old-space-size=${Math.ceil(limits.megabytes)}`, "--max-semi-space-size=16"],
    ...start,
  ];
  return {
    launch: {
      command: [process.execPath, ...flags, checked.path],
      // Both are meant for the user's own work, and reading certificates slows every start.
      env: { NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined },
    },
    warnings: fileWarnings(code, bare.split("\n"), OPENS_FILE.javascript),
    tidy,
    checkRunnable({ stderr }) {
      const name = /Cannot find (?:module|package) '(.+?)'/.exec(stderr)?.[1];
      if (name) throw missingPart(code, name);
    },
  };
}
