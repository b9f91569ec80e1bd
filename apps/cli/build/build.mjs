// Bundles the command into dist, where it needs nothing but Node.
import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { build, transform } from "esbuild";
import { licencesOf } from "./licences.mjs";
import { workspaceSources } from "./workspace-sources.mjs";

const src = join(import.meta.dirname, "..", "src");
const dist = join(import.meta.dirname, "..", "dist");
const sources = readdirSync(src, { recursive: true, encoding: "utf8" });

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
const bundles = [await bundleCommand(), await bundleBrowserCode()];
writeFileSync(join(dist, "THIRD-PARTY-LICENSES.txt"), licencesOf(bundles));
copyAssets();

/**
 * Split into chunks, so that a command loads only its own code, and then made CommonJS, which Node
 * starts sooner. esbuild splits only ES modules, hence the two steps.
 */
async function bundleCommand() {
  const { outputFiles, metafile } = await build({
    entryPoints: { gridwalk: join(src, "main.ts") },
    outdir: dist,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    minifySyntax: true,
    plugins: [workspaceSources],
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, {
      format: "cjs",
      supported: { "dynamic-import": false },
      define: { "import.meta.dirname": "__dirname" },
    });
    writeFileSync(path, code, { mode: code.startsWith("#!") ? 0o755 : 0o644 });
  }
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
