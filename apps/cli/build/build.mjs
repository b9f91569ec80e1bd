// Bundles the command into dist, where it needs nothing but Node.
import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { build, transform } from "esbuild";
import { licencesOf } from "./licences.mjs";
import { workspaceSources } from "./workspace-sources.mjs";

const src = join(import.meta.dirname, "..", "src");
const dist = join(import.meta.dirname, "..", "dist");
const sources = readdirSync(src, { recursive: true, encoding: "utf8" });

/** @satisfies {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  platform: "node",
  target: "node20",
  minifySyntax: true,
  metafile: true,
};

/** @satisfies {import("esbuild").TransformOptions} */
const AS_COMMONJS = {
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta.dirname": "__dirname" },
};

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
const bundles = [await bundleEntry(), await bundleCommands(), await bundleBrowserCode()];
writeFileSync(join(dist, "THIRD-PARTY-LICENSES.txt"), licencesOf(bundles));
copyAssets();

/**
 * The entry is one file with all that a plain `solve` needs, and nothing that it does not: Node's
 * cost for each file is a large part of so short a run. It is CommonJS, which Node starts sooner.
 */
async function bundleEntry() {
  /** @type {import("esbuild").Plugin} */
  const solveOnly = {
    name: "solve-only",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ kind, path }) =>
        kind === "dynamic-import" && !["./solver.js", "./report.js"].includes(path)
          ? { path: path.replace(/js$/, "cjs"), external: true }
          : undefined,
      );
    },
  };
  const { metafile } = await build({
    ...COMMON,
    ...AS_COMMONJS,
    entryPoints: [join(src, "main.ts")],
    outfile: join(dist, "gridwalk.cjs"),
    minifyWhitespace: true,
    lineLimit: 200,
    plugins: [solveOnly, workspaceSources],
  });
  return metafile;
}

/**
 * Everything else is split into chunks, so that a command loads only its own code. esbuild splits
 * only ES modules, hence the two steps.
 */
async function bundleCommands() {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: [join(src, "program.ts")],
    outdir: dist,
    outExtension: { ".js": ".cjs" },
    splitting: true,
    format: "esm",
    plugins: [workspaceSources],
    write: false,
  });
  for (const { path, text } of outputFiles)
    writeFileSync(path, (await transform(text, AS_COMMONJS)).code);
  return metafile;
}

/** Each `*.browser.ts` becomes one script, at the same place under dist. */
async function bundleBrowserCode() {
  const { metafile } = await build({
    entryPoints: sources
      .filter((path) => path.endsWith(".browser.ts"))
      .map((path) => join(src, path)),
    outbase: src,
    outdir: dist,
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    plugins: [workspaceSources],
    metafile: true,
  });
  return metafile;
}

/** Each file in a folder named `assets` is copied as it is, to the same place under dist. */
function copyAssets() {
  for (const path of sources) {
    if (!path.split(sep).includes("assets") || !statSync(join(src, path)).isFile()) continue;
    mkdirSync(dirname(join(dist, path)), { recursive: true });
    copyFileSync(join(src, path), join(dist, path));
  }
}
