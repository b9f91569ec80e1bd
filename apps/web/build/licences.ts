import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import type { Plugin } from "vite";

const RUNTIMES = `The site runs programs with these. Each link leads to the source and its licence.

Pyodide: MPL-2.0, https://github.com/pyodide/pyodide
CPython, within Pyodide: PSF-2.0, https://github.com/python/cpython
clang, lld and libc++: Apache-2.0 WITH LLVM-exception, https://github.com/llvm/llvm-project
wasi-libc: Apache-2.0 or MIT, https://github.com/WebAssembly/wasi-libc
Their build for browsers, whose file system we changed to write faster: https://github.com/YoWASP/clang
`;

/** Notes every library that goes into the page, a worker or a script, and writes licences.txt. */
export function licences(): { scripts: Metafile[]; noting: Plugin; writing: Plugin } {
  const scripts: Metafile[] = [];
  const modules: string[] = [];
  const text = (): string => {
    const folders = [...modules, ...scripts.flatMap(({ inputs }) => Object.keys(inputs))].flatMap(
      (path) => /^[^\0:]*(?::\/.*)?node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
    );
    return [RUNTIMES, ...new Set([...new Set(folders)].map(noticeOf).sort())].join("\n\n");
  };
  return {
    scripts,
    noting: { name: "noting-libraries", moduleParsed: ({ id }) => void modules.push(id) },
    writing: {
      name: "licences",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "licences.txt", source: `\ufeff${text()}` });
      },
    },
  };
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `# ${name} ${version}\n\n${file ? read(file) : license}\n`;
}
