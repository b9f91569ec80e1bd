import { isUtf8 } from "node:buffer";
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { decode } from "@gridwalk/languages/decode";
import { blame, Problem, ProblemFailure } from "@gridwalk/problem";
import { readSource } from "../io/source.js";

export function isProblemPath(word: string): boolean {
  return /\.m?js$/i.test(word);
}

/** Runs a problem file, with the user's rights, and checks what it exports. */
export async function loadProblemFile(path: string): Promise<Problem> {
  const { bytes } = readSource(path);
  const code = decode(bytes);
  if (!isUtf8(bytes)) await supply(path, code);
  const module = await importFile(path, code).catch(async (error: unknown) => {
    throw (await syntaxFailure(path, code, error)) ?? blame(path, "loading", error);
  });
  return new Problem(module.default, { path, code });
}

async function importFile(path: string, code: string): Promise<{ default?: unknown }> {
  const url = pathToFileURL(resolve(path)).href;
  // Beside a package.json, Node would take a .js file for CommonJS, or warn that it has to guess.
  const standsAlone = !/^\s*import\b|\bmodule\.exports\b/m.test(code);
  if (path.endsWith(".mjs") || !standsAlone) return import(url);
  return import(dataUrlOf(`${code}\n//# sourceURL=${url}`));
}

/** Node reads only UTF-8. This gives it `code` as the file's text, so that its imports still work. */
async function supply(path: string, code: string): Promise<void> {
  const { register } = await import("node:module");
  const hooks = `let file;
    export const initialize = (data) => { file = data; };
    export const load = async (url, context, next) =>
      url === file.url ? { ...(await next(url, context)), source: file.code } : next(url, context);`;
  register(dataUrlOf(hooks), { data: { url: pathToFileURL(realpathSync(path)).href, code } });
}

function dataUrlOf(code: string): string {
  return `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;
}

/** `import` does not tell where a syntax error is, and `node --check` does. */
async function syntaxFailure(
  path: string,
  code: string,
  error: unknown,
): Promise<ProblemFailure | undefined> {
  if (!(error instanceof SyntaxError)) return undefined;
  const { spawnSync } = await import("node:child_process");
  const flags = ["--input-type=module", "--check"];
  const { stderr } = spawnSync(process.execPath, flags, { input: code, encoding: "utf8" });
  const line = /^\[stdin\]:(\d+)/m.exec(stderr ?? "")?.[1];
  return new ProblemFailure(line ? `${path}:${line}` : path, "syntax", error.message);
}
