import { basename, dirname, resolve } from "node:path";
import { counted, escapeControls, Failure } from "@gridwalk/problem";
import { type Command, Option } from "commander";
import type { Files } from "../export/files.js";
import { checkFolder, saveFolder } from "../export/folder.js";
import { buildPackage } from "../export/package.js";
import { zipOf } from "../export/zip.js";
import { print } from "../io/output.js";
import { checkSavable, save } from "../io/save.js";
import { type Opened, openProblem, PROBLEM_HELP } from "../problems/open.js";
import { seedOption } from "./flags.js";

interface Flags {
  readonly out?: string;
  readonly zip?: string;
  readonly seed: number;
  readonly force?: boolean;
}

/** Where a package goes. */
interface Destination {
  readonly path: string;
  /** What to tell the user, if a judge would refuse the name. */
  readonly advice: string | undefined;
  save(files: Files): void;
}

const EXAMPLES = `
Examples:
  gridwalk export mirror --out mirror
  gridwalk export keys --zip keys.zip
  gridwalk export mine.mjs --out contest/mine --seed 2718 --force`;

export function define(command: Command): void {
  command
    .description("Write a problem package in the legacy ICPC format, for DOMjudge or Kattis.")
    .argument("<problem>", PROBLEM_HELP)
    .option("--out <DIR>", "write it as a folder, new or empty")
    .addOption(new Option("--zip <FILE>", "write it as a zip, for DOMjudge").conflicts("out"))
    .addOption(seedOption())
    .option("--force", "replace an earlier export in that folder, or that file")
    .addHelpText("after", EXAMPLES)
    .action(exportPackage);
}

async function exportPackage(
  name: string,
  { out, zip, seed, force = false }: Flags,
): Promise<void> {
  const opened = await openProblem(name);
  const destination = zip === undefined ? folderAt(out, force) : zipAt(zip, force, opened);
  if (process.stderr.isTTY) process.stderr.write("Building the tests; this takes some seconds.\n");
  const { files, testCount, table, notes } = await buildPackage(opened, seed);
  destination.save(files);
  const wrote = `Wrote ${opened.problem.name} with ${counted(testCount, "test")} to ${destination.path}`;
  print(`${table && `${table}\n`}${escapeControls(wrote)}\n`);
  for (const note of [...notes, destination.advice]) if (note) process.stderr.write(`${note}\n`);
}

/** Throws now what saving would throw later. */
function folderAt(path: string | undefined, force: boolean): Destination {
  if (path === undefined) {
    throw new Failure("usage", "say where to write the package: --out DIR or --zip FILE");
  }
  if (path === "") throw new Failure("usage", "--out needs the name of a folder");
  checkFolder(path, force);
  const advice = /^[a-z0-9]+$/.test(basename(resolve(path)))
    ? undefined
    : "Before you upload it, give the folder a name of only a-z and 0-9.";
  return { path, advice, save: (files) => saveFolder(path, files, force) };
}

/** Throws now what saving would throw later. */
function zipAt(path: string, force: boolean, { problem, entry }: Opened): Destination {
  if (path === "") throw new Failure("usage", "--zip needs the name of a file");
  const { origin, solutionPath } = problem;
  const solution = solutionPath === undefined ? [] : [resolve(dirname(origin.path), solutionPath)];
  const options = { force, inputs: entry ? [] : [origin.path, ...solution] };
  checkSavable([path], options);
  // DOMjudge takes the problem's id from the name, and drops every other character.
  const advice = /^[\w-]+\.zip$/.test(basename(path))
    ? undefined
    : "Before you upload it, give the file a name like my-problem.zip: letters a-z, digits and -.";
  return { path, advice, save: (files) => save([{ path, content: zipOf(files) }], options) };
}
