import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError } from "commander";
import { Failure } from "../failure.js";
import { print } from "../io/output.js";
import { report } from "../io/report.js";
import { checkSavable, save } from "../io/save.js";
import { readSource } from "../io/source.js";
import { coloursFor, escapeControls, escapeLines, widthOf } from "../io/terminal.js";
import { givenCases } from "../judge/given.js";
import { type Entry, judge, type Settings } from "../judge/judge.js";
import { stockFor } from "../judge/plan.js";
import { filesOf, foldersFor, pathsIn } from "../judge/report/files.js";
import { asJson, failureAsJson } from "../judge/report/json.js";
import { Progress } from "../judge/report/progress.js";
import { repeatCommand } from "../judge/report/repeat.js";
import { Table } from "../judge/report/table.js";
import { asText, type Subject } from "../judge/report/text.js";
import { PROBLEM_NAMES, problemNamed } from "../problems/choose.js";
import type { Problem } from "../problems/problem.js";
import { seedOption, wholeNumber } from "./flags.js";

interface Flags {
  readonly run?: string;
  readonly seed: number;
  readonly budget?: number;
  readonly timeLimit?: number;
  readonly jobs?: number;
  readonly input?: string;
  readonly out?: string;
  readonly force?: true;
  readonly json?: true;
}

const BUDGET_SECONDS = 10;
const MOST_SECONDS = 86_400;

const EXAMPLES = `
The exit code is 0 for AC, 1 for any other verdict, and 2 where there is none.
This is no sandbox: the program runs with your rights.

Examples:
  gridwalk judge mirror main.cpp
  gridwalk judge swim Solution.java --input mine.txt   try one file only
  gridwalk judge monocycle ann.py ben.cpp              a table, with a row for each
  gridwalk judge mirror --run "ruby main.rb"           any other language`;

export function define(command: Command): void {
  command
    .description("Test a program, and give a tiny failing input and the name of the mistake.")
    .argument("<problem>", PROBLEM_NAMES)
    .argument("[source...]", "C, C++, Java, Python or JavaScript files")
    .option("--run <CMD>", "judge a shell command, which gets each input on standard input")
    .addOption(seedOption())
    .option(
      "--budget <SECONDS>",
      `how long to look for a fault (default: ${BUDGET_SECONDS})`,
      seconds,
    )
    .option(
      "--time-limit <SECONDS>",
      "for one case (default: the judge's, more for slower languages)",
      seconds,
    )
    .option(
      "--jobs <N>",
      "how many runs at a time (default: one for each core)",
      wholeNumber(1, 256),
    )
    .option("--input <FILE>", "judge on this file alone")
    .option("--out <DIR>", "save the counterexample, the report and a player")
    .option("--force", "let --out replace files")
    .option("--json", "print a JSON document for each program")
    .addHelpText("after", EXAMPLES)
    .action(judgeAll);
}

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Expected a number of seconds above 0, up to ${MOST_SECONDS}.`);
}

async function judgeAll(name: string, sources: string[], flags: Flags): Promise<void> {
  const problem = problemNamed(name);
  const entries = entriesOf(sources, flags.run);
  const names = entries.map((entry) => entry.name);
  const settings = await settingsOf(problem, flags);
  const folders = flags.out === undefined ? [] : foldersFor(flags.out, names);
  const saving = { force: flags.force, inputs: [...sources, flags.input ?? 0] };
  checkSavable(folders.flatMap(pathsIn), saving);

  const colours = coloursFor(process.stdout);
  const width = widthOf(process.stdout);
  const table = entries.length > 1 && !flags.json ? new Table(names, colours) : undefined;
  const endWith = (code: number): void => {
    process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
  };
  if (table) print(table.heading());
  for (const [index, entry] of entries.entries()) {
    const subject = subjectOf(problem, entry, flags);
    try {
      const judgement = await judge(entry, settings, new Progress(entry.name));
      endWith(judgement.verdict === "AC" ? 0 : 1);
      const folder = folders[index];
      const files = folder === undefined ? [] : await filesOf(folder, subject, judgement);
      save(files, saving);
      if (flags.json) print(asJson(subject, flags.seed, judgement));
      else if (table) print(table.row(entry.name, judgement));
      else print(await asText(subject, judgement, { colours, width }));
      const label = coloursFor(process.stderr).yellow("warning:");
      for (const text of judgement.warnings)
        process.stderr.write(`${label} ${escapeLines(text)}\n`);
      if (files.length > 0 && !table) process.stderr.write(`Saved in ${escapeControls(folder!)}\n`);
    } catch (error) {
      // One program that cannot be run must not cost a class its other verdicts.
      if (entries.length === 1 || !(error instanceof Failure)) throw error;
      endWith(report(error, false));
      print(table ? table.row(entry.name) : failureAsJson(subject, error));
    }
  }
}

function entriesOf(sources: readonly string[], run: string | undefined): Entry[] {
  if (run === undefined && sources.length > 0) {
    return sources.map((name) => ({ kind: "source", name }));
  }
  if (run?.trim() && sources.length === 0) return [{ kind: "command", name: run }];
  throw new Failure("usage", "name the source files to judge, or give --run a command; not both");
}

async function settingsOf(problem: Problem, flags: Flags): Promise<Settings> {
  const data = await problem.testData();
  const cases = flags.input === undefined ? undefined : givenCases(data, readSource(flags.input));
  return {
    data,
    cases,
    stock: stockFor(data, cases ? [] : await problem.mistakes(), flags.seed),
    budget: flags.budget ?? BUDGET_SECONDS,
    timeLimit: flags.timeLimit,
    jobs: flags.jobs ?? availableParallelism(),
  };
}

function subjectOf(problem: Problem, entry: Entry, flags: Flags): Subject {
  const repeat = repeatCommand(problem.name, entry, {
    "--seed": flags.input === undefined ? flags.seed : undefined,
    "--budget": flags.budget,
    "--time-limit": flags.timeLimit,
    "--input": flags.input,
  });
  return { problem, name: entry.name, repeat };
}
