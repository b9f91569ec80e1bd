import { basename, resolve } from "node:path";
import type { Command } from "commander";
import { checkFolder, saveFolder } from "../export/folder.js";
import { buildPackage } from "../export/package.js";
import { Failure } from "../failure.js";
import { print } from "../io/output.js";
import { escapeControls } from "../io/terminal.js";
import { PROBLEM_NAMES, problemNamed } from "../problems/choose.js";
import { seedOption } from "./flags.js";

interface Flags {
  readonly out: string;
  readonly seed: number;
  readonly force?: boolean;
}

const EXAMPLES = `
Examples:
  gridwalk export mirror --out mirror
  gridwalk export swim --out contest/swim --seed 2718 --force`;

export function define(command: Command): void {
  command
    .description("Write a problem package in the legacy ICPC format, which Kattis reads.")
    .argument("<problem>", PROBLEM_NAMES)
    .requiredOption("--out <DIR>", "the package's folder, new or empty")
    .addOption(seedOption())
    .option("--force", "replace an earlier export in that folder")
    .addHelpText("after", EXAMPLES)
    .action(exportPackage);
}

async function exportPackage(name: string, { out, seed, force = false }: Flags): Promise<void> {
  const problem = problemNamed(name);
  if (out === "") throw new Failure("usage", "--out needs the name of a folder");
  checkFolder(out, force);
  if (process.stderr.isTTY) process.stderr.write("Searching for tests; this takes some seconds.\n");
  const { files, testCount, table } = await buildPackage(problem, seed);
  saveFolder(out, files, force);
  print(`${table}\nWrote ${problem.name} with ${testCount} tests to ${escapeControls(out)}\n`);
  if (!/^[a-z0-9]+$/.test(basename(resolve(out)))) {
    process.stderr.write("Before you upload it, give the folder a name of only a-z and 0-9.\n");
  }
}
