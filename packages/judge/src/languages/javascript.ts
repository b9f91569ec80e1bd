import { extname } from "node:path";
import { shippedPath } from "../../shipped.js";
import {
  C_COMMENTS,
  CompileError,
  inOwnNames,
  interpreted,
  type Language,
  missingPart,
  runTool,
  writeCopy,
} from "./language.js";

/** Windows fixes a program's stack when it is linked, so Node must not count on a larger one. */
const STACK_FLAGS = process.platform === "win32" ? [] : ["--stack-size=60000"];

const MODULE_SYNTAX = /^\s*(import\s*[\w{*"']|export\s)/m;

export const javascript: Language = {
  endings: [".js", ".cjs", ".mjs"],
  comments: C_COMMENTS,
  async build(site) {
    const { path, text } = site.code;
    const isModule = extname(path) === ".mjs" || MODULE_SYNTAX.test(text.replace(C_COMMENTS, ""));
    const check = async (name: string): Promise<{ copy: string; refusal: string | undefined }> => {
      const copy = writeCopy(site, name, text);
      const { status, stderr } = await runTool(site, [process.execPath, "--check", copy]);
      return { copy, refusal: status === 0 ? undefined : stderr };
    };
    let { copy, refusal } = await check(isModule ? "main.mjs" : "main.cjs");
    if (refusal?.includes("await is only valid")) ({ copy, refusal } = await check("main.mjs"));
    const rename = inOwnNames(site, copy);
    const tidy = (stderr: string): string =>
      rename(stderr).replace(/^ +at .*\bnode:.*\n|^Node\.js v.*\n/gm, "");
    if (refusal !== undefined) throw new CompileError(tidy(refusal));
    const redirect = shippedPath("judge", "languages", "assets", "redirect.cjs");
    return {
      launch: {
        command: [process.execPath, ...STACK_FLAGS, "--require", redirect, copy],
        // Both are meant for the user's own work, and reading certificates slows every start.
        env: { NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined },
      },
      allowance: interpreted,
      tidy,
      checkRunnable({ stderr }) {
        const name = /Cannot find (?:module|package) '(.+?)'/.exec(tidy(stderr))?.[1];
        if (name) throw missingPart(site.code, name);
      },
    };
  },
};
