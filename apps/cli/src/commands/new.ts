import { basename } from "node:path";
import { escapeControls, Failure, type Language } from "@gridwalk/problem";
import type { Command } from "commander";
import { print } from "../io/output.js";
import { save } from "../io/save.js";
import { isProblemPath } from "../problems/file.js";
import { bundledNamed } from "../problems/open.js";
import starter from "../problems/starter.mjs?raw";

interface Flags {
  readonly from?: string;
  readonly force?: true;
  readonly lang: Language;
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

function writeProblemFile(path: string, { from, force, lang }: Flags): void {
  if (!isProblemPath(path)) {
    throw new Failure("usage", {
      en: "the name of a problem file must end in .mjs or .js",
      ko: "문제 파일의 이름은 .mjs나 .js로 끝나야 합니다",
    });
  }
  const code = from === undefined ? starter : bundledNamed(from).code;
  // The copy takes its file's name, as its title too, so that a variant is never reported as the original.
  const name = JSON.stringify(
    basename(path)
      .replace(/\.\w+$/, "")
      .trim() || "mine",
  );
  save([{ path, content: code.replace(/(?<=^ {2}name: |^ {6}title: )".*"/gm, () => name) }], {
    force,
  });
  const shown = escapeControls(path);
  const word = /^[\w./-]+$/.test(path) ? shown : "FILE";
  const wrote = {
    en: `Wrote ${shown}. Try:`,
    ko: `${shown} 파일을 만들었습니다. 이렇게 써 보세요:`,
  };
  print(`${wrote[lang]}
  gridwalk problems ${word}
  gridwalk generate ${word} --size 8 | gridwalk explain ${word}
`);
}
