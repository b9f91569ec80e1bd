import type { Metafile } from "esbuild";
import type { Plugin } from "vite";
import { licencesOf } from "../../../scripts/licences.mjs";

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
    const paths = [...modules, ...scripts.flatMap(({ inputs }) => Object.keys(inputs))];
    return `${RUNTIMES}\n\n${licencesOf(paths, { mayLackFile: true })}`;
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
