// `npm start`: installs and builds what is missing, then runs the command.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { install, root, turbo } from "./workspace.mjs";

const command = join(root, "apps", "cli", "dist", "gridwalk.cjs");

install("start");

// The first build is slow enough to show. Later ones speak only if they fail.
const output = existsSync(command) ? "pipe" : 2;
const build = turbo(["build", "--filter=gridwalk", "--only"], ["ignore", output, output]);
if (build.status !== 0) {
  process.stderr.write(`${build.stdout ?? ""}${build.stderr ?? ""}`);
  process.exit(2);
}

// npm moves to the root to run a script, but the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv[2] === "--") process.argv.splice(2, 1);
if (process.argv.length === 2) {
  process.stderr.write("Solving examples/inputs/monocycle.txt. For more: npm start -- --help\n");
  process.argv.push("solve", join(root, "examples", "inputs", "monocycle.txt"));
}
createRequire(import.meta.url)(command);
