#!/usr/bin/env node
import { printAnswers } from "./answers.js";

const args = process.argv.slice(2);

/** A plain `solve` has no flags to parse, and loading the parser would double its start-up time. */
async function main(): Promise<void> {
  const [command, ...rest] = args;
  const isPlain = command === "solve" && rest.length <= 2 && !rest.some((arg) => /^-./.test(arg));
  await (isPlain ? printAnswers(rest[0], rest[1]) : (await import("./program.js")).run(args));
}

main().catch(async (error: unknown): Promise<void> => {
  const { report } = await import("./io/report.js");
  process.exitCode = report(error, args.includes("--json"));
});
