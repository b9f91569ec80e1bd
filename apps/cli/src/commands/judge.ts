import { type Command, Option } from "commander";
import { DEFAULT_BUDGET, type Flags } from "../judge/flags.js";
import { judgeAll } from "../judge/judge-all.js";
import { PROBLEM_HELP } from "../problems/open.js";
import { seconds, seedOption, wholeNumber } from "./flags.js";

const EXAMPLES = `
The exit code is 0 for AC, 1 for any other verdict, and 2 where there is none.
This is no sandbox: the program runs with your rights.

Examples:
  gridwalk judge mirror main.cpp
  gridwalk judge mirror main.cpp --watch               judge again on each save
  gridwalk judge swim Solution.java --input mine.txt   try one file only
  gridwalk judge monocycle class/ --sheet grades.csv   a row for each program
  gridwalk judge mirror --run "ruby main.rb"           any other language`;

export function define(command: Command): void {
  const byLanguage = "(default: the judge's, with more for slower languages)";
  command
    .description("Test a program, and give a tiny failing input and the name of the mistake.")
    .argument("<problem>", PROBLEM_HELP)
    .argument("[source...]", "C, C++, Java, Python or JavaScript files, or folders of them")
    .option("--run <CMD>", "judge a shell command, which gets each input on standard input")
    .addOption(seedOption())
    .option(
      "--budget <SECONDS>",
      `time for further cases, after the fixed suite (default: ${DEFAULT_BUDGET})`,
      seconds(0),
    )
    .option("--time-limit <SECONDS>", `for one input file ${byLanguage}`, seconds())
    .option("--memory-limit <MB>", `for one input file ${byLanguage}`, wholeNumber(1, 1 << 16))
    .option(
      "--jobs <N>",
      "how many runs at a time (default: one for each core)",
      wholeNumber(1, 256),
    )
    .option("--input <FILE>", "judge on this file alone")
    .option("--out <DIR>", "save the counterexample, the report and a player")
    .option("--sheet <FILE>", "save a row for each program, as CSV for a spreadsheet")
    .option("--force", "let --sheet replace a sheet, and --out replace or remove what it saved")
    .addOption(
      new Option("--watch", "judge again each time that the program is saved").conflicts([
        "run",
        "sheet",
        "csv",
      ]),
    )
    .option("--json", "print a JSON document for each program")
    .addOption(new Option("--csv", "print the rows that --sheet saves").conflicts("json"))
    .addHelpText("after", EXAMPLES)
    .action(judge);
}

async function judge(word: string, sources: string[], flags: Flags): Promise<void> {
  if (!flags.watch) return judgeAll(word, sources, flags);
  return (await import("../judge/watch.js")).judgeOnSave(word, sources, flags);
}
