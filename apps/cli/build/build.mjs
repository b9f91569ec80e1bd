// Bundles the command into dist, where it needs nothing but Node.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { embedding, workspaceSources } from "../../../scripts/embed.mjs";
import { licencesOf } from "../../../scripts/licences.mjs";

const cli = join(import.meta.dirname, "..");
const CATALOGUE = join(cli, "..", "..", "packages", "catalogue", "src", "table.ts");
const dist = join(cli, "dist");
/** @param {string} name */
const source = (name) => join(cli, "src", `${name}.ts`);

/** @type {import("esbuild").Metafile[]} */
const metafiles = [];

/** Stands for the build's hash, until the build is there to be hashed. */
const UNSTAMPED = "gridwalk-build-to-be-stamped";

/** @satisfies {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  platform: "node",
  target: "node20",
  minifySyntax: true,
  metafile: true,
  define: { GRIDWALK_BUILD: JSON.stringify(UNSTAMPED) },
  plugins: [embedding(metafiles), workspaceSources],
};

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
await bundleSolve();
await bundleCommands();
stamp();
writeFileSync(
  join(dist, "THIRD-PARTY-LICENSES.txt"),
  licencesOf(metafiles.flatMap(({ inputs }) => Object.keys(inputs))),
);
copyTypes();

/**
 * `solve` runs from three files: the second only where it needs a problem's rules, and the third
 * only to decode a user's problem file. Node's cost for each file, and for each byte, is a large
 * part of so short a run. They are CommonJS, which Node starts sooner.
 */
async function bundleSolve() {
  /** @type {import("esbuild").Plugin} */
  const leaveOut = {
    name: "leave-out",
    setup(build) {
      build.onResolve({ filter: /^\.\/program\.js$/ }, () => ({
        path: "./program.mjs",
        external: true,
      }));
      // What the catalogue loads on demand is for other commands, and would double the file.
      build.onResolve({ filter: /^\.\// }, ({ kind, importer }) =>
        kind === "dynamic-import" && importer === CATALOGUE ? { external: true } : undefined,
      );
      // So are a bundled problem's text, its solutions and its hard inputs.
      build.onLoad({ filter: /problem\.mjs$/ }, ({ suffix }) =>
        suffix === "?bundled"
          ? { contents: 'import file from "./problem.mjs"; export default { file };' }
          : undefined,
      );
      build.onResolve({ filter: /^@gridwalk\/languages\/decode$/ }, ({ kind }) =>
        kind === "entry-point" ? undefined : { path: "decode", namespace: "on-call" },
      );
      build.onLoad({ filter: /./, namespace: "on-call" }, () => ({
        contents: 'export const decode = (bytes) => require("./decode.cjs").decode(bytes);',
      }));
      // `import()` would start Node's loader of ES modules, so a stub calls `require` in its place.
      build.onResolve({ filter: /^\.\/solve-by-rules\.js$/ }, () => ({
        path: "./solve-by-rules.cjs",
        namespace: "required",
      }));
      build.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(path)});`,
      }));
    },
  };
  const { metafile } = await build({
    ...COMMON,
    entryPoints: {
      gridwalk: source("main"),
      "solve-by-rules": source("solve-by-rules"),
      decode: "@gridwalk/languages/decode",
    },
    outdir: dist,
    outExtension: { ".js": ".cjs" },
    external: ["./solve-by-rules.cjs", "./decode.cjs"],
    format: "cjs",
    minifyWhitespace: true,
    lineLimit: 200,
    plugins: [leaveOut, ...COMMON.plugins],
  });
  metafiles.push(metafile);
}

/** Everything else is split into chunks, so that a command loads only its own code. */
async function bundleCommands() {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: [source("program")],
    outdir: dist,
    outExtension: { ".js": ".mjs" },
    splitting: true,
    format: "esm",
    // Bundled CommonJS libraries call `require`, which an ES module lacks.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module";\nconst require = requireFrom(import.meta.url);',
    },
  });
  metafiles.push(metafile);
}

/** Gives the code a hash of all of itself, so that no build reads what another has cached. */
function stamp() {
  const paths = readdirSync(dist, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []))
    .sort();
  const texts = new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
  const hash = createHash("sha256")
    .update([...texts.values()].join("\0"))
    .digest("hex");
  for (const [path, text] of texts) {
    if (text.includes(UNSTAMPED)) writeFileSync(path, text.replaceAll(UNSTAMPED, hash));
  }
}

/** The type of a problem file. Its sources hold only types, so they are declarations as they stand. */
function copyTypes() {
  const types = join(cli, "..", "..", "packages", "problem", "src");
  copyFileSync(join(types, "shipped-types.ts"), join(dist, "index.d.ts"));
  copyFileSync(join(types, "problem-file.ts"), join(dist, "problem-file.d.ts"));
}
