import { join } from "node:path";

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
      const packages = join(import.meta.dirname, "..", "..", "..", "packages");
      return { path: join(packages, name, "src", `${entry}.ts`), sideEffects: false };
    });
  },
};
