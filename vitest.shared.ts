import { defineConfig } from "vitest/config";

// No test is about speed, so the time limit is only there to end one that hangs.
export default defineConfig({
  test: { include: ["{test,rehearsal}/**/*.test.ts"], testTimeout: 300_000, hookTimeout: 300_000 },
});
