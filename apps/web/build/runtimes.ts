import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import type { Runtime } from "../src/judge/download.js";

const MODULES = join(import.meta.dirname, "..", "node_modules");

/** The files that the site fetches itself, and the scripts that it imports. */
const SOURCES = {
  python: {
    from: "pyodide",
    files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
    scripts: [],
  },
  clang: {
    from: "@yowasp/clang/gen",
    files: ["llvm-resources.tar", ...["", "2", "3", "4"].map((part) => `llvm.core${part}.wasm`)],
    scripts: ["bundle.js"],
  },
};

/**
 * Adds Python and clang to the site, and describes them in `RUNTIMES`. The files are packed here,
 * since a static host may send them as they are. Each folder's name holds a hash of its content.
 */
export function runtimes(): Plugin {
  const assets = new Map<string, Uint8Array>();
  const described = Object.entries(SOURCES).map(
    ([name, { from, files, scripts }]): [string, Runtime] => {
      const read = (file: string): Buffer => readFileSync(join(MODULES, from, file));
      const packs = files.map((file) => packed(read(file)));
      const folder = `runtimes/${name}-${hashOf(Buffer.concat(packs))}`;
      for (const [index, file] of files.entries())
        assets.set(`${folder}/${file}.bin`, packs[index]!);
      for (const file of scripts) assets.set(`${folder}/${file}`, read(file));
      return [name, { folder, files, bytes: packs.reduce((sum, { length }) => sum + length, 0) }];
    },
  );
  return {
    name: "runtimes",
    config: () => ({ define: { RUNTIMES: JSON.stringify(Object.fromEntries(described)) } }),
    generateBundle() {
      for (const [fileName, source] of assets) this.emitFile({ type: "asset", fileName, source });
    },
  };
}

function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 10);
}

/** To pack clang takes longer than all the rest of the build, so the result is kept. */
function packed(bytes: Uint8Array): Buffer {
  const folder = join(MODULES, ".cache");
  const path = join(folder, `${hashOf(bytes)}.gz`);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, gzipSync(bytes));
  }
  return readFileSync(path);
}
