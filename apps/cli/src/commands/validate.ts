import {
  counted,
  escapeControls,
  InputFailure,
  type Language,
  validateInput,
} from "@gridwalk/problem";
import type { Command } from "commander";
import { excerpt } from "../io/excerpt.js";
import { print } from "../io/output.js";
import { readSource } from "../io/source.js";
import { coloursFor } from "../io/terminal.js";
import { openProblem, PROBLEM_HELP } from "../problems/open.js";

const EXAMPLES = `
The exit code is 0 for a legal input, and 1 for any other.

Examples:
  gridwalk validate mirror house.txt
  gridwalk generate swim --size 16 | gridwalk validate swim`;

export function define(command: Command): void {
  command
    .description("Hold an input to the judge's exact format and limits.")
    .argument("<problem>", PROBLEM_HELP)
    .argument("[file]", "the input; standard input if left out, or -")
    .addHelpText("after", EXAMPLES)
    .action(validate);
}

async function validate(
  name: string,
  file: string | undefined,
  { lang }: { lang: Language },
): Promise<void> {
  const { problem } = await openProblem(name);
  const source = readSource(file);
  try {
    const cases = validateInput(problem, source);
    const verdict = {
      en: `a legal ${problem.name} input of ${counted(cases, "case")}`,
      ko: `올바른 ${problem.name} 입력입니다 (케이스 ${cases}개)`,
    };
    print(`${escapeControls(`${source.name}: ${verdict[lang]}`)}\n`);
  } catch (error) {
    if (!(error instanceof InputFailure)) throw error;
    process.exitCode = 1;
    process.stderr.write(excerpt(error, coloursFor(process.stderr), lang));
  }
}
