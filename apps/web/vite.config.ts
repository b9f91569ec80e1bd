import { defineConfig, type Plugin } from "vite";
import { embeddingForVite } from "../../scripts/embed.mjs";
import { licences } from "./build/licences.js";
import { runtimes } from "./build/runtimes.js";

const { scripts, noting, writing } = licences();

/** Safari runs a worker's entry again if a chunk imports it, so what they share must be elsewhere. */
const unsharedEntry: Plugin = {
  name: "unshared-entry",
  options: (options) => ({ ...options, preserveEntrySignatures: "strict" }),
};

export default defineConfig({
  base: "./",
  plugins: [embeddingForVite(scripts), runtimes(), noting, writing],
  define: { REPOSITORY: JSON.stringify(process.env.GRIDWALK_REPOSITORY ?? "") },
  worker: { format: "es", plugins: () => [embeddingForVite(scripts), noting, unsharedEntry] },
  build: { target: "es2023" },
  logLevel: process.argv.includes("preview") ? "info" : "error",
  preview: { host: "127.0.0.1" },
});
