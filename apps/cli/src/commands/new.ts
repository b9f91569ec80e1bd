import { basename } from "node:path";
import { escapeControls, Failure } from "@gridwalk/problem";
import type { Command } from "commander";
import { print } from "../io/output.js";
import { save } from "../io/save.js";
import { isProblemPath } from "../problems/file.js";
import { bundledNamed } from "../problems/open.js";
import starter from "../problems/starter.mjs?raw";

interface Flags {
  readonly from?: string;
  readonly force?: true;
}

const EXAMPLES = `
A problem file is code. Each command that is given one runs it, with your rights.

Examples:
  gridwalk new mine.mjs                     a small problem, with comments that teach
  gridwalk new wheel.mjs --from monocycle   a copy to change`;

export function define(command: Command): void {
  command
    .description("Write a problem file that works as it stands.")
    .argument("<file>", "its name, which ends in .mjs or .js")
    .option("--from <PROBLEM>", 'copy one from "gridwalk problems"')
    .option("--force", "replace a file of that name")
    .addHelpText("after", EXAMPLES)
    .action(writeProblemFile);
}

function writeProblemFile(path: string, { from, force }: Flags): void {
  if (!isProblemPath(path)) {
    throw new Failure("usage", "the name of a problem file must end in .mjs or .js");
  }
  const code = from === undefined ? starter : bundledNamed(from).code;
  // The copy takes its file's name, so that a variant is never reported as the original.
  const name = JSON.stringify(
    basename(path)
      .replace(/\.\w+$/, "")
      .trim() || "mine",
  );
  save([{ path, content: code.replace(/(?<=^ {2}name: )".*"/m, () => name) }], { force });
  const shown = escapeControls(path);
  const word = /^[\w./-]+$/.test(path) ? shown : "FILE";
  print(`Wrote ${shown}. Try:
  gridwalk problems ${word}
  gridwalk generate ${word} --size 8 | gridwalk explain ${word}
`);
}
