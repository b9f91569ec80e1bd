// `npm start`: installs and builds what is missing, then runs the command.
import { execFileSync } from "node:child_process";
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
if (process.argv.length > 2) createRequire(import.meta.url)(command);
else solveExamples();

function solveExamples() {
  for (const name of ["monocycle", "swim", "mirror"]) {
    const input = `examples/inputs/${name}.txt`;
    process.stderr.write(`\n$ npm start -- solve ${input}\n`);
    execFileSync(process.execPath, [command, "solve", input], { cwd: root, stdio: "inherit" });
  }
}
