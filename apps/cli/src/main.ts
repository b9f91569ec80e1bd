#!/usr/bin/env node
import { run } from "./program.js";

const args = process.argv.slice(2);

run(args).catch(async (error: unknown): Promise<void> => {
  const { report } = await import("./io/report.js");
  process.exitCode = report(error, args.includes("--json"));
});
