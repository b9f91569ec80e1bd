import { defineConfig } from "vite";
import { embeddingForVite } from "../../scripts/embed.mjs";
import { licences } from "./build/licences.js";
import { runtimes } from "./build/runtimes.js";

const { scripts, noting, writing } = licences();

export default defineConfig({
  base: "./",
  plugins: [embeddingForVite(scripts), runtimes(), noting, writing],
  define: { REPOSITORY: JSON.stringify(process.env.GRIDWALK_REPOSITORY ?? "") },
  worker: { format: "es", plugins: () => [embeddingForVite(scripts), noting] },
  build: { target: "es2023" },
  logLevel: process.argv.includes("preview") ? "info" : "error",
  preview: { host: "127.0.0.1" },
});
