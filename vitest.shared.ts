import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { embeddingForVite } from "./scripts/embed.mjs";

// No test is about speed, so the time limit is only there to end one that hangs.
export default defineConfig({
  plugins: [embeddingForVite()],
  // The sources are no build, so what they cache holds for this run alone.
  define: { GRIDWALK_BUILD: JSON.stringify(randomUUID()) },
  test: {
    // Test files share their suites, and leave the user's cache alone.
    env: {
      GRIDWALK_CACHE: join(import.meta.dirname, "node_modules", ".cache", "gridwalk"),
      // Left unset, the reports would be in the language of this machine.
      GRIDWALK_LANG: "en",
    },
    include: ["{test,slow,rehearsal}/**/*.test.ts"],
    css: true,
    // Left alone, vitest keeps one core free, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
