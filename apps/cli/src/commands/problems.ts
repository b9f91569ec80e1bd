import { CATALOGUE, LEVELS } from "@gridwalk/catalogue";
import { capitalised, escapeLines, Failure, type Language } from "@gridwalk/problem";
import type { Command } from "commander";
import { tableOf } from "../io/columns.js";
import { print } from "../io/output.js";
import { type Opened, openProblem, PROBLEM_HELP } from "../problems/open.js";
import { solutionOf } from "../problems/solution.js";
import { statementOf } from "../problems/statement.js";

interface Flags {
  readonly solution?: true;
  readonly json?: true;
  readonly lang: Language;
}

const EXAMPLES = `
Examples:
  gridwalk problems                                list them, from easy to hard
  gridwalk problems keys                           read a statement
  gridwalk problems keys --solution > keys.cpp     save its model solution`;

export function define(command: Command): void {
  command
    .description("List the bundled problems, or print a statement or a model solution.")
    .argument("[problem]", PROBLEM_HELP)
    .option("--solution", "print the model solution in place of the statement")
    .option("--json", "print one JSON document")
    .addHelpText("after", EXAMPLES)
    .action(problems);
}

async function problems(name: string | undefined, flags: Flags): Promise<void> {
  if (name !== undefined) print(describe(await openProblem(name), flags));
  else if (flags.solution) throw new Failure("usage", "--solution needs the name of a problem");
  else print(list(flags));
}

function list({ json, lang }: Flags): string {
  const rows = CATALOGUE.map(({ file: { name }, judge, summary, level, teaches }) => ({
    name,
    judge,
    summary: summary[lang],
    level,
    teaches: teaches[lang],
  }));
  if (json) return `${JSON.stringify({ problems: rows })}\n`;
  const lines = tableOf(rows.map(({ name, judge, teaches }) => [`  ${name}`, judge, teaches]));
  const groups = LEVELS.map((level) =>
    [capitalised(level), ...lines.filter((_, index) => rows[index]!.level === level)].join("\n"),
  );
  return `${groups.join("\n\n")}\n\nFor a statement, give a name or a number: gridwalk problems 2206\n`;
}

function describe(opened: Opened, flags: Flags): string {
  const { problem, entry, argument } = opened;
  const solution = flags.solution && solutionOf(opened)?.code;
  if (flags.solution && solution === undefined) {
    throw new Failure("usage", `${argument} names no solution; "export" writes one from its rules`);
  }
  const statement = statementOf(problem, entry?.judge);
  if (flags.json) {
    const { name, limits } = problem;
    return `${JSON.stringify({ name, judge: entry?.judge ?? null, limits, statement, solution })}\n`;
  }
  // Code that is sent to a file must stay as it is, and tabs harm no terminal.
  if (solution !== undefined && !process.stdout.isTTY) return solution;
  return escapeLines((solution ?? statement).replaceAll("\r\n", "\n").replaceAll("\t", "    "));
}
