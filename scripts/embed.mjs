// What `?raw`, `?script` and `?bundled` imports mean. The build and the tests share it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";

/**
 * Resolves the workspace's packages to their sources. The command can then be bundled with nothing
 * else built or linked, as it must be when npm installs it from git.
 * @type {import("esbuild").Plugin}
 */
export const workspaceSources = {
  name: "workspace-sources",
  setup(build) {
    build.onResolve({ filter: /^@gridwalk\// }, ({ path }) => {
      const [, name = "", entry = "index"] = path.split("/");
      const source = join(import.meta.dirname, "..", "packages", name, "src", `${entry}.ts`);
      return { path: source, sideEffects: false };
    });
  },
};

/**
 * A module and all that it imports, as one script for a browser or for Node.
 * @param {string} path
 */
export async function scriptOf(path) {
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    bundle: true,
    format: "iife",
    target: "es2022",
    external: ["node:*"],
    minify: true,
    lineLimit: 200,
    write: false,
    metafile: true,
    plugins: [embedding(), workspaceSources],
  });
  return { text: outputFiles[0]?.text ?? "", metafile };
}

/**
 * The module that `FOLDER/problem.mjs?bundled` stands for.
 * @param {string} path
 */
export function bundledModule(path) {
  const folder = join(dirname(path), "hard");
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  const hardInputs = names.map((name) => readFileSync(join(folder, name), "utf8"));
  return `
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import cpp from "./solution.cpp?raw";
import python from "./solution.py?raw";
export default { file, code, solutions: { cpp, python }, hardInputs: ${JSON.stringify(hardInputs)} };`;
}

/**
 * Loads those imports.
 * @param {import("esbuild").Metafile[]} metafiles Gains one for each script, for its licences.
 * @returns {import("esbuild").Plugin}
 */
export function embedding(metafiles = []) {
  return {
    name: "embedding",
    setup(build) {
      build.onLoad({ filter: /./ }, async ({ path, suffix }) => {
        if (suffix === "?raw") return { contents: readFileSync(path), loader: "text" };
        if (suffix === "?bundled") return { contents: bundledModule(path) };
        if (suffix !== "?script") return undefined;
        const { text, metafile } = await scriptOf(path);
        metafiles.push(metafile);
        return { contents: text, loader: "text" };
      });
    },
  };
}

/**
 * The same for Vite, which knows `?raw` already.
 * @param {import("esbuild").Metafile[]} metafiles Gains one for each script, for its licences.
 */
export function embeddingForVite(metafiles = []) {
  return {
    name: "embedding",
    enforce: /** @type {const} */ ("pre"),
    /** @param {string} id */
    async load(id) {
      if (id.endsWith("?bundled")) return bundledModule(id);
      if (!id.endsWith("?script")) return undefined;
      const { text, metafile } = await scriptOf(id.slice(0, -"?script".length));
      metafiles.push(metafile);
      return `export default ${JSON.stringify(text)}`;
    },
  };
}

/** Bundled CommonJS libraries call `require`, which an ES module lacks. */
export const REQUIRE = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;
