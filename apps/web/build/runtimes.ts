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
      const texts = scripts.map((file) => Buffer.from(mended(`${read(file)}`)));
      const folder = `runtimes/${name}-${hashOf(Buffer.concat([...packs, ...texts]))}`;
      for (const [index, file] of files.entries())
        assets.set(`${folder}/${file}.bin`, packs[index]!);
      for (const [index, file] of scripts.entries()) assets.set(`${folder}/${file}`, texts[index]!);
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

const COPYING =
  /const newData = new Uint8Array\((Math\.max\(this\.file\.data\.length, .*\))\);\s+newData\.set\(this\.file\.data\);/;

const DOUBLING = `const { data } = this.file, size = $1, hasRoom = data.buffer === this.room && size <= this.room.byteLength;
    if (!hasRoom) new Uint8Array(this.room = new ArrayBuffer(2 * size)).set(data);
    const newData = new Uint8Array(this.room, 0, size);`;

/**
 * clang's file system copies a whole file for each 4 kB written to it. An object file holds every
 * global array, so a large one took minutes. With this, a file's room doubles.
 */
function mended(script: string): string {
  if (!COPYING.test(script)) throw new Error("clang's file system has changed: see `mended`");
  return script.replace(COPYING, DOUBLING);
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
