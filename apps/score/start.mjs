// The private packages have no build of their own, so the scoreboard is bundled each time it runs.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { install } from "../../scripts/workspace.mjs";

install("checks");
const { build } = await import("esbuild");
const { embedding, REQUIRE, workspaceSources } = await import("../../scripts/embed.mjs");
const outfile = join(import.meta.dirname, "dist", "main.mjs");
await build({
  entryPoints: [join(import.meta.dirname, "src", "main.ts")],
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  banner: { js: REQUIRE },
  plugins: [embedding(), workspaceSources],
});
await import(pathToFileURL(outfile).href);
